"""Beats from cell to cell in a kinder level: every gate open, and no body ever a hindrance."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from keyrunner.core.board import Board
from keyrunner.core.state import State
from keyrunner.solver.budget import Budget
from keyrunner.solver.survey import Survey

NEVER = 10**9


class Distances(NamedTuple):
    """By cell, to some targets. A body that touches one in mid-beat has reached it."""

    before: list[int]  # from the start of a beat
    midway: list[int]  # from between its halves

    def onward(self, cell: int) -> int:
        """From a cell that was touched in either half."""
        return min(self.before[cell], self.midway[cell])


class Roads:
    """Every way that the runner or a crate might move in a top view, followed backward."""

    def __init__(self, board: Board, survey: Survey, state: State, budget: Budget) -> None:
        self._board, self._budget = board, budget
        ground, changeable = board.ground, survey.changeable
        self._open = {cell for cell, tile in enumerate(ground) if not tile.solid} | changeable
        # A ramp can take her past spikes diagonally.
        spikes = () if board.level.gravity else (c for c in self._open if ground[c].deadly)
        self._safe = self._open.difference(spikes) | changeable
        self._footing = self._open | {state.runner} | state.crates
        self._feeders: dict[int, list[int]] = {}  # the belts that may lead to a cell
        self._sure_belts = set()  # those on which nothing can stay
        alone = not (state.crates or state.enemies or state.slabs or board.level.gravity)
        unsure = {side[cell] for cell in changeable for side in board.neighbours} | changeable
        for cell in board.belts.keys() | board.cells("stopped belt") & changeable:
            if cell in unsure:
                targets = [side[cell] for side in board.neighbours]
            else:
                targets = [board.belts[cell]]
                if alone:
                    self._sure_belts.add(cell)
            for target in targets:
                self._feeders.setdefault(target, []).append(cell)
        self._entrances: dict[int, list[int]] = {}
        for pad, far_pad in board.pad_exits.items():
            self._entrances.setdefault(far_pad, []).append(pad)

    @property
    def carry(self) -> bool:
        return bool(self._feeders)

    def region(self, start: int, shut: frozenset[int]) -> set[int]:
        """Every cell that she might get to while these stay shut, were all belts floor."""
        board, passable = self._board, self._safe - shut
        found, ring = {start}, {start}
        while ring:
            self._budget.spend()
            exits = [board.pad_exits[pad] for pad in ring if pad in board.pad_exits]
            ring = {side[cell] for cell in ring for side in board.neighbours}.union(exits)
            ring = (ring & passable) - found
            found |= ring
        return found

    def to(self, targets: Collection[int], *, crate: bool = False) -> Distances:
        sides = self._board.neighbours
        passable = self._open if crate else self._safe
        found = Distances([NEVER] * len(sides[0]), [NEVER] * len(sides[0]))
        starts, middles, beats = list(targets), list(targets), 0
        while starts:
            self._budget.spend()
            for cell in self._settle(starts, found.before, beats):
                if cell not in self._sure_belts:
                    middles.append(cell)
                if cell in self._feeders and cell in passable:
                    middles += self._feeders[cell]
            starts = self._settle(middles, found.midway, beats)
            entered = passable.intersection(starts)
            for side in sides:
                origins: Iterable[int] = map(side.__getitem__, entered)
                starts += (c for c in origins if side[c] in self._footing) if crate else origins
            middles, beats = [], beats + 1
        return found

    def _settle(self, cells: list[int], table: list[int], beats: int) -> list[int]:
        """Enter those of the cells that are new, and the pads that lead to them."""
        new = []
        for cell in cells:
            if table[cell] == NEVER:
                table[cell] = beats
                new.append(cell)
                if cell in self._entrances:
                    cells += self._entrances[cell]
        return new
