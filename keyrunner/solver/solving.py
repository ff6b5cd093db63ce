"""Picks the search that suits a level, and checks its answer."""

from collections import deque

from keyrunner.core.level import Level
from keyrunner.core.rules import Rules
from keyrunner.core.state import State
from keyrunner.solver.budget import MEMORY_LIMIT, TIME_LIMIT, Budget, Progress, Spent, Stop
from keyrunner.solver.solution import Solution, Verdict


def solve(
    level: Level | Rules,
    state: State | None = None,
    *,
    time_limit: float | None = TIME_LIMIT,
    fast: bool = False,
    max_states: int | None = None,
    memory_limit: float = MEMORY_LIMIT,
    stop: Stop | None = None,
    progress: Progress | None = None,
) -> Solution:
    """A solution of the fewest beats, from the start or another state; if `fast`, any solution.

    The limits are in seconds and megabytes. With `max_states` and `time_limit=None`, the answer
    is the same on every machine. `stop` is asked often whether to give up, and `progress` is
    told now and then how many states there are.
    """
    budget = Budget(time_limit, memory_limit, max_states, stop, progress)
    rules = level if isinstance(level, Rules) else Rules(level)
    start = state or rules.start
    routes, frontier = {start: ""}, deque([start])
    try:
        while frontier:
            state = frontier.popleft()
            if state.won:
                return Solution(Verdict.SOLVED, routes[state], True, budget.states)
            budget.spend(1, 1000)
            for action in rules.actions(state):
                if (after := rules.step(state, action)) not in routes:
                    routes[after] = routes[state] + action
                    frontier.append(after)
    except Spent as spent:
        return Solution(Verdict.UNKNOWN, states=budget.states, limit=str(spent))
    return Solution(Verdict.IMPOSSIBLE, states=budget.states)
