"""The search runs from both ends: on from the start by pushes, back from the goal by pulls."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import Any, NamedTuple

from keyrunner.core.actions import WALKS
from keyrunner.core.grid import DIRECTIONS, Direction
from keyrunner.solver.budget import Budget
from keyrunner.solver.sokoban.bounds import shares
from keyrunner.solver.sokoban.floor import Floor, bits


class Push(NamedTuple):
    stand: int
    way: Direction
    flip: int  # the cell that loses a crate and the cell that gains one


class Move(NamedTuple):
    """A push as one end sees it: done, or undone."""

    flip: int
    runner: int  # where it leaves her
    rise: int  # in the end's `slope`
    fatal: int  # another crate on any of these cells makes it a dead end
    push: Push


# Crates, runner, beats so far, the node before and the push between. A bare tuple, for speed.
Node = tuple[int, int, int, Any, Push | None]
NODE_BYTES = 400


class End(ABC):
    other: End

    def __init__(self, floor: Floor, root: Node, targets: int, budget: Budget) -> None:
        self.floor, self.root, self.targets, self.budget = floor, root, targets, budget
        self.distances = [self._distances(target) for target in bits(targets)]
        self.shares = shares(self.distances, list(bits(root[0])), budget)
        self.slope: dict[int, int] = {}  # by cell, but only where a crate is not lost
        # By where she stands: the cells that matter, then the moves for each way to fill them.
        self.sight: dict[int, int] = {}
        for cell in floor.cell:
            budget.spend()
            self.sight[cell] = sum(sum(floor.line(cell, way, floor.row + 1)) for way in DIRECTIONS)
        self.known: dict[int, dict[int, list[Move]]] = {cell: {} for cell in floor.cell}
        self._pairs: dict[int, int] | None = None
        self._fatal: dict[tuple[int, int], int] = {}

    def moves(self, runner: int, crates: int) -> list[Move]:
        crates &= self.sight[runner]
        if crates not in self.known[runner]:
            self.known[runner][crates] = [
                Move(push.flip, after, self.slope[to] - self.slope[push.flip ^ to], fatal, push)
                for push, after in self._candidates(runner, crates)
                if (to := push.flip & ~crates) in self.slope
                and not crates & ~push.flip & (fatal := self._fatal_partners(to, after))
            ]
        return self.known[runner][crates]

    def learn_pairs(self, effort: int) -> None:
        """Work out which pairs of crates are lost, once the search has cost as much as that will.

        A pair is not lost if the other end can get to it from some pair of its own crates.
        """
        floor, other = self.floor, self.other
        if self._pairs is not None or effort < comb(len(self.slope), 2) // 2:
            return
        if floor.row > 1 or floor.crates.bit_count() < 3:
            return
        starts = map(sum, combinations(bits(other.root[0]), 2))
        pairs = {pair: floor.reach(other.root[1], pair) for pair in starts}
        queue = list(pairs.items())
        for pair, zone in queue:
            self.budget.spend()
            for stand in bits(zone & floor.beside(pair)):
                for move in other.moves(stand, pair):
                    moved = pair ^ move.flip
                    if not pairs.get(moved, 0) & move.runner:
                        queue.append((moved, floor.reach(move.runner, moved)))
                        pairs[moved] = pairs.get(moved, 0) | queue[-1][1]
        self._pairs = pairs
        for moves in self.known.values():
            moves.clear()

    def _fatal_partners(self, crate: int, runner: int) -> int:
        if (pairs := self._pairs) is None:
            return 0
        if (crate, runner) not in self._fatal:
            lost = (cell for cell in self.slope if not pairs.get(crate | cell, 0) & runner)
            self._fatal[crate, runner] = sum(lost) & ~crate
        return self._fatal[crate, runner]

    def _distances(self, target: int) -> dict[int, int]:
        """Moves that a crate needs to get to the target, if she could be wherever she liked."""
        self.budget.spend()
        found: dict[int, int] = {}
        ring, seen, distance = target, 0, 0
        while ring:
            found |= dict.fromkeys(bits(ring), distance)
            seen |= ring
            before = 0
            for way in DIRECTIONS:
                before |= self._sources(ring, way)
            ring, distance = before & ~seen, distance + 1
        return found

    @abstractmethod
    def _sources(self, crates: int, way: Direction) -> int:
        """Where these crates were, if a push this way is what lies between."""

    @abstractmethod
    def _candidates(self, runner: int, crates: int) -> Iterator[tuple[Push, int]]:
        """Each push that she can do or undo from here, and where that leaves her."""


class Start(End):
    def _sources(self, crates: int, way: Direction) -> int:
        floor = self.floor
        return floor.next(crates, way.opposite) & floor.next(floor.cells, way)

    def _candidates(self, runner: int, crates: int) -> Iterator[tuple[Push, int]]:
        floor = self.floor
        for way in DIRECTIONS:
            if (ahead := floor.next(runner, way)) & crates:
                row = crates & sum(floor.line(runner, way, floor.row + 1))
                if flip := row ^ floor.push(runner, way, row):
                    yield Push(runner, way, flip), ahead


class Goal(End):
    def _sources(self, crates: int, way: Direction) -> int:
        floor = self.floor
        return floor.next(crates & floor.next(floor.cells, way), way)

    def _candidates(self, runner: int, crates: int) -> Iterator[tuple[Push, int]]:
        """Guesses at the beat before, kept if the rules lead from there to here."""
        floor = self.floor
        for way in DIRECTIONS:
            if stand := floor.next(runner, way.opposite) & ~crates:
                row = 0
                for last in floor.line(runner, way, floor.row):
                    if not last & crates:
                        break
                    row |= last
                    if floor.push(stand, way, row ^ runner ^ last) == row:
                        yield Push(stand, way, runner | last), stand


def both_ends(floor: Floor, budget: Budget) -> tuple[End, End] | None:
    """None if the crates cannot be matched with the plates."""
    start = Start(floor, (floor.crates, floor.runner, 0, None, None), floor.plates, budget)
    anywhere = floor.cells ^ floor.plates
    goal = Goal(floor, (floor.plates, anywhere, 0, None, None), floor.crates, budget)
    if not start.shares:
        return None
    start.other, goal.other = goal, start
    for cell in start.shares.keys() & goal.shares.keys():
        # A row of crates makes several pushes in one beat, so then pushes bound nothing.
        start.slope[cell] = start.shares[cell] - goal.shares[cell] if floor.row == 1 else 0
        goal.slope[cell] = -start.slope[cell]
    return start, goal


def route(end: End, ours: Node, theirs: Node) -> str:
    """The moves through two nodes that meet, the first of which is from this end."""
    first, last = (ours, theirs) if isinstance(end, Start) else (theirs, ours)
    floor, moves = end.floor, []
    runner, crates = floor.runner, floor.crates
    for stand, way, flip in [*reversed(list(_pushes(first))), *_pushes(last)]:
        moves += [floor.walk(runner, stand, crates) or "", WALKS[way]]
        runner, crates = floor.next(stand, way), crates ^ flip
        if crates == floor.plates:
            break
    return "".join(moves)


def _pushes(node: Node | None) -> Iterator[Push]:
    while node:
        *_, node, push = node
        if push:
            yield push
