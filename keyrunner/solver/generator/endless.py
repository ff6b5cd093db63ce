"""The levels of Endless mode."""

from contextlib import suppress
from dataclasses import replace

from keyrunner.core.level import Level
from keyrunner.solver.generator.brief import HEIGHT, WIDTH, CannotGenerate, Difficulty, Mechanic
from keyrunner.solver.generator.dice import Dice
from keyrunner.solver.generator.generating import THEMES, choose_mechanics, generate

LEVELS_A_DIFFICULTY = 5
LEVELS_A_THEME = 2
SIDE_VIEW_EVERY = 6
MOST_MECHANICS = 4
IN_ORDER_OF_ARRIVAL = [
    Mechanic(name)
    for name in ("locks", "pads", "belts", "wrap", "plates", "crates", "enemies", "shots")
]


def endless_level(seed: int, number: int) -> Level:
    """Level `number` of a run, from 0. Boards grow, pars rise and mechanics join in one by one."""
    theme = THEMES[(seed + number // LEVELS_A_THEME) % len(THEMES)]
    return replace(_level(f"{seed}#{number}", number), theme=theme)


def _level(seed: str, number: int) -> Level:
    difficulty = list(Difficulty)[min(number // LEVELS_A_DIFFICULTY, len(Difficulty) - 1)]
    width, height = min(15 + 2 * number, WIDTH), min(11 + number, HEIGHT)
    known = IN_ORDER_OF_ARRIVAL[: 2 + number * 2 // 3]
    count = min(1 + (number + 2) // 4, MOST_MECHANICS)
    mechanics = choose_mechanics(known, count, width * height, Dice(seed))
    least = min(25 + 6 * number, 90)
    par: tuple[int, int] | None = least, least + 12 + least // 2
    if number % SIDE_VIEW_EVERY == SIDE_VIEW_EVERY - 1:
        # A side view has several times the states: two obstacles at most, and no enemies.
        others = [m for m in mechanics if m not in (Mechanic.WRAP, Mechanic.ENEMIES)]
        mechanics, par = [Mechanic.GRAVITY, *others[:2]], None
    with suppress(CannotGenerate):
        return generate(
            seed, width=width, height=height, difficulty=difficulty, mechanics=mechanics, par=par
        )
    return generate(seed, mechanics=[Mechanic.BELTS], par=(1, 999))  # a run must go on
