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
LEAST_SIZE, MOST_SIDE = (9, 7), 64
ATTEMPTS = 300
STATES = 6000  # at the usual size; an attempt that needs more is given up
PATIENCE = 20  # for such attempts
THEMES = ("moss", "foundry", "frost", "ember", "dusk")


class Grade(NamedTuple):
    """What a difficulty means at the usual size."""

    par: tuple[int, int]
    mechanics: int  # how many it chooses
    choice: int  # from the first so many of `Mechanic`


GRADES = {
    Difficulty.EASY: Grade((30, 59), 2, 4),
    Difficulty.NORMAL: Grade((60, 94), 3, 6),
    Difficulty.HARD: Grade((95, 170), 4, 8),
}
BEATS_A_ROOM = 15
CELLS_A_MECHANIC = 60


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
    short, long = sorted((width, height))
    if short < LEAST_SIZE[1] or not LEAST_SIZE[0] <= long <= MOST_SIDE:
        raise CannotGenerate(f"the size must be from 9 x 7 to {MOST_SIDE} x {MOST_SIDE}")
    dice, difficulty = Dice(seed), Difficulty(difficulty)
    if mechanics is None:
        _, count, choice = GRADES[difficulty]
        count = min(count, par[1] // BEATS_A_ROOM - 1) if par else count
        mechanics = choose_mechanics(list(Mechanic)[:choice], count, width * height, dice)
    asked = set(map(Mechanic, mechanics))
    if asked >= {Mechanic.GRAVITY, Mechanic.WRAP}:
        raise CannotGenerate("a generated side view does not wrap; leave out gravity or wrap")
    brief = Brief(width, height, tuple(m for m in Mechanic if m in asked), difficulty, 0)
    least, most = par or _usual_par(brief)
    if level := _search(brief, range(least, most + 1), seed):
        return replace(level, name=choose_name(brief.mechanics, dice), theme=dice.pick(THEMES))
    raise CannotGenerate(
        f"no {width} x {height} level with {', '.join(brief.mechanics) or 'no mechanics'} came out "
        f"with a par from {least} to {most}; change the size, the par or the mechanics"
    )


def _search(brief: Brief, band: range, seed: int | str) -> Level | None:
    """After each miss, aim for a longer or a shorter way."""
    percent = _percent_of_usual_side(brief)
    longest = max(brief.fewest_rooms, percent // 7)
    length = (band.start + band.stop) // 2 // BEATS_A_ROOM * 100 // max(100, isqrt(100 * percent))
    brief = brief._replace(length=min(max(length, brief.fewest_rooms), longest))
    limit = STATES * max(100, percent) // 100 * (4 if Mechanic.GRAVITY in brief.mechanics else 1)
    patience = PATIENCE
    for attempt in range(ATTEMPTS if band else 0):
        try:
            rules = Rules(_build(brief, Dice(f"{seed}/{attempt}")))
        except Misfit:
            if brief.squeeze and attempt % 8 == 0:
                brief = brief._replace(length=brief.length + 1)
            continue
        if any(lints(rules.board)):
            continue
        found = solve(rules, time_limit=None, max_states=limit)
        if found.beats is None:
            brief, patience = brief._replace(frugal=True), patience - 1
            limit += limit // 8
            if not patience:
                break
        elif found.beats in band:
            return replace(rules.level, par=found.beats)
        else:
            length = brief.length + (1 if found.beats < band.start else -1)
            brief = brief._replace(length=max(brief.fewest_rooms - 13, min(length, longest)))
    return None


def _build(brief: Brief, dice: Dice) -> Level:
    sketch = Sketch(brief, dice)
    if Mechanic.GRAVITY in brief.mechanics:
        build_side_view(sketch)
    else:
        TopView(sketch).build()
    return sketch.level()


def _percent_of_usual_side(brief: Brief) -> int:
    return isqrt(10_000 * brief.width * brief.height // (WIDTH * HEIGHT))


def _usual_par(brief: Brief) -> tuple[int, int]:
    """The band grows with the board's side, and widens for small boards and many mechanics."""
    grade, percent = GRADES[brief.difficulty], _percent_of_usual_side(brief)
    least, most = grade.par
    most += BEATS_A_ROOM * max(0, len(brief.mechanics) - grade.mechanics)
    return least * min(percent, percent**2 // 100) // 100, most * percent // 100


def choose_mechanics(
    known: Iterable[Mechanic], most: int, cells: int, dice: Dice
) -> list[Mechanic]:
    choice = dice.shuffled(known)
    # Together, or in great halls, these have too many states to prove quickly.
    costly = [m for m in choice if m in (Mechanic.CRATES, Mechanic.ENEMIES)]
    left_out = costly if cells > 2 * WIDTH * HEIGHT else costly[1:]
    return [m for m in choice if m not in left_out][: max(1, min(most, cells // CELLS_A_MECHANIC))]
