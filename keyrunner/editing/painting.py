"""Painting and erasing tiles."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise

from keyrunner.core.grid import DIRECTIONS, Direction, Point
from keyrunner.core.level import Level
from keyrunner.core.tiles import BELTS, CRATE, FLOOR, RUNNER, STOPPED_BELTS, TILES, Stack, Tile
from keyrunner.editing.drawing import Refused, redraw, stack_at

WAYS = {way.offset: way for way in DIRECTIONS}


def paint(level: Level, points: Sequence[Point], tile: Tile) -> Level:
    """There is one runner, so painting her moves her to the last point."""
    if tile is not RUNNER:
        return _change(level, {point: _with(stack_at(level, point), tile) for point in points})
    stacks = {point: stack_at(level, point)._replace(body=None) for point in runners(level)}
    return _change(level, stacks | {points[-1]: _with(stack_at(level, points[-1]), tile)})


def paint_path(level: Level, path: Sequence[Point], tile: Tile) -> Level:
    """Like `paint`, but belts follow the path, whose cells must each be beside the last."""
    if tile not in (*BELTS, *STOPPED_BELTS) or len(path) < 2:
        return paint(level, path, tile)
    ways = {a: WAYS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)}
    ways.setdefault(path[-1], ways[path[-2]])
    return _change(level, {p: _with(stack_at(level, p), facing(tile, w)) for p, w in ways.items()})


def erase(level: Level, points: Iterable[Point]) -> Level:
    """Take the top tile off each cell."""
    return _change(level, {p: Stack.of(*stack_at(level, p).tiles[:-1]) for p in points})


def runners(level: Level) -> list[Point]:
    chars = {char for char, stack in level.meanings.items() if stack.body is RUNNER}
    rows = ((y, row) for y, row in enumerate(level.rows) if any(char in row for char in chars))
    return [(x, y) for y, row in rows for x, char in enumerate(row) if char in chars]


def with_runner_at(level: Level, point: Point) -> Level:
    """For test play. She takes the place of a body there, but of no wall."""
    if stack_at(level, point).ground.solid:
        raise Refused("She cannot start there; point at an open cell.")
    stacks = {start: stack_at(level, start)._replace(body=None) for start in runners(level)}
    stacks[point] = stack_at(level, point)._replace(body=RUNNER)
    return redraw(level, stacks, {p: p for p in stacks if level.rows[p[1]][p[0]] != RUNNER.char})


def way_of(tile: Tile) -> Direction | None:
    """The way a tile faces, which is the last word of its name."""
    return next((way for way in DIRECTIONS if tile.name.endswith(f" {way.word}")), None)


def facing(tile: Tile, way: Direction) -> Tile:
    """The tile of its family that faces this way; itself if there is none."""
    return TILES.get(f"{tile.name.rpartition(' ')[0]} {way.word}", tile)


@cache
def _with(stack: Stack, tile: Tile) -> Stack:
    if tile is FLOOR or tile.solid:
        return Stack(tile)
    return Stack.of(*(each for each in stack.tiles if not each.solid), tile)


def _change(level: Level, stacks: Mapping[Point, Stack]) -> Level:
    changed = {point: stack for point, stack in stacks.items() if stack != stack_at(level, point)}
    same = {p: p for p, stack in changed.items() if _is_same_thing(stack_at(level, p), stack)}
    return redraw(level, changed, same) if changed else level


@cache
def _is_same_thing(old: Stack, new: Stack) -> bool:
    """A plate is still that plate when a crate is put on it, or taken off."""
    if old == Stack():
        return new.ground is FLOOR  # a character may mark a spot of bare floor
    lasting = set(old.tiles) - {CRATE, RUNNER} or set(old.tiles)
    return lasting <= set(new.tiles)
