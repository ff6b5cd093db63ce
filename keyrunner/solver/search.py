"""A* over whole beats, for any level."""

from __future__ import annotations

from collections import Counter
from heapq import heappop, heappush
from sys import getsizeof
from typing import Any

from keyrunner.core.state import State
from keyrunner.core.triggers.conditions import at_door
from keyrunner.solver.budget import Budget
from keyrunner.solver.distances import NEVER
from keyrunner.solver.estimates import Estimate, Estimates
from keyrunner.solver.worlds import POINTLESS, Pose, Splitter, Stride, World

DOUBT_AFTER = 2000  # nodes, before it asks whether a crate is jammed
MOST_SUSPECTS = 32  # crates
BATCH = 32  # nodes between looks at the budget
NODE_BYTES = 200
POSE_BYTES = 900
SCENE_BYTES = 700
ENERGY = State._fields.index("energy") - 1

# For a fast search, in beats:
HASTE = 3  # what a beat of the estimate counts for
KEY_REWARD = 30
PUSH_PENALTY = 10
STALENESS = 6  # for each doubling of the worlds that have had her crates where they are


class Scene:
    """A world, and what the search knows of it."""

    __slots__ = ("best", "busy", "estimate", "next", "penalty", "world")

    next: Scene  # a beat later, if she keeps off the busy cells
    busy: set[int] | None  # None if all of them are; unset until a node of it is expanded

    def __init__(self, world: World, estimate: Estimate, penalty: int) -> None:
        self.world, self.estimate, self.penalty = world, estimate, penalty
        self.best: dict[Pose, int] = {}  # beats from the start


# Pose, scene, beats so far, the node before and the action between. A bare tuple, for speed.
Node = tuple[Pose, Scene, int, Any, str]


class Search:
    def __init__(self, splitter: Splitter, start: State, budget: Budget, fast: bool) -> None:
        self._splitter, self._start, self._budget, self._fast = splitter, start, budget, fast
        self._estimates = Estimates(splitter.rules.board, splitter.survey, start, budget, fast)
        self._scenes: dict[World, Scene] = {}
        self._sightings: Counter[tuple[Any, ...]] = Counter()

    def run(self) -> str | None:
        """The moves that win, or None if there are none."""
        try:
            return self._run()
        finally:
            # Scenes form rings, which only the slow garbage collector would free.
            for scene in self._scenes.values():
                if hasattr(scene, "next"):
                    del scene.next

    def _run(self) -> str | None:
        splitter, fast, haste = self._splitter, self._fast, HASTE if self._fast else 1
        step, strides, size = splitter.step, splitter.strides, splitter.size
        pose, world = splitter.split(self._start)
        scene = self._scene(world)
        scene.best[pose] = 0
        queues: dict[int, list[Node]] = {0: [(pose, scene, 0, None, "")]}
        ranks, added, turn = [0], 1, 0
        while ranks:
            if not (queue := queues[ranks[0]]):
                del queues[heappop(ranks)]
                continue
            if not turn % BATCH:
                self._budget.spend(added, NODE_BYTES)
                added = 0
            turn += 1
            if turn == DOUBT_AFTER and self._is_jammed():
                break
            pose, scene, beats, _, _ = node = queue.pop()
            if scene.best[pose] < beats:
                continue
            if not hasattr(scene, "busy"):
                self._look_ahead(scene)
            beats += 1
            busy, state = scene.busy, None
            if (options := strides.get(pose)) is None:
                options = splitter.learn_strides(pose)
                self._budget.bytes += POSE_BYTES
            if scene.world[ENERGY]:
                state = splitter.join(pose, scene.world)
                options = [*options, *(Stride(shot, None, ()) for shot in splitter.shots(state))]
            for action, to, footprint in options:
                if to is not None and busy is not None and busy.isdisjoint(footprint):
                    if to == POINTLESS:
                        continue
                    then = scene.next
                else:
                    state = state or splitter.join(pose, scene.world)
                    if (after := step(state, action)).outcome:
                        if after.won:
                            # No estimate is below 1, so nothing still waiting can do better.
                            self._budget.states += added
                            return _route(node) + action
                        continue
                    to, world = splitter.split(after)
                    then = self._scenes.get(world) or self._scene(world)
                if to in then.best and (fast or then.best[to] <= beats):
                    continue
                then.best[to] = beats
                if (estimate := then.estimate(to % size) or 1) >= NEVER:
                    continue
                due = beats + haste * estimate + then.penalty
                if due not in queues:
                    queues[due] = []
                    heappush(ranks, due)
                queues[due].append((to, then, beats, node, action))
                added += 1
            if state:
                self._budget.spend()  # on a huge level, a beat worked out in full is slow
        self._budget.states += added
        return None

    def _is_jammed(self) -> bool:
        """Whether one crate alone bars her way, where crates can only hinder.

        That spares pushing all the others into every arrangement.
        """
        rules, start = self._splitter.rules, self._start
        only_hinder = (
            self._splitter.survey.familiar
            and rules.strides
            and rules.level.goal == at_door
            and self._estimates.hauling.by_hand
            # In place of pushing a row she must be able to walk where it stood.
            and not any(tile.deadly for tile in rules.board.ground)
        )
        if not only_hinder or not 1 < len(start.crates) <= MOST_SUSPECTS:
            return False
        alone = (start._replace(crates=frozenset([crate])) for crate in sorted(start.crates))
        return any(Search(self._splitter, each, self._budget, True).run() is None for each in alone)

    def _scene(self, world: World) -> Scene:
        state = self._splitter.join(0, world)
        penalty = self._penalty(state) if self._fast else 0
        scene = self._scenes[world] = Scene(world, self._estimates.of(state), penalty)
        self._budget.bytes += SCENE_BYTES + sum(map(getsizeof, filter(None, world)))
        return scene

    def _look_ahead(self, scene: Scene) -> None:
        scene.busy = None
        if alone := self._splitter.alone(scene.world):
            world, scene.busy = alone
            scene.next = self._scenes.get(world) or self._scene(world)
            self._budget.bytes += getsizeof(scene.busy)

    def _penalty(self, state: State) -> int:
        """Favours more keys held, crates nearer plates, or a crate somewhere new."""
        facts = [(crate, state.held, state.changes) for crate in state.crates]
        staleness = min(map(self._sightings.__getitem__, facts), default=0)
        self._sightings.update(facts)
        return (
            PUSH_PENALTY * self._estimates.hauling.guess(state.crates)
            + STALENESS * staleness.bit_length()
            - KEY_REWARD * len(state.held)
        )


def _route(node: Node | None) -> str:
    moves = []
    while node:
        *_, node, action = node
        moves.append(action)
    return "".join(reversed(moves))
