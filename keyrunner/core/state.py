"""Everything that affects the future, and nothing else."""

from collections.abc import Hashable
from enum import IntEnum
from typing import NamedTuple

from keyrunner.core.grid import Direction
from keyrunner.core.tiles import Tile


class Outcome(IntEnum):
    PLAYING = 0
    WON = 1
    DEAD = 2


class Slab(NamedTuple):
    home: int  # where the map draws it, which is how triggers name it
    goal: int
    speed: int = 0  # tiles a second; 0 once it has arrived
    rest: int = 0  # tenths of a tile to go before its next step


class State(NamedTuple):
    """Immutable and hashable. Sets, not bitmasks: Python hashes big integers badly."""

    runner: int
    outcome: Outcome = Outcome.PLAYING
    crates: frozenset[int] = frozenset()
    held: frozenset[int] = frozenset()  # keys she has, by the cell they lay on
    gone: frozenset[int] = frozenset()  # items no longer on the board, held or not
    energy: int = 0
    tick: int = 0  # beats so far, modulo the longest rhythm in the level
    changes: frozenset[tuple[int, Tile]] = frozenset()  # ground that differs from the map
    enemies: frozenset[tuple[int, Direction]] = frozenset()
    slabs: frozenset[tuple[int, Slab]] = frozenset()
    air: frozenset[tuple[int, int]] = frozenset()  # beats of falling; below zero, of rising left
    memory: frozenset[Hashable] = frozenset()  # what triggers remember
    news: frozenset[tuple[str, int]] = frozenset()  # this beat's, so empty between beats

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON

    @property
    def dead(self) -> bool:
        return self.outcome is Outcome.DEAD
