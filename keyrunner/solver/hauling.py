"""What it takes to get crates onto plates in a top view, for the goal or to open a gate."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from keyrunner.core.board import Board
from keyrunner.core.state import State
from keyrunner.core.tiles import GATE
from keyrunner.core.triggers.bricks import Reaction, Trigger
from keyrunner.solver.distances import NEVER, Roads, most_tables
from keyrunner.solver.survey import Survey, needs


class Haul(NamedTuple):
    plates: frozenset[int]
    crates: int  # how many of them need a crate: she may stand on one herself
    gates: frozenset[int] = frozenset()  # what it opens, and nothing else does; none for the goal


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

    def pushes(self, haul: Haul, crates: frozenset[int]) -> int:
        """Beats in which a crate must move, at least."""
        if len(crates) < haul.crates:
            return NEVER
        # So many crates must each get to some plate, and so many plates each need some crate.
        theirs = sorted(map(self._to(haul.plates).__getitem__, crates))[: haul.crates]
        tables = (self._each_plate[plate] for plate in self._each_plate.keys() & haul.plates)
        nearest = sorted(min(map(table.__getitem__, crates)) for table in tables)
        if haul.crates < len(haul.plates):
            del nearest[-1:]
        longest = max(theirs + nearest)
        if self._roads.carry:
            return longest  # belts move any number of crates in a beat
        return max(longest, -(-max(sum(theirs), sum(nearest)) // self._row))

    def guess(self, crates: frozenset[int]) -> int:
        """No bound, but a better guide: each bare plate takes the nearest crate still free."""
        free, total = set(crates - self._board.plates), 0
        for plate, pushes in self._each_plate.items() if free else ():
            if free and plate not in crates:
                free.remove(crate := min(free, key=pushes.__getitem__))
                total += min(pushes[crate], self._board.grid.width + self._board.grid.height)
        return total

    def stands(self, plate: int, row: int | None = None) -> Iterator[int]:
        """Where she can be once she has pushed a row of crates, of which one ends on the plate."""
        for side in self._board.neighbours:
            cell = plate
            for _ in range(row or self._row):
                yield (cell := side[cell])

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
            or any(not gates.isdisjoint(self.stands(plate, self._row + 1)) for plate in plates)
        )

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
