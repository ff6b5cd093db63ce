"""The direction of the next shot, by keys or mouse, and its preview line."""

from math import atan2, tau

from keyrunner.animation.colours import GOLD, faded
from keyrunner.animation.figures import Figure, Spot, along, corners, dot
from keyrunner.animation.stage import Stage
from keyrunner.core.actions import AIMS
from keyrunner.core.mechanics.shots import trace

FIRST_REPEAT_MS, REPEAT_MS = 220, 30
MOST_DOTS = 200


class Aim:
    def __init__(self) -> None:
        self.aim = AIMS // 4
        self._turning = 0
        self._wait_ms = 0
        self.pointer: Spot | None = None  # on the canvas, while it is the mouse that aims

    def set(self, aim: int) -> None:
        self.aim, self.pointer = aim % AIMS, None

    def turn(self, step: int) -> None:
        """One notch now, and on round while the key is down. 0 stops."""
        if step:
            self.set(self.aim + step)
        self._turning, self._wait_ms = step, FIRST_REPEAT_MS

    def update(self, frame_ms: int, runner: Spot) -> None:
        if self.pointer:
            dx, dy = self.pointer[0] - runner[0], self.pointer[1] - runner[1]
            self.aim = round(atan2(dx, -dy) / tau * AIMS) % AIMS
        self._wait_ms -= frame_ms
        while self._turning and self._wait_ms <= 0:
            self.aim = (self.aim + self._turning) % AIMS
            self._wait_ms += REPEAT_MS

    def preview(self, stage: Stage, ms: int) -> list[Figure]:
        if not stage.state.energy or stage.state.outcome:
            return []
        flight = trace(stage.scenery.beat, self.aim)
        path = corners(stage.board.grid.point(stage.state.runner), flight)
        spots = zip(
            range(MOST_DOTS), along(path, 0.375, 0.5 + ms % 500 / 500 * 0.375), strict=False
        )
        return [*(dot(*spot, 1, faded(GOLD, 0.9)) for _, spot in spots), dot(*path[-1], 3, GOLD)]
