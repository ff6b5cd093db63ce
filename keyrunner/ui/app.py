"""The window: a stack of screens, and the services they share."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import arcade
from pyglet.window import key

from keyrunner.animation.colours import GOLD, NIGHT, faded
from keyrunner.play.records import Records
from keyrunner.solver.worker import Worker
from keyrunner.ui.controls import control_of, key_label
from keyrunner.ui.drawing.canvas import CENTRE, LEAST_HEIGHT, LEAST_WIDTH, Canvas, Rect
from keyrunner.ui.drawing.lettering import LINE, wrapped_lines
from keyrunner.ui.gamepad import Gamepads
from keyrunner.ui.screen import Screen
from keyrunner.ui.sounds import Sounds

SIZE = 1280, 880  # a 25 x 16 board at three times its size, and the lines above and below it
FADE_MS = 160
NOTICE_MS = 7000


class App(arcade.Window):
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.screens: list[Screen] = []
        display_width, display_height = arcade.get_display_size()
        width, height = size or (min(SIZE[0], display_width), min(SIZE[1], display_height - 60))
        # Antialiasing costs 11 ms a frame in software, and changes no pixel of a tile map.
        super().__init__(width, height, "Keyrunner", resizable=True, antialiasing=False)
        self.set_minimum_size(LEAST_WIDTH, LEAST_HEIGHT)
        self.surface = Canvas(self.ctx)  # not `canvas`, which is pyglet's
        self.records = Records()
        self.settings = self.records.settings()
        self.sounds = Sounds(self.settings.volume)
        self.gamepads = Gamepads(self.press, self.release, self.on_deactivate)
        self.ms = 0  # since the window opened
        self.record_to: Path | None = None
        self.modifiers = 0  # at the last key or click
        self._spare_ms = 0.0
        self._fade_ends = self._notice_ends = 0
        self._notice = ""
        self._cursor_hidden = False
        self._mouse_moved_at = -NOTICE_MS
        self._made_fullscreen = False
        self._fullscreen_key: int | None = None
        arcade.schedule_once(lambda _: self.gamepads.connect(), 0.3)

    @cached_property
    def worker(self) -> Worker:
        return Worker()

    @property
    def top(self) -> Screen:
        return self.screens[-1] if self.screens else Screen(self)

    def push(self, screen: Screen) -> None:
        self._restack([*self.screens, screen])

    def pop(self, count: int = 1) -> None:
        """Closes the window with the last screen."""
        self._restack(self.screens[: len(self.screens) - count])

    def swap(self, screen: Screen, count: int = 1) -> None:
        self._restack([*self.screens[: len(self.screens) - count], screen])

    def _restack(self, screens: list[Screen]) -> None:
        shown = self._shown()[:1]
        self.top.leave()
        for screen in reversed(self.screens):
            if screen not in screens:
                screen.close()
        self.screens = screens
        if not screens:
            self.close()
            return
        if shown and shown != self._shown()[:1] and not self.settings.reduced_motion:
            self._fade_ends = self.ms + FADE_MS
        self.top.enter()

    def _shown(self) -> list[Screen]:
        solid = [screen for screen in self.screens if not screen.overlay][-1:]
        return [*solid, self.top] if self.top.overlay else solid

    def notify(self, text: str) -> None:
        """Show a sentence for a few seconds, whatever the screen."""
        self._notice, self._notice_ends = text, self.ms + NOTICE_MS

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.records.save_settings(self.settings)
        self.sounds.volume = self.settings.volume

    def _remake_window(self) -> None:
        """Between frames: inside a key's event, X11 would take that key to be down for good."""
        self._made_fullscreen = self.settings.fullscreen
        self.set_fullscreen(self.settings.fullscreen)
        self.on_deactivate()  # releases are lost with the old window

    def key_label(self, control: str) -> str:
        return key_label(control, self.settings.keys)

    def press(self, control: str) -> None:
        self.top.press(control)

    def release(self, control: str) -> None:
        self.top.release(control)

    def _dispatch_frame(self, delta_time: float) -> None:
        # arcade's own skips the drawing of an early frame, and runs a backlog after a stall.
        self.on_update(delta_time)
        if not self.closed:
            self.draw(delta_time)

    def on_update(self, delta_time: float) -> None:
        frame_ms, self._spare_ms = divmod(delta_time * 1000 + self._spare_ms, 1)
        self.ms += int(frame_ms)
        if self._made_fullscreen != self.settings.fullscreen:
            self._remake_window()
        if notice := self.records.take_notice():
            self.notify(notice)
        hide = self.top.hides_cursor or (self.fullscreen and self.ms > self._mouse_moved_at + 1500)
        if hide != self._cursor_hidden:
            self._cursor_hidden = hide
            self.set_mouse_visible(not hide)
        self.top.update(int(frame_ms))

    def on_draw(self) -> None:
        canvas = self.surface
        canvas.resize(*(max(1, side) for side in self.get_framebuffer_size()))
        self.clear(NIGHT)
        self.ctx.enable(self.ctx.BLEND)
        for screen in self._shown():
            screen.draw(canvas)
        if self.ms < self._fade_ends:
            canvas.box(canvas.bounds.inset(-1), faded(NIGHT, (self._fade_ends - self.ms) / FADE_MS))
        if self.ms < self._notice_ends:
            height = LINE * min(len(wrapped_lines(self._notice, 360)), 8) + 8
            rect = Rect(canvas.bounds.middle - 188, 26, 376, height)
            canvas.panel(rect, edge=GOLD)
            canvas.paragraph(self._notice, rect.inset(8, 4), align=CENTRE)
        canvas.flush()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.modifiers = modifiers
        if symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self._fullscreen_key = symbol  # on its release, or holding it would flicker
        elif not self.top.key(symbol, modifiers):
            self._as_control(symbol, self.press)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol == self._fullscreen_key:
            self._fullscreen_key = None
            self.change_settings(fullscreen=not self.settings.fullscreen)
        self.top.key_up(symbol)
        self._as_control(symbol, self.release)

    def _as_control(self, symbol: int, send: Callable[[str], None]) -> None:
        if control := control_of(symbol, self.settings.keys):
            send(control)

    def on_text(self, text: str) -> None:
        self.top.type(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._mouse_moved_at = self.ms
        self.top.point(*self._on_canvas(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.modifiers = modifiers
        self.top.click(*self._on_canvas(x, y), button)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._mouse_moved_at = self.ms
        self.top.drag(*self._on_canvas(x, y), buttons)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.top.unclick(*self._on_canvas(x, y), button)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.top.scroll(*self._on_canvas(x, y), scroll_y)

    def _on_canvas(self, x: float, y: float) -> tuple[float, float]:
        scale = self.surface.real_size[0] / max(self.width, 1) / self.surface.unit
        return x * scale, (self.height - y) * scale

    def on_deactivate(self) -> None:
        # No release follows, and X11 would swallow the next press of a key it thinks is down.
        getattr(self, "pressed_keys", set()).clear()
        self.top.lose_focus()

    def on_close(self) -> None:
        if all(screen.may_close() for screen in reversed(self.screens)):
            self.pop(len(self.screens))

    def close(self) -> None:
        if self.closed:
            return
        if "worker" in vars(self):
            self.worker.close()
        self.records.flush()
        super().close()
