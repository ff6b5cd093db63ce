"""Walks the graph of a level's states, as far as it can afford, to see where play can lead."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress

from keyrunner.core.events import Event, Moved
from keyrunner.core.rules import Rules
from keyrunner.core.state import State
from keyrunner.core.tiles import RUNNER
from keyrunner.solver.budget import Budget, Spent

# A step that is worked out costs about this many that are looked up.
FULL_STEP = 8
STATES_BETWEEN_CHECKS = 64


class StateGraph:
    """Effort is counted in steps, not seconds, so that a review is the same on every machine."""

    def __init__(self, rules: Rules, effort: int, budget: Budget) -> None:
        self.rules = rules
        self.states = [rules.start]
        self.successors: dict[int, set[int]] = {}  # of the states that were expanded, by number
        self.touched = {rules.start.runner}  # cells she enters, if only in mid-beat
        with suppress(Spent):
            self._explore(effort, budget)

    @property
    def complete(self) -> bool:
        return len(self.successors) == len(self.states)

    def traps(self) -> tuple[set[int], set[int]]:
        """The cells where merely walking leaves her alive but unable to win; and their ways in.

        A bad push or a wasted shot is the puzzle working as meant, so those do not count.
        """
        lasting = self._lasting(self._lost())
        if not lasting:
            return set(), set()

        def walks(number: int) -> Iterator[int]:
            state = self.states[number]
            for after in self.successors[number] & lasting:
                if not _spends(state, self.states[after]):
                    yield after

        ways_in = {after for n in self.successors.keys() - lasting for after in walks(n)}
        trapped, todo = set(ways_in), list(ways_in)
        while todo:
            found = set(walks(todo.pop())) - trapped
            trapped |= found
            todo += found
        return self._cells(trapped), self._cells(ways_in)

    def _cells(self, numbers: Iterable[int]) -> set[int]:
        return {self.states[number].runner for number in numbers}

    def _explore(self, effort: int, budget: Budget) -> None:
        rules, states = self.rules, self.states
        numbers, todo = {rules.start: 0}, deque([0])
        watched: set[object] = set()
        while todo and effort > 0:
            if len(self.successors) % STATES_BETWEEN_CHECKS == 0:
                budget.spend()
            number = todo.popleft()
            state, successors = states[number], set()
            # With no other bodies about, her path through a beat depends on nothing else.
            is_alone = not (state.crates or state.enemies or state.slabs)
            situation = (state.runner, state.changes, state.air) if is_alone else None
            events: list[Event] | None = None if situation in watched else []
            actions = () if state.outcome else rules.actions(state)
            afters = [rules.step(state, action, events) for action in actions]
            for after in afters:
                if (found := numbers.setdefault(after, len(states))) == len(states):
                    states.append(after)
                    # Walks go first, so that even a partial graph covers the ground.
                    (todo.append if _spends(state, after) else todo.appendleft)(found)
                successors.add(found)
            self.successors[number] = successors
            if events is not None:
                self.touched.update(entered(events))
                if is_alone and afters and not any(after.won for after in afters):
                    watched.add(situation)
            is_looked_up = events is None and rules.strides and not state.changes
            effort -= len(actions) * (1 if is_looked_up else FULL_STEP)

    def _lost(self) -> set[int]:
        """The states that lead neither to a win nor to the edge of the graph."""
        lost = {number for number in self.successors if not self.states[number].won}
        predecessors = self._predecessors(lost)
        todo = [number for number in range(len(self.states)) if number not in lost]
        while todo:
            for before in predecessors.get(todo.pop(), ()):
                if before in lost:
                    lost.remove(before)
                    todo.append(before)
        return lost

    def _lasting(self, lost: set[int]) -> set[int]:
        """Those in which she can stay alive for ever: a fall onto spikes is no trap."""
        ways_on = {number: len(self.successors[number]) for number in lost}
        predecessors = self._predecessors(lost)
        doomed = [number for number, ways in ways_on.items() if not ways]
        for number in doomed:
            for before in predecessors.get(number, ()):
                ways_on[before] -= 1
                if not ways_on[before]:
                    doomed.append(before)
        return lost.difference(doomed)

    def _predecessors(self, among: set[int]) -> dict[int, list[int]]:
        predecessors: dict[int, list[int]] = {}
        for number in among:
            for after in self.successors[number]:
                predecessors.setdefault(after, []).append(number)
        return predecessors


def entered(events: list[Event]) -> Iterator[int]:
    """The cells that the runner entered."""
    for event in events:
        if isinstance(event, Moved):
            yield from (to for body, _, to in event.moves if body is RUNNER)


def _spends(state: State, after: State) -> bool:
    return after.crates != state.crates or after.energy < state.energy
