"""The movement controller: rapid-fire taps blended with push-hold.

It gets key events and whole milliseconds from its caller, and knows nothing of any clock.
"""

from collections import deque
from dataclasses import dataclass

ARM_MS = 200
QUEUE_DEPTH = 8


@dataclass(eq=False)
class Press:
    action: str
    at: int


class Controller:
    def __init__(self) -> None:
        self._taps: deque[Press] = deque()
        self._held: list[Press] = []  # oldest first
        self._armed = False

    def press(self, action: str, now: int) -> None:
        self.release(action)
        self._held.append(self.tap(action, now))

    def tap(self, action: str, now: int) -> Press:
        """Ask for an action once, with no push-hold."""
        press = Press(action, now)
        if len(self._taps) < QUEUE_DEPTH:
            self._taps.append(press)
        return press

    def release(self, action: str) -> None:
        self._held = [press for press in self._held if press.action != action]
        self._armed = self._armed and bool(self._held)

    def halt(self) -> None:
        """End push-hold. A press that has yet to move her still counts as fresh."""
        self._held = [press for press in self._held if press in self._taps]
        self._armed = False

    @property
    def armed(self) -> bool:
        return self._armed

    @property
    def arms_at(self) -> int | None:
        """When push-hold will arm, if it is waiting to."""
        return self._held[0].at + ARM_MS if self._held and not self._armed else None

    def update(self, now: int) -> None:
        if self.arms_at is not None and now >= self.arms_at:
            self._armed = True

    def take(self) -> str | None:
        """The action for a beat that has none yet."""
        if self._taps:
            return self._taps.popleft().action
        return self._held[-1].action if self._armed else None

    def early_turn(self) -> tuple[str, str] | None:
        """The way she is running and the turn that comes next, if one was pressed on the run."""
        if self._armed and len(self._held) > 1 and self._taps and self._taps[0] is self._held[-1]:
            return self._held[-2].action, self._held[-1].action
        return None
