"""What the runner can do in a beat. Every action is one character, so a run is a string."""

from enum import StrEnum

from keyrunner.core.grid import DOWN, LEFT, RIGHT, UP, Direction

BEAT_MS = 100
BEATS_A_SECOND = 1000 // BEAT_MS
AIMS = 64


class Action(StrEnum):
    UP = "U"
    RIGHT = "R"
    DOWN = "D"
    LEFT = "L"
    WAIT = "."
    LEAP_LEFT = "Q"
    LEAP_RIGHT = "E"


WALKS = (Action.UP, Action.RIGHT, Action.DOWN, Action.LEFT)
LEAPS = {LEFT: Action.LEAP_LEFT, RIGHT: Action.LEAP_RIGHT}
HEADINGS: dict[str, Direction] = {
    **dict(zip(WALKS, (UP, RIGHT, DOWN, LEFT), strict=True)),
    **{leap: direction for direction, leap in LEAPS.items()},
}

# ASCII has too few harmless characters for 64 aims, so they take a run of the Braille block.
SHOTS = tuple(chr(0x2840 + aim) for aim in range(AIMS))
SHOT_AIMS = {action: aim for aim, action in enumerate(SHOTS)}


def shot(aim: int) -> str:
    """The action that fires at `aim` 64ths of a turn clockwise from straight up."""
    return SHOTS[aim % AIMS]
