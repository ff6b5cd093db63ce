"""Beats still needed, at least. `NEVER` or more means that the state is lost."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from itertools import islice

from keyrunner.core.board import Board
from keyrunner.core.state import State
from keyrunner.core.tiles import DOOR
from keyrunner.core.triggers.conditions import at_door, plates_covered
from keyrunner.solver.budget import Budget
from keyrunner.solver.distances import ByCell, Roads, most_tables
from keyrunner.solver.errands import Errands
from keyrunner.solver.hauling import Haul, Hauling, Job
from keyrunner.solver.survey import Survey, needs

Estimate = Callable[[int], int]  # by her cell
FEW_CRATES = 12  # with more, one is always near, and finding it is dear


class Estimates:
    def __init__(
        self, board: Board, survey: Survey, state: State, budget: Budget, rough: bool
    ) -> None:
        level, self._board = board.level, board
        wanted = list(needs(level.goal)) if survey.familiar else []
        flies = level.gravity and not rough
        self._roads = roads = Roads(board, survey, state, budget, flies)
        self.hauling = Hauling(board, survey, state, roads)
        self._errands = None
        # A slab can take her sideways on top of a step and a belt.
        if at_door in wanted and not (flies and state.slabs):
            self._errands = Errands(board, survey, state, roads, budget, rough)
        self._hauls = []
        if not level.gravity:
            if plates_covered in wanted and board.plates:
                self._hauls.append(Haul((board.plates,)))
            if self._errands:
                self._hauls += islice(self.hauling.for_gates(), most_tables(board) // 4)
        self._nothing = ByCell(lambda _: 0)
        self._steps = cache(lambda crate: ByCell(partial(board.grid.distance, crate)))
        self._sides: dict[tuple[Haul, frozenset[int]], ByCell[list[Job]]] = {}

    def of(self, state: State) -> Estimate:
        """The bound for this state, wherever she may be in it."""
        estimate: Estimate = self._walking(state.held).__getitem__
        changed = [cell for cell, _ in state.changes]
        for haul in self._hauls:
            is_done = any(map(state.crates.issuperset, haul.layouts))
            if haul.gates.isdisjoint(changed) and not is_done:
                estimate = self._with_haul(estimate, haul, state)
        return estimate

    def _with_haul(self, walking: Estimate, haul: Haul, state: State) -> Estimate:
        """She walks up to a crate, pushes, and goes on from a plate."""
        hauling, crates, sides = self.hauling, state.crates, self._sides_of(haul, state.held)
        counts_walks = hauling.by_hand and len(crates) <= FEW_CRATES
        steps = list(map(self._steps, crates)) if counts_walks else []
        side, beats = None, 0

        def estimate(cell: int) -> int:
            nonlocal side, beats
            if not (jobs := sides[cell]):
                return walking(cell)
            if jobs is not side:
                side, beats = jobs, min([hauling.beats(job, crates) for job in jobs])
            approach = min([to_crate[cell] for to_crate in steps]) - 1 if steps else 0
            return max(walking(cell), approach + beats)

        return estimate

    def _sides_of(self, haul: Haul, held: frozenset[int]) -> ByCell[list[Job]]:
        """By her cell: the jobs of which she must do one, or none if no gate is in her way."""

        def jobs(fetched: frozenset[int]) -> list[Job]:
            return [self.hauling.job(cells, self._walking(fetched)) for cells in haul.layouts]

        def behind_the_gates(cell: int) -> list[Job]:
            region = self._roads.region(cell, haul.gates)
            is_barred = not keys - held <= region or region.isdisjoint(self._board.cells(DOOR.name))
            found = jobs(held | (keys & region)) if is_barred else []
            self._sides[haul, held].update(dict.fromkeys(region, found))
            return found

        if (haul, held) not in self._sides:
            keys = frozenset(self._errands.keys if self._errands else ())
            if haul.gates:
                self._sides[haul, held] = ByCell(behind_the_gates)
            else:
                to_door = jobs(keys)
                self._sides[haul, held] = ByCell(lambda _: to_door)
        return self._sides[haul, held]

    def _walking(self, held: frozenset[int]) -> ByCell[int]:
        return self._errands.without(held) if self._errands else self._nothing
