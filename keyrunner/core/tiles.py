"""Every tile, defined once. The loader, the art and the rules all go by this table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from keyrunner.core.grid import DIRECTIONS, LEFT, RIGHT, Direction

if TYPE_CHECKING:
    from keyrunner.core.beat import Beat


class Layer(IntEnum):
    GROUND = 0
    ITEM = 1
    BODY = 2  # moves, and never shares its cell with another body


@dataclass(frozen=True, eq=False, repr=False)
class Tile:
    name: str
    char: str = ""  # what a written map calls it; without one, it only arises in play
    layer: Layer = Layer.GROUND
    sprite: str = ""  # its animation, if that is not called by its name
    solid: bool = False  # a wall to bodies, belts and shots
    deadly: bool = False
    mirror: bool = False
    belt: Direction | None = None
    ramp: Direction | None = None  # the way it rises
    patrol: Direction | None = None
    pad: int = 0
    on_enter: Callable[[Beat, int], None] | None = None  # any body; compare with `beat.runner`
    on_leave: Callable[[Beat, int], None] | None = None
    on_shot: Callable[[Beat, int], None] | None = None

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __reduce_ex__(self, protocol: Any) -> Any:
        # Tiles are compared by identity, which must survive the trip to a solver's process.
        if TILES.get(self.name) is self:
            return _named, (self.name,)
        return super().__reduce_ex__(protocol)


def _named(name: str) -> Tile:
    return TILES[name]


def _pick_up(beat: Beat, cell: int) -> None:
    if cell == beat.runner:
        beat.pick_up(cell)
        beat.held |= {cell}


def _unlock(beat: Beat, cell: int) -> None:
    if cell == beat.runner:
        _pick_up(beat, cell)
        for lock in beat.board.cells(LOCKS[beat.board.items[cell]].name):
            beat.change(lock, FLOOR)


def _charge(beat: Beat, cell: int) -> None:
    if cell == beat.runner and beat.energy < beat.board.level.energy_limit:
        beat.pick_up(cell)
        beat.energy += 1


def _teleport(beat: Beat, cell: int) -> None:
    if cell in beat.board.pad_exits and cell not in beat.slabs:
        beat.teleport(cell, beat.board.pad_exits[cell])


def _light(beat: Beat, cell: int) -> None:
    beat.change(cell, LIT_TARGET)


FLOOR = Tile("floor", ".")
WALL = Tile("wall", "#", solid=True)
DOOR = Tile("door", "D")
PLATE = Tile("plate", "_")
BELTS = tuple(Tile(f"belt {way.word}", "^>v<"[way], belt=way) for way in DIRECTIONS)
STOPPED_BELTS = tuple(Tile(f"stopped belt {way.word}", "nesw"[way]) for way in DIRECTIONS)
PADS = tuple(Tile(f"pad {n}", str(n), pad=n, on_enter=_teleport) for n in range(1, 10))
GATE = Tile("gate", "H", solid=True)
OPEN_GATE = Tile("open gate", "h")
CLOSING_GATE = Tile("closing gate", sprite="open gate")  # waits for its cell to be clear
SPIKES = Tile("spikes", "x", deadly=True)
MIRROR = Tile("mirror", "M", solid=True, mirror=True)
TARGET = Tile("target", "T", solid=True, on_shot=_light)
LIT_TARGET = Tile("lit target", solid=True)
RAMPS = (
    Tile("ramp right", "/", solid=True, ramp=RIGHT),
    Tile("ramp left", "\\", solid=True, ramp=LEFT),
)

KEY = Tile("key", "k", Layer.ITEM, on_enter=_pick_up)
LOCKS = {
    Tile(f"{colour} key", colour[0], Layer.ITEM, on_enter=_unlock): Tile(
        f"{colour} lock", colour[0].upper(), solid=True
    )
    for colour in ("red", "green", "blue")
}
SPARK = Tile("spark", "+", Layer.ITEM, on_enter=_charge)
BATTERY = Tile("battery", "Y", Layer.ITEM)  # does whatever a trigger says

RUNNER = Tile("runner", "@", Layer.BODY, sprite="runner idle down")
CRATE = Tile("crate", "$", Layer.BODY)
SLAB = Tile("slab", "S", Layer.BODY)
ENEMIES = tuple(
    Tile(f"enemy {way.word}", "A)W("[way], Layer.BODY, patrol=way) for way in DIRECTIONS
)

TILES = {
    tile.name: tile
    for tile in (
        *(FLOOR, WALL, RUNNER, KEY, DOOR, *BELTS, *PADS, CRATE, PLATE, *LOCKS, *LOCKS.values()),
        *(GATE, OPEN_GATE, CLOSING_GATE, SLAB, *STOPPED_BELTS, SPARK, BATTERY),
        *(MIRROR, TARGET, LIT_TARGET, SPIKES, *RAMPS, *ENEMIES),
    )
}


class Stack(NamedTuple):
    """What a map draws on one cell: a tile a layer."""

    ground: Tile = FLOOR
    item: Tile | None = None
    body: Tile | None = None

    @classmethod
    def of(cls, *tiles: Tile) -> Stack:
        """Where two tiles share a layer, the later one stays."""
        return cls(**{tile.layer.name.lower(): tile for tile in tiles})

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """From the bottom up, without the floor under other things."""
        return tuple(tile for tile in self if tile and tile is not FLOOR) or (FLOOR,)


# The characters that need no legend. The set is closed, so that no legend ever collides with it.
BUILT_IN = {
    **{t.char: Stack.of(t) for t in (FLOOR, WALL, RUNNER, KEY, DOOR, *BELTS, *PADS, CRATE, PLATE)},
    "*": Stack.of(PLATE, CRATE),
}
