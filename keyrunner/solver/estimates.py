"""Beats still needed, at least. `NEVER` or more means that the state is lost."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property

from keyrunner.core.board import Board
from keyrunner.core.state import State
from keyrunner.core.tiles import DOOR, LOCKS
from keyrunner.core.triggers.bricks import Condition, and_
from keyrunner.core.triggers.conditions import at_door, plates_covered
from keyrunner.solver.budget import Budget
from keyrunner.solver.distances import NEVER, Roads
from keyrunner.solver.survey import Survey

# Each key or plate costs a table of distances. A bound from only some of them is still a bound.
MOST_TABLES = 32
MOST_ENTRIES = 1_000_000


class ByCell(dict[int, int]):
    """A table that fills itself in."""

    def __init__(self, function: Callable[[int], int]) -> None:
        self._function = function

    def __missing__(self, cell: int) -> int:
        self[cell] = value = self._function(cell)
        return value


class Estimates:
    def __init__(
        self, board: Board, survey: Survey, state: State, budget: Budget, rough: bool
    ) -> None:
        self._board, self._state, self._budget = board, state, budget
        self._survey = survey
        needs = list(_needs(board.level.goal)) if survey.familiar else []
        # She falls faster than she walks, so in a side view distance is only a rough guide.
        self._needs_door = at_door in needs and (rough or not board.level.gravity)
        self._needs_plates = plates_covered in needs and not board.level.gravity
        self._tables = max(1, min(MOST_TABLES, MOST_ENTRIES // len(board.ground)))
        self._walks: dict[frozenset[int], ByCell] = {}
        self._nothing = ByCell(lambda _: 0)
        if self._needs_door:
            self._door = self._roads.to(board.cells(DOOR.name))
            keys = sorted(sorted(self._needed_keys()), key=self._door.onward, reverse=True)
            self._keys = {key: self._roads.to([key]) for key in keys[: self._tables]}

    def walking(self, held: frozenset[int]) -> ByCell:
        """For each cell, what it takes to fetch the other keys and reach a door."""
        if not self._needs_door:
            return self._nothing
        wanted = frozenset(self._keys.keys() - held)
        if wanted not in self._walks:
            self._walks[wanted] = ByCell(self._errands(sorted(wanted)))
        return self._walks[wanted]

    def pushing(self, crates: frozenset[int]) -> int:
        """What it takes to cover the plates."""
        if not self._needs_plates or not self._plates:
            return 0
        # So many crates must each get to some plate, and each plate needs some crate.
        theirs = sorted(map(self._any_plate.__getitem__, crates))[: len(self._board.plates)]
        if len(theirs) < len(self._board.plates):
            return NEVER
        nearest = [min(map(plate.__getitem__, crates)) for plate in self._plates.values()]
        longest = max(theirs[-1], *nearest)
        if self._roads.carry:
            return longest  # belts move any number of crates in a beat
        row = min(self._board.level.push_limit or len(crates), len(crates))
        return max(longest, -(-max(sum(theirs), sum(nearest)) // row))

    def guess_pushes(self, crates: frozenset[int]) -> int:
        """No bound, but a better guide: each bare plate takes the nearest crate still free."""
        free, total = set(crates - self._board.plates), 0
        for plate, pushes in self._plates.items() if free else ():
            if free and plate not in crates:
                free.remove(crate := min(free, key=pushes.__getitem__))
                total += min(pushes[crate], self._board.grid.width + self._board.grid.height)
        return total

    def _needed_keys(self) -> set[int]:
        """The plain keys, and any coloured key whose locks bar the way to what she needs."""
        board, state = self._board, self._state
        needed, without = set(board.keys - state.held), {}
        for colour, lock in LOCKS.items():
            if len(keys := board.cells(colour.name)) == 1 and not keys <= state.held:
                shut = board.cells(lock.name) - self._survey.triggered
                without[min(keys)] = self._roads.region(state.runner, shut)
        for _ in without:  # one key may lie behind another's lock
            for key, region in without.items():
                if not needed <= region or region.isdisjoint(board.cells(DOOR.name)):
                    needed.add(key)
        return needed

    def _errands(self, keys: list[int]) -> Callable[[int], int]:
        if not keys:
            return self._door.before.__getitem__
        legs = [(self._keys[key].before, self._door.onward(key)) for key in keys]
        # After the first key she still joins up all the rest, and goes from one to a door.
        rest = self._spanning_tree(keys) + min(last for _, last in legs)
        if len(keys) == 1:
            return lambda cell: legs[0][0][cell] + rest
        return lambda cell: max(
            min([to_key[cell] for to_key, _ in legs]) + rest,
            max([to_key[cell] + last for to_key, last in legs]),
        )

    def _spanning_tree(self, keys: list[int]) -> int:
        links, total, joined = dict.fromkeys(keys[1:], NEVER), 0, keys[0]
        while links:
            gaps = self._gaps[joined]
            links = {key: min(link, gaps[key]) for key, link in links.items()}
            joined = min(links, key=links.__getitem__)
            total += links.pop(joined)
        return total

    @cached_property
    def _gaps(self) -> dict[int, dict[int, int]]:
        """Beats between two keys, whichever way round is the quicker."""
        to = self._keys
        return {a: {b: min(to[a].onward(b), to[b].onward(a)) for b in to} for a in to}

    @cached_property
    def _plates(self) -> dict[int, list[int]]:
        plates = sorted(self._board.plates)[: self._tables]
        return {plate: self._roads.to([plate], crate=True).before for plate in plates}

    @cached_property
    def _any_plate(self) -> list[int]:
        return self._roads.to(self._board.plates, crate=True).before

    @cached_property
    def _roads(self) -> Roads:
        return Roads(self._board, self._survey, self._state, self._budget)


def _needs(goal: Condition) -> Iterator[Condition]:
    """The conditions that must all hold."""
    if goal.function is and_.function:
        for part in goal.arguments[0]:
            yield from _needs(part)
    else:
        yield goal
