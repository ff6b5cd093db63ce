"""The one implementation of the rules."""

from collections.abc import Callable, Iterable
from math import lcm

from keyrunner.core.actions import HEADINGS, LEAPS, SHOT_AIMS, SHOTS, WALKS, Action
from keyrunner.core.beat import NOTHING, Beat
from keyrunner.core.board import Board
from keyrunner.core.checking import check_level
from keyrunner.core.events import Event
from keyrunner.core.level import Level
from keyrunner.core.mechanics import gravity
from keyrunner.core.mechanics.carrying import carry
from keyrunner.core.mechanics.patrolling import PATROL_BEATS, patrol
from keyrunner.core.mechanics.shots import fire
from keyrunner.core.mechanics.sliding import slide
from keyrunner.core.mechanics.walking import walk
from keyrunner.core.state import Outcome, Slab, State
from keyrunner.core.strides import EVENTFUL, compile_strides
from keyrunner.core.tiles import CRATE, RUNNER, SLAB
from keyrunner.core.triggers.conditions import every
from keyrunner.core.triggers.system import run_triggers

# Stored with every replay and record. Raise it when a run could end differently.
RULES_VERSION = 1

_new = tuple.__new__
WAIT = Action.WAIT


class Rules:
    """A level, compiled. `step` is a pure function of a state and an action."""

    def __init__(self, level: Level) -> None:
        check_level(level)
        self.level = level
        self.board = Board(level)
        self.start = starting_state(self.board)
        self._period = self._longest_rhythm()
        self._phases = self._needed_phases()
        # Empty unless the world keeps still while the runner walks.
        self.strides = compile_strides(self.board) if self._is_calm() else {}

    def step(self, state: State, action: str, events: list[Event] | None = None) -> State:
        """One whole beat. If given a list, add to it what happened."""
        if (stride := self.strides.get(action)) and events is None:
            runner, outcome, crates, held, gone, energy, tick, changes, a, b, c, d, e = state
            to = stride[runner]
            if to != EVENTFUL and to not in crates and not (outcome or changes):
                if to == runner:
                    return state
                fields = to, outcome, crates, held, gone, energy, tick, changes, a, b, c, d, e
                return _new(State, fields)
        if state.outcome:
            return state
        beat = Beat(self.board, state, events)
        self._act(beat, action)
        if not beat.outcome:
            self._advance(beat)
        return beat.freeze()

    def act(self, state: State, action: str, events: list[Event] | None = None) -> State:
        """The runner's half of a beat."""
        beat = Beat(self.board, state, events)
        if not beat.outcome:
            self._act(beat, action)
        return beat.freeze()

    def advance(self, state: State, events: list[Event] | None = None) -> State:
        """The world's half of a beat."""
        beat = Beat(self.board, state, events)
        if not beat.outcome:
            self._advance(beat)
        return beat.freeze()

    def run(self, moves: Iterable[str], state: State | None = None) -> State:
        """The state after these moves, from the start unless another state is given."""
        state = state or self.start
        for action in moves:
            state = self.step(state, action)
        return state

    def actions(self, state: State) -> tuple[str, ...]:
        """The actions worth trying; any other does the same as one of these."""
        leaps = LEAPS.values() if self.level.gravity else ()
        return (*WALKS, WAIT, *leaps, *(SHOTS if state.energy else ()))

    def position(self, state: State) -> tuple[int, int]:
        """The runner's x and y."""
        return self.board.grid.point(state.runner)

    def _act(self, beat: Beat, action: str) -> None:
        if action in HEADINGS:
            if self.level.gravity:
                gravity.act(beat, action)
            else:
                walk(beat, HEADINGS[action])
        elif action in SHOT_AIMS:
            fire(beat, SHOT_AIMS[action])
        elif action != WAIT:
            raise ValueError(f"{action!r} is not an action")
        self._judge(beat)

    def _advance(self, beat: Beat) -> None:
        if self._phases or self.board.gathers_news:
            beat.tick = (beat.tick + 1) % self._period
            for phase in self._phases:
                if not beat.outcome:
                    phase(beat)
            self._judge(beat)
            beat.news = NOTHING

    def _judge(self, beat: Beat) -> None:
        if not beat.outcome and self.level.goal.holds(beat):
            beat.outcome = Outcome.WON

    def _needed_phases(self) -> list[Callable[[Beat], None]]:
        level, start = self.level, self.start
        return [
            phase
            for phase, needed in (
                (carry, self.board.belts or self.board.cells("stopped belt")),
                (slide, start.slabs and level.triggers),
                (patrol, start.enemies),
                (gravity.fall, level.gravity),
                (run_triggers, level.triggers),
            )
            if needed
        ]

    def _longest_rhythm(self) -> int:
        conditions = [self.level.goal, *(trigger.when for trigger in self.level.triggers)]
        parts = (part for condition in conditions for part in condition.walk())
        rhythms = [part.arguments[0] for part in parts if part.function is every.function]
        return lcm(*rhythms, PATROL_BEATS if self.start.enemies else 1)

    def _is_calm(self) -> bool:
        level, start = self.level, self.start
        tiles = {tile for char in level.drawn for tile in level.meanings[char].tiles}
        return not (
            any(phase is not carry or start.crates for phase in self._phases)
            or start.slabs
            or any(tile.on_leave for tile in tiles)
            or level.goal.watches_runner
            or level.goal.holds(Beat(self.board, start))
        )


def starting_state(board: Board) -> State:
    """Works for a draft too: with no runner drawn, she is beyond the edge."""
    level = board.level
    return State(
        runner=min(level.cells_with(RUNNER), default=board.grid.beyond),
        crates=level.cells_with(CRATE),
        energy=level.energy,
        enemies=frozenset(
            (cell, body.patrol)
            for char, cells in level.drawn.items()
            if (body := level.meanings[char].body) and body.patrol is not None
            for cell in cells
        ),
        slabs=frozenset((cell, Slab(cell, cell)) for cell in level.cells_with(SLAB)),
    )
