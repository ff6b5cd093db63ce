"""Turns gamepads' buttons and sticks into presses and releases of controls."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyglet

BUTTONS = {
    "a": "confirm",
    "b": "back",
    "x": "fire",
    "y": "hint",
    "start": "pause",
    "back": "restart",
    "leftshoulder": "aim left",
    "rightshoulder": "aim right",
    "leftstick": "paths",
    "rightstick": "rewind",
}
# A stick must come back further than it went, or it would chatter at the threshold.
PRESS_AT, RELEASE_AT = 0.6, 0.4


class Gamepads:
    def __init__(
        self,
        press: Callable[[str], None],
        release: Callable[[str], None],
        unplugged: Callable[[], None],
    ) -> None:
        self._press, self._release, self._unplugged = press, release, unplugged
        self._down: set[tuple[str, str]] = set()

    def connect(self) -> None:
        # Discovery raises without /dev/input, and does not exist when headless.
        with suppress(OSError, AttributeError):
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self._open, on_disconnect=self.on_disconnect)
            for pad in self._manager.get_controllers():
                self._open(pad)

    def _open(self, pad: Any) -> None:
        with suppress(OSError, pyglet.input.DeviceException):
            pad.open()
            pad.push_handlers(self)

    def on_disconnect(self, pad: Any) -> None:
        self._down.clear()
        self._unplugged()

    def on_button_press(self, pad: Any, button: str) -> None:
        if button in BUTTONS:
            self._press(BUTTONS[button])

    def on_button_release(self, pad: Any, button: str) -> None:
        if button in BUTTONS:
            self._release(BUTTONS[button])

    def on_dpad_motion(self, pad: Any, vector: tuple[float, float]) -> None:
        self._tilt("dpad", *vector)

    def on_stick_motion(self, pad: Any, stick: str, vector: tuple[float, float]) -> None:
        if stick == "leftstick":
            self._tilt(stick, *vector)

    def _tilt(self, source: str, x: float, y: float) -> None:
        for control, amount in (("left", -x), ("right", x), ("down", -y), ("up", y)):
            if (source, control) in self._down and amount < RELEASE_AT:
                self._down.remove((source, control))
                self._release(control)
            elif (source, control) not in self._down and amount > PRESS_AT:
                self._down.add((source, control))
                self._press(control)
