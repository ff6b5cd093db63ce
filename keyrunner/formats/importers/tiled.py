"""Maps from the Tiled editor. A tile's `tile` property or its class names one of ours."""

from collections.abc import Iterable, Iterator
from math import ceil, cos, floor, radians, sin
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError
from pytiled_parser import Layer, LayerGroup, ObjectLayer, OrderedPair, TiledMap, TileLayer
from pytiled_parser.tiled_object import TiledObject

from keyrunner.core.grid import DIRECTIONS, Point
from keyrunner.core.level import Level
from keyrunner.core.tiles import FLOOR, TILES, Stack, Tile
from keyrunner.core.triggers.conditions import at_door, plates_covered
from keyrunner.formats.document import identifier
from keyrunner.formats.faults import BadInput, Fault, quoted
from keyrunner.formats.fields import LevelFields
from keyrunner.formats.importers.common import make_level, size_problem, tiles_named
from keyrunner.formats.importers.tiled_file import MAX_TILES, parse_tiled
from keyrunner.formats.levels import SIMPLE_FIELDS

# The top bits of a tile's number say how it is flipped.
FLIP_X, FLIP_Y, FLIP_DIAGONAL, NUMBER = 1 << 31, 1 << 30, 1 << 29, (1 << 28) - 1
GOALS = {goal.name: goal for goal in (at_door, plates_covered)}


class Mark(NamedTuple):
    """What a layer puts on a cell. Hashable, so that each kind is worked out once."""

    gid: int
    name: str
    layer_name: str
    quarters: int = 0


def read_tiled(path: Path) -> Level:
    tiled = parse_tiled(path)
    try:
        if tiled.orientation != "orthogonal":
            raise ValueError(f"the map is {tiled.orientation}; only orthogonal maps can be read")
        stacks, fields = _stacks(tiled, path), _fields(tiled)
    except BadInput:
        raise
    except ValueError as error:
        raise BadInput(Fault(path, str(error))) from None
    except (TypeError, AttributeError, ArithmeticError) as error:
        # The parser passes a JSON map's values on unchecked.
        raise BadInput(Fault(path, f"is not a map as Tiled saves it ({error})")) from None
    return make_level(path, stacks, "place one tile or object of class 'runner'", **fields)


def _stacks(tiled: TiledMap, path: Path) -> list[list[Stack]]:
    stacks: dict[Point, Stack] = {}
    meanings: dict[Mark, list[Tile]] = {}
    faults = []
    for count, ((x, y), mark, layer) in enumerate(_marks(tiled, tiled.layers)):
        if count > MAX_TILES:
            raise ValueError(f"the map holds more than the limit of {MAX_TILES:,} tiles")
        where = f"at {x},{y} of layer {quoted(str(layer.name))}"
        if not (tiled.infinite or (0 <= x < tiled.map_size[0] and 0 <= y < tiled.map_size[1])):
            raise ValueError(f"{where}: this is off the map; move it or resize the map")
        if mark not in meanings:
            try:
                meanings[mark] = _meaning(tiled, mark)
            except ValueError as error:
                meanings[mark] = []
                faults.append(Fault(path, f"{where}: {error}"))
        stacks[x, y] = Stack.of(*stacks.get((x, y), Stack()).tiles, *meanings[mark])
    if faults:
        raise BadInput(*faults)
    columns, rows = range(int(tiled.map_size[0])), range(int(tiled.map_size[1]))
    if tiled.infinite and stacks:
        columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*stacks, strict=True))
    if problem := size_problem(len(columns), len(rows)):
        raise ValueError(problem)
    return [[stacks.get((x, y), Stack()) for x in columns] for y in rows]


