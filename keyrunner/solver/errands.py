"""What it takes to fetch the keys and reach a door."""

from collections.abc import Callable
from functools import cached_property

from keyrunner.core.board import Board
from keyrunner.core.state import State
from keyrunner.core.tiles import DOOR, LOCKS
from keyrunner.solver.budget import Budget
from keyrunner.solver.distances import NEVER, ByCell, Roads, most_tables
from keyrunner.solver.survey import Survey


class Errands:
    def __init__(
        self, board: Board, survey: Survey, state: State, roads: Roads, budget: Budget, rough: bool
    ) -> None:
        self._budget = budget
        self._door = roads.to(board.cells(DOOR.name))
        needed = sorted(_needed_keys(board, survey, state, roads))
        farthest = sorted(needed, key=self._door.onward, reverse=True)[: most_tables(board)]
        self.keys = {key: roads.to([key]) for key in farthest}
        # Each key doubles the tours, so on a small board a weaker bound gets there sooner.
        self._by_tours = not rough and 2 ** len(self.keys) <= len(board.ground)
        self._tours: dict[frozenset[int], dict[int, int]] = {}
        self._walks: dict[frozenset[int], ByCell[int]] = {}

    def without(self, held: frozenset[int]) -> ByCell[int]:
        """For each cell, the beats to fetch the other keys and reach a door, at least."""
        wanted = frozenset(self.keys.keys() - held)
        if wanted not in self._walks:
            self._walks[wanted] = ByCell(self._bound(wanted))
        return self._walks[wanted]

    def _bound(self, keys: frozenset[int]) -> Callable[[int], int]:
        if not keys:
            return self._door.before.__getitem__
        if self._by_tours:
            tours = [(self.keys[key].before, tour) for key, tour in self._tours_of(keys).items()]
            return lambda cell: min([to_key[cell] + tour for to_key, tour in tours])
        legs = [(self.keys[key].before, self._door.onward(key)) for key in keys]
        # After the first key she still joins up all the rest, and goes from one to a door.
        rest = self._spanning_tree(sorted(keys)) + min(last for _, last in legs)
        return lambda cell: max(
            min([to_key[cell] for to_key, _ in legs]) + rest,
            max([to_key[cell] + last for to_key, last in legs]),
        )

    def _tours_of(self, keys: frozenset[int]) -> dict[int, int]:
        """From each of these keys, the shortest way through the rest to a door (Held-Karp)."""
        if keys not in self._tours:
            self._budget.spend()
            found = {}
            for first in keys:
                if rest := keys - {first}:
                    gaps, tours = self._gaps[first], self._tours_of(rest)
                    found[first] = min([gaps[second] + tours[second] for second in tours])
                else:
                    found[first] = self._door.onward(first)
            self._tours[keys] = found
        return self._tours[keys]

    def _spanning_tree(self, keys: list[int]) -> int:
        links, total, joined = dict.fromkeys(keys[1:], NEVER), 0, keys[0]
        while links:
            gaps = self._either_way[joined]
            links = {key: min(link, gaps[key]) for key, link in links.items()}
            joined = min(links, key=links.__getitem__)
            total += links.pop(joined)
        return total

    @cached_property
    def _gaps(self) -> dict[int, dict[int, int]]:
        """Beats from one key to another."""
        return {a: {b: to.onward(a) for b, to in self.keys.items()} for a in self.keys}

    @cached_property
    def _either_way(self) -> dict[int, dict[int, int]]:
        gaps = self._gaps
        return {a: {b: min(gaps[a][b], gaps[b][a]) for b in gaps} for a in gaps}


def _needed_keys(board: Board, survey: Survey, state: State, roads: Roads) -> set[int]:
    """The plain keys, and any coloured key whose locks bar the way to what she needs."""
    needed, without = set(board.keys - state.held), {}
    for colour, lock in LOCKS.items():
        if len(keys := board.cells(colour.name)) == 1 and not keys <= state.held:
            shut = board.cells(lock.name) - survey.triggered
            without[min(keys)] = roads.region(state.runner, shut)
    for _ in without:  # one key may lie behind another's lock
        for key, region in without.items():
            if not needed <= region or region.isdisjoint(board.cells(DOOR.name)):
                needed.add(key)
    return needed
