"""The levels of Endless mode."""

from dataclasses import replace

from keyrunner.core.level import Level
from keyrunner.solver.generator.brief import CannotGenerate, Difficulty, Mechanic
from keyrunner.solver.generator.dice import Dice
from keyrunner.solver.generator.generating import HEIGHT, THEMES, WIDTH, generate

LEVELS_A_DIFFICULTY = 5
LEVELS_A_THEME = 2
SIDE_VIEW_EVERY = 6
NEW_MECHANICS = [Mechanic.LOCKS, Mechanic.PADS, Mechanic.BELTS, Mechanic.WRAP, Mechanic.PLATES]
NEW_MECHANICS += [Mechanic.CRATES, Mechanic.ENEMIES, Mechanic.SHOTS]


def endless_level(seed: int, number: int) -> Level:
    """Level `number` of a run, from 0. Boards grow, pars rise and mechanics join in one by one."""
    dice = Dice(f"{seed}#{number}")
    difficulty = list(Difficulty)[min(number // LEVELS_A_DIFFICULTY, len(Difficulty) - 1)]
    known = NEW_MECHANICS[: 2 + number * 2 // 3]
    mechanics = dice.shuffled(known)[: min(1 + (number + 2) // 4, 4)]
    width, height = min(15 + 2 * number, WIDTH), min(11 + number, HEIGHT)
    least = min(18 + 5 * number, 100)
    par: tuple[int, int] | None = least, least + 12 + least // 3
    if number % SIDE_VIEW_EVERY == SIDE_VIEW_EVERY - 1:
        mechanics, par = [Mechanic.GRAVITY, *(m for m in mechanics if m is not Mechanic.WRAP)], None
    try:
        level = generate(
            f"{seed}#{number}",
            width=width,
            height=height,
            difficulty=difficulty,
            mechanics=mechanics,
            par=par,
        )
    except CannotGenerate:
        level = generate(f"{seed}#{number}", mechanics=[Mechanic.BELTS], par=(1, 999))
    return replace(level, theme=THEMES[(seed + number // LEVELS_A_THEME) % len(THEMES)])