def _marks(tiled: TiledMap, layers: Iterable[Layer]) -> Iterator[tuple[Point, Mark, Layer]]:
    """From the bottom layer up. Hidden layers count: that is where maps keep their collisions."""
    for layer in layers:
        if (layer_name := _label(layer)) == "decoration":
            continue
        if isinstance(layer, LayerGroup):
            yield from _marks(tiled, layer.layers or ())
        elif isinstance(layer, TileLayer):
            chunks = [(chunk.coordinates, chunk.data) for chunk in layer.chunks or ()]
            for (left, top), rows in chunks or [(OrderedPair(0, 0), layer.data or [])]:
                for y, row in enumerate(rows, int(top)):
                    for x, gid in enumerate(row, int(left)):
                        if gid:
                            yield (x, y), Mark(gid, "", layer_name), layer
        elif isinstance(layer, ObjectLayer):
            for thing in layer.tiled_objects:
                if hasattr(thing, "text"):
                    continue
                gid = getattr(thing, "gid", 0)
                name = _label(thing) or ("" if gid or layer_name else thing.name)
                mark = Mark(gid, name, layer_name, round(thing.rotation / 90))
                yield from ((point, mark, layer) for point in _covered(tiled, thing))


def _covered(tiled: TiledMap, thing: TiledObject) -> Iterator[Point]:
    """The cells whose middles an object covers, or else the cell of its own middle."""
    width, height = thing.size
    height *= -1 if hasattr(thing, "gid") else 1  # a tile object stands on its position
    angle = radians(round(thing.rotation / 90) * 90)
    reach = width * cos(angle) - height * sin(angle), width * sin(angle) + height * cos(angle)
    spans = []
    for start, length, side in zip(thing.coordinates, reach, tiled.tile_size, strict=True):
        low, high = sorted((start / side, (start + length) / side))
        middle = floor((low + high) / 2)
        spans.append(range(ceil(low - 0.5), ceil(high - 0.5)) or range(middle, middle + 1))
    return ((x, y) for y in spans[1] for x in spans[0])


def _label(thing: Any) -> str:
    properties = {identifier(name): value for name, value in (thing.properties or {}).items()}
    return str(properties.get("tile") or thing.class_ or "").strip().lower()


def _meaning(tiled: TiledMap, mark: Mark) -> list[Tile]:
    name, what = mark.name, "an object"
    number = mark.gid & NUMBER
    if not name and (first := max((n for n in tiled.tilesets if n <= number), default=0)):
        tileset = tiled.tilesets[first]
        what = f"tile {number - first} of tileset {quoted(tileset.name)}"
        if tile := (tileset.tiles or {}).get(number - first):
            name = _label(tile)
    if not (name := name or mark.layer_name):
        raise ValueError(
            f"{what} has no class; set its class to one of our tiles, such as 'wall', "
            "or its layer's class to 'decoration'"
        )
    tiles = [] if name == "decoration" else tiles_named(name)
    return [_turned(tile, mark) for tile in tiles if tile is not FLOOR]


def _turned(tile: Tile, mark: Mark) -> Tile:
    """A tile whose name ends in a direction turns as Tiled draws it."""
    family, _, word = tile.name.rpartition(" ")
    if (way := next((way for way in DIRECTIONS if way.word == word), None)) is None:
        return tile
    dx, dy = way.offset[:: -1 if mark.gid & FLIP_DIAGONAL else 1]
    flipped = (-dx if mark.gid & FLIP_X else dx, -dy if mark.gid & FLIP_Y else dy)
    way = next(way for way in DIRECTIONS if way.offset == flipped).turned(mark.quarters)
    if f"{family} {way.word}" not in TILES:
        raise ValueError(f"a {family} cannot be turned to face {way.word}; flip it instead")
    return TILES[f"{family} {way.word}"]


def _fields(tiled: TiledMap) -> dict[str, Any]:
    """The map's properties that are named like a level's fields. Others are for other programs."""
    given = {identifier(name): str(value) for name, value in (tiled.properties or {}).items()}
    simple = {name: value.strip() for name, value in given.items() if name in SIMPLE_FIELDS}
    try:
        values = LevelFields.model_validate(simple)
    except ValidationError as error:
        problem = error.errors()[0]
        raise ValueError(f"the map's property '{problem['loc'][0]}': {problem['msg']}") from None
    if values.max_energy is not None and values.energy > values.max_energy:
        raise ValueError("the map's property 'energy' is more than its 'max_energy'")
    goal = identifier(given.get("goal", at_door.name))
    if goal not in GOALS:
        raise ValueError(f"the map's property 'goal' must be {' or '.join(GOALS)}")
    return {"wrap": False, "goal": GOALS[goal], **{name: getattr(values, name) for name in simple}}
