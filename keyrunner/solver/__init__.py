"""Search. It knows only the core."""

from collections import deque
from enum import StrEnum
from time import monotonic
from typing import NamedTuple

from keyrunner.core.level import Level
from keyrunner.core.rules import Rules
from keyrunner.core.state import State


class Verdict(StrEnum):
    SOLVED = "solved"
    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: str | None = None
    optimal: bool = False

    @property
    def beats(self) -> int | None:
        return None if self.moves is None else len(self.moves)


def solve(level: Level | Rules, state: State | None = None, *, time_limit: float = 30) -> Solution:
    """A shortest solution, by breadth-first search."""
    rules = level if isinstance(level, Rules) else Rules(level)
    start, deadline = state or rules.start, monotonic() + time_limit
    routes, frontier = {start: ""}, deque([start])
    while frontier:
        state = frontier.popleft()
        if state.won:
            return Solution(Verdict.SOLVED, routes[state], optimal=True)
        if monotonic() > deadline:
            return Solution(Verdict.UNKNOWN)
        for action in rules.actions(state):
            if (after := rules.step(state, action)) not in routes:
                routes[after] = routes[state] + action
                frontier.append(after)
    return Solution(Verdict.IMPOSSIBLE)
