"""Builds levels until the solver proves one beatable, with its par in the band."""

from collections.abc import Iterable
from dataclasses import replace
from math import isqrt
from typing import NamedTuple

from keyrunner.core.level import Level
from keyrunner.core.rules import Rules
from keyrunner.solver.generator.brief import Brief, CannotGenerate, Difficulty, Mechanic, Misfit
from keyrunner.solver.generator.dice import Dice
from keyrunner.solver.generator.names import choose_name
from keyrunner.solver.generator.side_view import build_side_view
from keyrunner.solver.generator.sketch import Sketch
from keyrunner.solver.generator.top_view import TopView
from keyrunner.solver.review.lints import lints
from keyrunner.solver.solving import solve

WIDTH, HEIGHT = 25, 16
LEAST_SIDE, MOST_SIDE = 7, 64
ATTEMPTS = 400
STATES_A_CELL = 30  # a level that needs a longer search is given up
THEMES = ("moss", "foundry", "frost", "ember", "dusk")


class Grade(NamedTuple):
    """What a difficulty means at the usual size."""

    par: tuple[int, int]
    mechanics: int  # how many it chooses
    choice: int  # from the first so many of `Mechanic`


GRADES = {
    Difficulty.EASY: Grade((30, 64), 2, 4),
    Difficulty.NORMAL: Grade((65, 104), 3, 6),
    Difficulty.HARD: Grade((105, 180), 4, 8),
}
BEATS_A_ROOM = 15


def generate(
    seed: int | str,
    *,
    width: int = WIDTH,
    height: int = HEIGHT,
    difficulty: str = Difficulty.NORMAL,
    mechanics: Iterable[str] | None = None,
    par: tuple[int, int] | None = None,
) -> Level:
    """A new level, the same for the same arguments everywhere, or else `CannotGenerate`.

    `par` is the least and the most beats. It and `mechanics` otherwise follow the difficulty.
    """
    if not LEAST_SIDE <= min(width, height) <= max(width, height) <= MOST_SIDE:
        raise CannotGenerate(f"each side must be from {LEAST_SIDE} to {MOST_SIDE} tiles")
    dice, difficulty = Dice(seed), Difficulty(difficulty)
    least, most = par or usual_par(difficulty, width, height)
    if mechanics is None:
        mechanics = _usual_mechanics(GRADES[difficulty], width * height, dice)
    asked = set(map(Mechanic, mechanics))
    if asked >= {Mechanic.GRAVITY, Mechanic.WRAP}:
        raise CannotGenerate("a generated side view does not wrap; leave out gravity or wrap")
    scale = isqrt(100 * width * height // (WIDTH * HEIGHT))  # in tenths
    length = max(2, min((least + most) // 2 // BEATS_A_ROOM, scale))
    brief = Brief(width, height, tuple(m for m in Mechanic if m in asked), difficulty, length)
    name, theme = choose_name(brief.mechanics, dice), dice.pick(THEMES)
    for attempt in range(ATTEMPTS if least <= most else 0):
        try:
            level, beats = _attempt(brief, Dice(f"{seed}/{attempt}"))
        except Misfit:
            continue
        if least <= beats <= most:
            return replace(level, name=name, theme=theme, par=beats)
        length = brief.length + (1 if beats < least else -1)
        brief = brief._replace(length=max(1, min(length, 2 * scale)))
    raise CannotGenerate(
        f"no {width} x {height} level with {', '.join(brief.mechanics) or 'no mechanics'} came out "
        f"with a par from {least} to {most}; change the size, the par or the mechanics"
    )


def usual_par(difficulty: Difficulty, width: int, height: int) -> tuple[int, int]:
    """The band grows with the board's side."""
    percent = isqrt(10_000 * width * height // (WIDTH * HEIGHT))
    least, most = GRADES[difficulty].par
    return least * percent // 100, most * percent // 100


def _usual_mechanics(grade: Grade, cells: int, dice: Dice) -> list[Mechanic]:
    return dice.shuffled(list(Mechanic)[: grade.choice])[
        : min(grade.mechanics, max(1, cells // 60))
    ]


def _attempt(brief: Brief, dice: Dice) -> tuple[Level, int]:
    sketch = Sketch(brief, dice)
    if Mechanic.GRAVITY in brief.mechanics:
        build_side_view(sketch)
    else:
        TopView(sketch).build()
    rules = Rules(sketch.level())
    if any(lints(rules.board)):
        raise Misfit
    limit = STATES_A_CELL * max(brief.width * brief.height, WIDTH * HEIGHT)
    beats = solve(rules, time_limit=None, max_states=limit).beats
    if beats is None:
        raise Misfit
    return rules.level, beats
