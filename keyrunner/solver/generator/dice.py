"""Chance that is the same on every machine and in every version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Python promises to keep only `random()` as it is, not `choice` or `shuffle`."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(str(seed)).random  # as a number, -1 would be the same seed as 1

    def between(self, least: int, most: int) -> int:
        return least + int(self._random() * (most - least + 1))

    def one_in(self, count: int) -> bool:
        return self.between(1, count) == 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self._random())
