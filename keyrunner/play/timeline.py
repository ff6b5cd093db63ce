"""The moves made so far, and the way back through them."""

from keyrunner.core.actions import Action
from keyrunner.core.rules import Rules
from keyrunner.core.state import State

# A state a beat would grow by hundreds of megabytes an hour on a board full of moving crates.
KEEP_EVERY = 64


class Timeline:
    def __init__(self, rules: Rules, moves: str = "") -> None:
        self._rules = rules
        self._moves: list[str] = []
        self._kept = [rules.start]
        state = rules.start
        for action in moves:
            self.add(action, state := rules.step(state, action))

    def __len__(self) -> int:
        return len(self._moves)

    @property
    def moves(self) -> str:
        return "".join(self._moves)

    def add(self, action: str, after: State) -> None:
        self._moves.append(action)
        if len(self) % KEEP_EVERY == 0:
            self._kept.append(after)

    def state_at(self, beat: int) -> State:
        """The state after so many beats."""
        kept = beat // KEEP_EVERY
        return self._rules.run(self._moves[kept * KEEP_EVERY : beat], self._kept[kept])

    def cut(self, beat: int) -> None:
        del self._moves[beat:]
        del self._kept[beat // KEEP_EVERY + 1 :]

    def before_last_action(self) -> int:
        return max(len(self.moves.rstrip(Action.WAIT)) - 1, 0)
