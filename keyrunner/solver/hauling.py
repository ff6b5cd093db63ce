"""What it takes to get crates onto plates in a top view, for the goal or to open a gate."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from keyrunner.core.board import Board
from keyrunner.core.state import State
from keyrunner.core.tiles import GATE
from keyrunner.core.triggers.bricks import Reaction, Trigger
from keyrunner.solver.distances import NEVER, ByCell, Roads, most_tables
from keyrunner.solver.survey import Survey, needs


class Haul(NamedTuple):
    plates: frozenset[int]
    crates: int  # how many of them need a crate: she may stand on one herself
    gates: frozenset[int] = frozenset()  # what it opens, and nothing else does; none for the goal


class Onward(NamedTuple):
    """Beats to win once she has covered a plate."""

    by_row: dict[int, list[int]]  # by plate, then by the length of the row that she pushed
    least: int


class Hauling:
    def __init__(self, board: Board, survey: Survey, state: State, roads: Roads) -> None:
        self._board, self._survey, self._roads = board, survey, roads
        self._row = min(board.level.push_limit or NEVER, len(state.crates)) or 1
        # Then nothing moves but by her pushing, one cell a beat.
        self.by_hand = not (
            roads.carry
            or board.pad_exits
            or state.enemies
            or state.slabs
            or any(board.ground[crate].solid for crate in state.crates)
        )
        self._tables: dict[frozenset[int], list[int]] = {}

    def beats(self, haul: Haul, crates: frozenset[int], onward: Onward) -> int:
        """From her first push until she has won, at least."""
        if len(crates) < haul.crates:
            return NEVER
        each_plate = {
            plate: sorted(map(self._each_plate[plate].__getitem__, crates))
            for plate in self._each_plate.keys() & haul.plates - crates
        }
        # So many crates must each get to some plate, and so many plates each need some crate.
        theirs = sorted(map(self._to(haul.plates).__getitem__, crates))[: haul.crates]
        nearest = sorted(pushes[0] for pushes in each_plate.values())
        if haul.crates < len(haul.plates):
            nearest, each_plate = nearest[:-1], {}
        pushing = max(theirs + nearest)
        if not self._roads.carry:  # belts move any number of crates in a beat
            pushing = max(pushing, -(-max(sum(theirs), sum(nearest)) // self._row))
        beats = pushing + onward.least
        for plate, pushes in each_plate.items():
            # A longer row leaves her farther on, but its last crate must come nearly as far.
            rows = enumerate(zip(pushes, onward.by_row[plate], strict=False))
            beats = max(beats, min([max(pushes[0], far - n) + rest for n, (far, rest) in rows]))
        return beats

    def onward(self, haul: Haul, walking: ByCell[int]) -> Onward:
        by_row = {
            plate: [
                min(map(walking.__getitem__, cells)) for cells in self._stands(plate, self._row)
            ]
            if self.by_hand
            else [0]
            for plate in haul.plates
        }
        return Onward(by_row, min(map(min, by_row.values())))

    def guess(self, crates: frozenset[int]) -> int:
        """No bound, but a better guide: each bare plate takes the nearest crate still free."""
        free, total = set(crates - self._board.plates), 0
        for plate, pushes in self._each_plate.items() if free else ():
            if free and plate not in crates:
                free.remove(crate := min(free, key=pushes.__getitem__))
                total += min(pushes[crate], self._board.grid.width + self._board.grid.height)
        return total

    def for_gates(self) -> Iterator[Haul]:
        """The hauls without which some gates stay shut."""
        board = self._board
        for trigger in board.level.triggers:
            if trigger.each is not None:
                continue
            gates = frozenset(
                gate
                for gate in self._places(trigger.do, "open_gate")
                if board.ground[gate] is GATE and self._survey.openers[gate] == 1
            )
            for need in needs(trigger.when) if gates else ():
                if need.name == "plates_covered" and board.plates:
                    yield Haul(board.plates, len(board.plates), gates)
                elif need.name == "pressed":
                    plates = board.cells(*need.arguments)
                    if crates := len(plates) - self._may_stand_in(trigger, plates, gates):
                        yield Haul(plates, crates, gates)

    def _may_stand_in(
        self, trigger: Trigger, plates: frozenset[int], gates: frozenset[int]
    ) -> bool:
        """Whether she might take a crate's place, and still get through or wedge a gate open."""
        return (
            not self.by_hand
            or not gates <= self._places(trigger.otherwise, "close_gate")
            or any(brick.name == "remove_trigger" for brick in trigger.bricks())
            or any(
                gates & cells for plate in plates for cells in self._stands(plate, self._row + 1)
            )
        )

    def _stands(self, plate: int, longest: int) -> Iterator[set[int]]:
        """For each length of a row that she pushes onto the plate, where that can leave her."""
        sides, grid = self._board.neighbours, self._board.grid
        cells = [plate] * len(sides)
        for _ in range(min(longest, max(grid.width, grid.height))):
            cells = [side[cell] for side, cell in zip(sides, cells, strict=True)]
            yield set(cells)

    def _places(self, reaction: Reaction | None, name: str) -> set[int]:
        parts = (part for part in reaction.walk() if part.name == name) if reaction else ()
        return {cell for part in parts for cell in self._board.cells(*part.arguments)}

    @cached_property
    def _each_plate(self) -> dict[int, list[int]]:
        plates = sorted(self._board.plates)[: most_tables(self._board)]
        return {plate: self._to(frozenset([plate])) for plate in plates}

    def _to(self, plates: frozenset[int]) -> list[int]:
        if plates not in self._tables:
            self._tables[plates] = self._roads.to(plates, crate=True).before
        return self._tables[plates]
