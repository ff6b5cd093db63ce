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
from keyrunner.solver.hauling import Haul, Hauling
from keyrunner.solver.survey import Survey, needs

Estimate = Callable[[int], int]  # by her cell
NEEDLESS = -1  # in place of the beats after a haul
FEW_CRATES = 12  # with more, one is always near, and finding it is dear


class Estimates:
    def __init__(
        self, board: Board, survey: Survey, state: State, budget: Budget, rough: bool
    ) -> None:
        level, self._board = board.level, board
        wanted = list(needs(level.goal)) if survey.familiar else []
        self._roads = roads = Roads(board, survey, state, budget, level.gravity and not rough)
        self.hauling = Hauling(board, survey, state, roads)
        self._errands = None
        # A slab can take her sideways on top of a step and a belt.
        if at_door in wanted and (rough or not (level.gravity and state.slabs)):
            self._errands = Errands(board, survey, state, roads, budget, rough)
        self._hauls = []
        if not level.gravity:
            if plates_covered in wanted and board.plates:
                self._hauls.append(Haul(board.plates, len(board.plates)))
            if self._errands:
                self._hauls += islice(self.hauling.for_gates(), most_tables(board) // 4)
        self._nothing = ByCell(lambda _: 0)
        self._steps = cache(lambda crate: ByCell(partial(board.grid.distance, crate)))
        self._afterwards: dict[tuple[Haul, frozenset[int]], ByCell] = {}

    def of(self, state: State) -> Estimate:
        """The bound for this state, wherever she may be in it."""
        estimate: Estimate = self._walking(state.held).__getitem__
        for haul in self._hauls:
            is_shut = haul.gates.isdisjoint([cell for cell, _ in state.changes])
            if is_shut and (pushes := self.hauling.pushes(haul, state.crates)):
                counts_walks = self.hauling.by_hand and len(state.crates) <= FEW_CRATES
                steps = list(map(self._steps, state.crates)) if counts_walks else []
                estimate = partial(_hauling, estimate, steps, pushes, self._after(haul, state.held))
        return estimate

    def _walking(self, held: frozenset[int]) -> ByCell:
        return self._errands.without(held) if self._errands else self._nothing

    def _after(self, haul: Haul, held: frozenset[int]) -> ByCell:
        """By her cell: the beats from a plate to what must wait for the haul, if anything must."""
        keys = frozenset(self._errands.keys if self._errands else ())

        def from_a_plate(fetched: frozenset[int]) -> int:
            stands = (cell for plate in haul.plates for cell in self.hauling.stands(plate))
            return min(map(self._walking(fetched).__getitem__, stands)) * self.hauling.by_hand

        def behind_the_gates(cell: int) -> int:
            region = self._roads.region(cell, haul.gates)
            is_barred = not keys - held <= region or region.isdisjoint(self._board.cells(DOOR.name))
            rest = from_a_plate(held | keys & region) if is_barred else NEEDLESS
            self._afterwards[haul, held].update(dict.fromkeys(region, rest))
            return rest

        if (haul, held) not in self._afterwards:
            rest = 0 if haul.gates else from_a_plate(keys)
            self._afterwards[haul, held] = ByCell(
                behind_the_gates if haul.gates else lambda _: rest
            )
        return self._afterwards[haul, held]


def _hauling(walking: Estimate, steps: list[ByCell], pushes: int, after: ByCell, cell: int) -> int:
    """She walks up to a crate, pushes, and goes on from a plate."""
    if (rest := after[cell]) == NEEDLESS:
        return walking(cell)
    approach = min([to_crate[cell] for to_crate in steps]) - 1 if steps else 0
    return max(walking(cell), approach + pushes + rest)
