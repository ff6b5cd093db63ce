"""What a level is asked to be."""

from enum import StrEnum
from typing import NamedTuple


class Mechanic(StrEnum):
    WRAP = "wrap"
    PADS = "pads"
    BELTS = "belts"
    LOCKS = "locks"
    PLATES = "plates"
    CRATES = "crates"
    SHOTS = "shots"
    ENEMIES = "enemies"
    GRAVITY = "gravity"


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class CannotGenerate(ValueError):
    """No level fits what was asked. The message says what to change."""


class Misfit(Exception):
    """This attempt has come to nothing; another may not."""


class Brief(NamedTuple):
    width: int
    height: int
    mechanics: tuple[Mechanic, ...]
    difficulty: Difficulty
    length: int  # roughly, the rooms or obstacles on her way
