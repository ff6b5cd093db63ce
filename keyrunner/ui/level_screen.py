"""Playing one level. By itself it is free play with undo; the modes build on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from keyrunner.animation.art import Art
from keyrunner.animation.colours import DANGER, DIM, GOLD, GOOD, TEXT
from keyrunner.core.actions import BEAT_MS, Action, shot
from keyrunner.core.level import Level
from keyrunner.core.rules import Rules
from keyrunner.play.advisor import Advisor
from keyrunner.play.session import LONGEST_FRAME_MS, Session
from keyrunner.solver import Verdict
from keyrunner.ui import hud
from keyrunner.ui.aiming import Aim
from keyrunner.ui.canvas import Canvas
from keyrunner.ui.guides import Guides
from keyrunner.ui.menu import Dialog, Item
from keyrunner.ui.screen import Screen
from keyrunner.ui.settings import SettingsScreen
from keyrunner.ui.show import Show

if TYPE_CHECKING:
    from keyrunner.ui.app import App

MOVES = {"up": Action.UP, "right": Action.RIGHT, "down": Action.DOWN, "left": Action.LEFT}
TURNS = {"aim left": -1, "aim right": 1}
ENDING_MS = 700  # to see how it ended
REWIND_MS = 50  # a beat


class LevelScreen(Screen):
    can_undo = True
    offers_hints = False
    number = ""  # shown before the level's name
    leave_label = "Leave"

    def __init__(self, app: App, level: Level, art: Art) -> None:
        super().__init__(app)
        self.level = level
        self.art = art
        self.session = Session(Rules(level))
        self.show = Show(app, self.session.rules.board, art)
        self.advisor = Advisor(app.worker, self.session)
        self.guides = Guides(self.show, self.session, self.advisor)
        self.aim = Aim()
        self.speed = 100  # the slowest that it has been played at
        self.was_patient = False
        self._spare = 0  # hundredths of a millisecond
        self._ended_at: int | None = None
        self._rewind_at: int | None = None

    @property
    def par(self) -> int | None:
        """As proved or, until then, as the level states it."""
        solution = self.advisor.solution
        return solution.beats if solution and solution.optimal else self.level.par

    def ended(self) -> None:
        """At the moment that she wins, dies or runs out of time."""

    def move_on(self) -> None:
        """A moment later."""
        if self.session.state.won:
            self.app.pop()

    def solved(self) -> None:
        """The advisor's `solution` has come in."""

    def ghost_moves(self) -> str | None:
        return None

    def pause_items(self) -> list[Item]:
        return []

    def enter(self) -> None:
        self.session.patient = self.can_undo and self.app.settings.patient
        self.show.stage.calm = self.app.settings.reduced_motion
        self.advisor.reset()
        self.guides.race(self.ghost_moves())

    def leave(self) -> None:
        self.session.forget_keys()
        self.aim.turn(0)
        self._rewind_at = None
        self.app.worker.cancel()
        self.app.sounds.stop_loops()

    def lose_focus(self) -> None:
        if self.session.started and not self.session.over:
            self.pause()
        else:
            self.leave()

    def pause(self) -> None:
        app = self.app
        items = [
            Item("Resume"),
            Item("Restart level", self.restart),
            *self.pause_items(),
            Item("Settings", lambda: app.push(SettingsScreen(app))),
            Item(self.leave_label, app.pop),
        ]
        app.push(Dialog(app, "Paused", items, cancel=0))

    def restart(self) -> None:
        self.session.restart()
        self._went_back()

    def undo(self) -> None:
        advice = self.advisor.advice
        if advice and advice.last_winnable is not None:
            self.session.rewind_to(advice.last_winnable)
        else:
            self.session.undo()
        self._went_back()

    def _went_back(self) -> None:
        self._ended_at = None
        self.show.cut_to(self.session.state)
        self.advisor.reset()
        self.guides.race(self.ghost_moves())
        self.app.sounds.play("undo")

    def press(self, control: str) -> None:
        session = self.session
        control = self._meaning(control)
        if session.state.won or session.timed_out:
            return
        if control in MOVES:
            session.press(MOVES[control])
        elif control in TURNS:
            self.aim.turn(TURNS[control])
        elif control == "fire" and session.state.energy:
            session.tap(shot(self.aim.aim))
        elif control in ("fire", "wait"):
            session.tap(Action.WAIT)
        elif control == "restart":
            self.restart()
        elif control == "hint":
            self.guides.ask_for_hint()
            self.app.sounds.play("hint")
        elif control == "paths":
            self.app.change_settings(show_paths=not self.app.settings.show_paths)
        elif control == "undo" and self.can_undo:
            self.undo()
        elif control == "rewind" and self.can_undo:
            self._rewind_at = self.show.ms
        elif control == "pause":
            self.pause()

    def release(self, control: str) -> None:
        control = self._meaning(control)
        if control in MOVES:
            self.session.release(MOVES[control])
        elif control in TURNS:
            self.aim.turn(0)
        elif control == "rewind":
            self._rewind_at = None

    def _meaning(self, control: str) -> str:
        """A gamepad's main buttons do here what they do in other games."""
        return {"confirm": "up" if self.level.gravity else "fire", "back": "undo"}.get(
            control, control
        )

    def point(self, x: float, y: float) -> None:
        runner_x, runner_y = self.show.runner_on_canvas()
        self.aim.point(x - runner_x, y - runner_y)

    def click(self, x: float, y: float, button: int) -> None:
        if y < hud.TOP:
            self.press("pause")
        elif self.session.state.energy:
            self.point(x, y)
            self.press("fire")

    def update(self, frame_ms: int) -> None:
        session, speed = self.session, self.app.settings.speed
        frame_ms = min(frame_ms, LONGEST_FRAME_MS)
        game_ms, self._spare = divmod(frame_ms * speed + self._spare, 100)
        self.show.ms += game_ms
        if self._rewind_at is not None and self.show.ms >= self._rewind_at and session.moves:
            self._rewind_at = self.show.ms + REWIND_MS
            session.rewind_to(max(0, len(session.moves) - 1))
            self._went_back()
        session.tick(game_ms)
        if session.started:
            self.speed = min(self.speed, speed)
            self.was_patient |= session.patient
        self.show.play(session.state, session.events)
        session.events.clear()
        self.aim.update(frame_ms)
        self.hides_cursor = self.app.fullscreen and not session.state.energy
        self._take_advice()
        if session.over and self._ended_at is None:
            self._ended_at = self.show.ms
            self.ended()
        elif self._ended_at is not None and self.show.ms > self._ended_at + ENDING_MS:
            self.move_on()

    def _take_advice(self) -> None:
        had_solution, hinted_aim = self.advisor.solution is not None, self.guides.hinted_aim()
        self.advisor.update()
        if self.advisor.solution and not had_solution:
            self.solved()
            self.guides.race(self.ghost_moves())
        self.guides.update()
        if (aim := self.guides.hinted_aim()) is not None and aim != hinted_aim:
            self.aim.aim = aim

    def draw(self, canvas: Canvas) -> None:
        show = self.show
        guides = self.guides.figures(self.app.settings.show_paths)
        show.draw(canvas, guides, self.aim.preview(show.stage, show.ms))
        hud.draw_bar(canvas, show.stage, self.number)
        self.draw_clock(canvas)
        self._draw_words(canvas)

    def draw_clock(self, canvas: Canvas) -> None:
        hud.draw_clock(canvas, BEAT_MS * len(self.session.moves), counting_down=False)

    def _draw_words(self, canvas: Canvas) -> None:
        key, advice = self.app.key_label, self.advisor.advice
        undo = f"{key('undo')} undo   " * self.can_undo
        keys = f"{undo}{key('restart')} restart   {key('hint')} hint   Esc pause"
        line, colour = (self.level.tip, TEXT) if self.level.tip else (keys, DIM)
        if self.show.message:
            line, colour = self.show.message, GOLD
        elif self.guides.hinting and not (advice and advice.moves) and not self.advisor.lost:
            unknown = advice and advice.verdict is Verdict.UNKNOWN
            line, colour = "No route found in time." if unknown else "Looking for a way…", GOOD
        elif self.offers_hints and self.advisor.wandering and not self.guides.hinting:
            line, colour = f"Lost? Press {key('hint')} to see the way.", GOOD
        solution, par = self.advisor.solution, self.par
        hud.draw_line(canvas, line, colour, f"par {hud.clock_text(BEAT_MS * par)}" if par else "")
        if self.advisor.lost or (self.session.state.dead and self.can_undo):
            way_out = f"{undo}{key('restart')} restart"
            text = f"No way to win from here.   {way_out}"
            if solution and solution.verdict is Verdict.IMPOSSIBLE:
                text = "This level cannot be won.   Esc for the menu"
            hud.draw_banner(canvas, text, DANGER, self.show.runner_on_canvas()[1])
