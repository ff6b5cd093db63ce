"""The way on from where a player stands, or the way back to where there was one."""

from collections.abc import Sequence
from functools import lru_cache
from time import monotonic
from typing import NamedTuple

from keyrunner.core.level import Level
from keyrunner.core.rules import Rules
from keyrunner.core.state import State
from keyrunner.solver.budget import Stop
from keyrunner.solver.solution import Verdict
from keyrunner.solver.solving import solve

HINT_TIME_LIMIT = 5.0  # seconds
PATIENCE = 0.04  # seconds for the shortest route; after that any will do


class Hint(NamedTuple):
    verdict: Verdict
    moves: str | None = None
    last_winnable: int | None = None  # when impossible: an index into the history, if any is


def hint(
    level: Level,
    history: Sequence[State],
    *,
    stop: Stop | None = None,
    time_limit: float = HINT_TIME_LIMIT,
) -> Hint:
    """The route from the last state of a run, each state of which led to the next.

    If time runs out while looking back, `last_winnable` is the latest that was shown winnable.
    """
    guide, deadline = _guide(level), monotonic() + time_limit
    # Once lost, always lost: that can spare a search, and lets the history be bisected.
    if guide.lost.isdisjoint(history):
        now = guide.ask(history[-1], time_limit, stop)
        if now.verdict is not Verdict.IMPOSSIBLE:
            return now
    winnable, lost = -1, len(history) - 1
    for index, state in enumerate(history):
        if state in guide.routes:
            winnable = index
        elif state in guide.lost:
            lost = index
            break
    while lost - winnable > 1:
        middle = (winnable + lost) // 2
        if guide.ask(history[middle], (deadline - monotonic()) / 2, stop).moves is None:
            lost = middle
        else:
            winnable = middle
    return Hint(Verdict.IMPOSSIBLE, last_winnable=winnable if winnable >= 0 else None)


class _Guide:
    """Remembers what is known of one level, since a game asks after nearly every move."""

    def __init__(self, level: Level) -> None:
        self.rules = Rules(level)
        self.routes: dict[State, tuple[str, int]] = {}  # a route, and how far along it she is
        self.lost: set[State] = set()

    def ask(self, state: State, seconds: float, stop: Stop | None) -> Hint:
        if state not in self.routes and state not in self.lost:
            self._search(state, seconds, stop)
        if state in self.routes:
            moves, done = self.routes[state]
            return Hint(Verdict.SOLVED, moves[done:])
        return Hint(Verdict.IMPOSSIBLE if state in self.lost else Verdict.UNKNOWN)

    def _search(self, state: State, seconds: float, stop: Stop | None) -> None:
        found = solve(self.rules, state, time_limit=min(seconds, PATIENCE), stop=stop)
        if found.verdict is Verdict.UNKNOWN:
            seconds -= PATIENCE
            found = solve(self.rules, state, time_limit=seconds, fast=True, stop=stop)
        if found.verdict is Verdict.IMPOSSIBLE:
            self.lost.add(state)
        elif found.moves is not None:
            for done, action in enumerate(found.moves):
                self.routes[state] = found.moves, done
                state = self.rules.step(state, action)
            self.routes[state] = "", 0


_guide = lru_cache(maxsize=1)(_Guide)
