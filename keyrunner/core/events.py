"""What happened in a beat, for whoever asks. The rules never read these."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from keyrunner.core.grid import Direction
    from keyrunner.core.mechanics.shots import Flight
    from keyrunner.core.tiles import Tile


class How(Enum):
    WALK = auto()
    PUSH = auto()
    CARRY = auto()
    TELEPORT = auto()
    RISE = auto()
    FALL = auto()
    SLIDE = auto()
    PATROL = auto()


class Moved(NamedTuple):
    """Bodies that moved as one: for each, its tile, the cell it left and the cell it entered."""

    how: How
    moves: tuple[tuple[Tile, int, int], ...]


class Bumped(NamedTuple):
    direction: Direction


class Jumped(NamedTuple):
    cell: int


class Landed(NamedTuple):
    cell: int


class PickedUp(NamedTuple):
    cell: int
    tile: Tile


class Removed(NamedTuple):
    cell: int
    tile: Tile


class Changed(NamedTuple):
    cell: int
    old: Tile
    new: Tile


class Fired(NamedTuple):
    cell: int
    flight: Flight


class Sounded(NamedTuple):
    sound: str
    loop: bool


class Silenced(NamedTuple):
    sound: str


class Animated(NamedTuple):
    cell: int
    animation: str


class Said(NamedTuple):
    text: str


Event = (
    Moved
    | Bumped
    | Jumped
    | Landed
    | PickedUp
    | Removed
    | Changed
    | Fired
    | Sounded
    | Silenced
    | Animated
    | Said
)
