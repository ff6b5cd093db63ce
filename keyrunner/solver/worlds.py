"""A state in two parts: the runner's pose, and the world, which is all the rest.

While she keeps clear of everything, neither affects the other. Then the world's beat is worked out
once for all her poses, her stride once for all worlds, and a successor is two look-ups.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from keyrunner.core.actions import HEADINGS, SHOT_AIMS, Action
from keyrunner.core.beat import Beat
from keyrunner.core.events import Changed, Event, Moved
from keyrunner.core.rules import Rules
from keyrunner.core.state import State
from keyrunner.core.strides import EVENTFUL, compile_strides
from keyrunner.solver.aims import Aims
from keyrunner.solver.side_view import SideView
from keyrunner.solver.survey import GHOST, Survey

Pose = int  # her cell, plus her beats in the air times the number of cells
World = tuple[Any, ...]  # the fields of a state after the first
AIR = State._fields.index("air") - 1
EMPTY: World = State(GHOST)[1:]
POINTLESS: Pose = -(10**9)  # where a stride leads if it kills her, or does what another does
REMEMBERED = 2**17  # bodies and triggers, over all the beats that are kept for reuse
STATE_PARTS = 6  # what the rest of a state weighs, in bodies

_new = tuple.__new__


class Stride(NamedTuple):
    action: str
    to: Pose | None  # None if more happens than that she moves
    footprint: tuple[int, ...]  # the cells that must be clear for it to hold


class Splitter:
    """Holds what is worth keeping from one search of a level to the next."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.survey = Survey(rules.board)
        self.size = len(rules.board.ground)
        self.strides: dict[Pose, list[Stride]] = {}
        self._actions = [a for a in rules.actions(rules.start) if a not in SHOT_AIMS]
        self._separable = self.survey.familiar and not self.survey.watches_everywhere
        self.step: Callable[[State, str], State] = rules.step
        if not rules.strides:
            # Such beats are dear. Many share a second half, and the next hint will want them again.
            parts = rules.start.crates, rules.start.enemies, rules.start.slabs, rules.board.triggers
            remembered = lru_cache(REMEMBERED // (STATE_PARTS + sum(map(len, parts))))
            advance = remembered(rules.advance)
            self.step = remembered(lambda state, action: advance(rules.act(state, action)))

    def split(self, state: State) -> tuple[Pose, World]:
        for cell, beats in state.air:
            if cell == state.runner:
                others = state.air - {(cell, beats)}
                return cell + beats * self.size, (*state[1 : AIR + 1], others, *state[AIR + 2 :])
        return state.runner, state[1:]

    def join(self, pose: Pose, world: World) -> State:
        beats, cell = divmod(pose, self.size)
        if beats:
            world = (*world[:AIR], world[AIR] | {(cell, beats)}, *world[AIR + 1 :])
        return _new(State, (cell, *world))

    def alone(self, world: World) -> tuple[World, set[int]] | None:
        """The world after a beat without her, and the cells where she would have mattered."""
        if not self._separable:
            return None
        board, before = self.rules.board, _new(State, (GHOST, *world))
        events: list[Event] = []
        after = before if self.rules.strides else self.rules.step(before, Action.WAIT, events)
        if after.outcome or (after is before and board.level.goal.holds(Beat(board, before))):
            return None
        busy = self.survey.watched.union(before.crates)
        for cell, _ in (*before.enemies, *before.slabs):
            busy.add(cell)
        for cell, _ in before.changes:
            # Where a belt leads depends on what lies beside it.
            busy.update(board.belts.keys() & [side[cell] for side in board.neighbours], [cell])
        for event in events:
            if type(event) is Moved:
                busy.update([to for _, _, to in event.moves])
            elif type(event) is Changed:
                busy.add(event.cell)
        return after[1:], busy

    def shots(self, state: State) -> list[str]:
        if self.survey.familiar:
            return self._aims.shots(state)
        return [action for action in self.rules.actions(state) if action in SHOT_AIMS]

    def learn_strides(self, pose: Pose) -> list[Stride]:
        if not self._separable:
            found = [Stride(action, None, ()) for action in self._actions]
        elif self.rules.level.gravity:
            found = [
                Stride(action, self._pose(after), footprint)
                for action, after, footprint in self._side_view.beats(self.join(pose, EMPTY))
            ]
        else:
            found = []
            for action, table in self._tables.items():
                way, to = HEADINGS.get(action), table[pose]
                ahead = pose if way is None else self.rules.board.neighbours[way][pose]
                found.append(Stride(action, None if to == EVENTFUL else to, (pose, ahead, to)))
        self.strides[pose] = found
        return found

    def _pose(self, state: State | None) -> Pose | None:
        return state and (POINTLESS if state.dead else self.split(state)[0])

    @cached_property
    def _tables(self) -> dict[str, list[int]]:
        return self.rules.strides or compile_strides(self.rules.board)

    @cached_property
    def _side_view(self) -> SideView:
        return SideView(self.rules.level)

    @cached_property
    def _aims(self) -> Aims:
        return Aims(self.rules.board, self.survey)
