"""A held key that acts again and again. The window reports only its press and its release."""

from collections.abc import Callable

DELAY_MS, EVERY_MS = 350, 60


class Repeat:
    def __init__(self) -> None:
        self._action: Callable[[], object] | None = None
        self._symbol = self._wait = 0

    def start(self, symbol: int, action: Callable[[], object]) -> None:
        self._symbol, self._action, self._wait = symbol, action, DELAY_MS
        action()

    def stop(self, symbol: int | None = None) -> None:
        if symbol in (None, self._symbol):
            self._action = None

    def update(self, frame_ms: int) -> None:
        self._wait -= min(frame_ms, EVERY_MS)  # a slow frame must not make a tap a hold
        if self._action and self._wait <= 0:
            self._wait = EVERY_MS
            self._action()
