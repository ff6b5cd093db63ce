"""Asks for a line of text."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pyglet.window import key

from keyrunner.animation.colours import EDGE, GOLD, NIGHT
from keyrunner.ui.drawing.canvas import Canvas, Rect
from keyrunner.ui.drawing.lettering import text_width
from keyrunner.ui.editor.repeat import Repeat
from keyrunner.ui.menu import Dialog, Item

if TYPE_CHECKING:
    from keyrunner.ui.app import App


class Prompt(Dialog):
    """It opens with its text selected, so typing replaces it and an arrow keeps it."""

    body_height = 24

    def __init__(
        self,
        app: App,
        title: str,
        value: str,
        done: Callable[[str], object],
        text: str = "",
        longest: int = 200,
    ) -> None:
        items = [Item("OK", lambda: done(self.value.strip())), Item("Cancel")]
        super().__init__(app, title, items, text)
        self.width = 320
        self.value, self._longest = value, longest
        self._start, self._caret = 0, len(value)  # the selection lies between them
        self._repeat = Repeat()

    def key(self, symbol: int, modifiers: int) -> bool:
        steps = {key.LEFT: -1, key.RIGHT: 1, key.HOME: -self._longest, key.END: self._longest}
        if symbol in steps:
            self._repeat.start(symbol, partial(self._move, steps[symbol]))
        elif symbol in (key.BACKSPACE, key.DELETE):
            self._repeat.start(symbol, partial(self._delete, symbol == key.DELETE))
        elif symbol == key.V and modifiers & key.MOD_ACCEL:
            self.type(self.app.get_clipboard_text())
        elif symbol == key.A and modifiers & key.MOD_ACCEL:
            self._start, self._caret = 0, len(self.value)
        elif symbol in (key.ENTER, key.NUM_ENTER):
            self.press("confirm")
        return symbol not in (key.ESCAPE, key.UP, key.DOWN)

    def key_up(self, symbol: int) -> None:
        self._repeat.stop(symbol)

    def lose_focus(self) -> None:
        self._repeat.stop()

    def update(self, frame_ms: int) -> None:
        self._repeat.update(frame_ms)

    def type(self, text: str) -> None:
        if text := "".join(filter(str.isprintable, text)):
            self.selected = 0  # so that Enter accepts it, wherever the mouse has wandered
            self._replace(text)

    def _replace(self, text: str) -> None:
        before, after = self.value[: self._start], self.value[self._caret :]
        before += text[: max(0, self._longest - len(before) - len(after))]
        self.value, self._start, self._caret = before + after, len(before), len(before)

    def _move(self, step: int) -> None:
        self._start = self._caret = max(0, min(self._caret + step, len(self.value)))

    def _delete(self, forward: bool) -> None:
        if self._start == self._caret:
            self._start, self._caret = max(0, self._start - (not forward)), self._caret + forward
        self._replace("")

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        field = area._replace(height=18)
        canvas.panel(field, NIGHT)
        first, room = max(0, self._caret - 100), field.width - 24
        while text_width(self.value[first : self._caret]) > room:
            first += 1
        start, caret = (text_width(self.value[first:at]) for at in (self._start, self._caret))
        x, y = field.x + 5, field.y + 3
        canvas.box((x + start, y, caret - start, 12), EDGE)
        canvas.text(self.value[first:], x, y, room=field.width - 10)
        if self.app.ms % 1000 < 600:
            canvas.box((x + caret, y, 1, 12), GOLD)
