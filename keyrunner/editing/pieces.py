"""A rectangle of a map, lifted to be moved, copied, flipped or turned."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from keyrunner.core.grid import DOWN, LEFT, RIGHT, UP, Direction, Point
from keyrunner.core.level import Level
from keyrunner.core.tiles import RUNNER, Stack
from keyrunner.editing.drawing import redraw, resize, stack_at
from keyrunner.editing.painting import facing, runners, way_of
from keyrunner.editing.shapes import Box

Cell = tuple[Stack, Point | None]  # with where it was lifted from; nowhere, for a copy


class Piece(NamedTuple):
    rows: list[list[Cell]]

    @classmethod
    def lift(cls, level: Level, box: Box) -> "Piece":
        return cls([[(stack_at(level, point), point) for point in row] for row in box.rows()])

    @property
    def size(self) -> Point:
        return len(self.rows[0]), len(self.rows)

    def copied(self) -> "Piece":
        return Piece([[(stack, None) for stack, _ in row] for row in self.rows])

    def turned(self) -> "Piece":
        """A quarter turn clockwise."""
        return _refaced(zip(*reversed(self.rows), strict=True), lambda way: way.turned(1))

    def flipped_across(self) -> "Piece":
        return _refaced(
            map(reversed, self.rows), lambda way: {LEFT: RIGHT, RIGHT: LEFT}.get(way, way)
        )

    def flipped_down(self) -> "Piece":
        return _refaced(reversed(self.rows), lambda way: {UP: DOWN, DOWN: UP}.get(way, way))


def _refaced(rows: Iterable[Iterable[Cell]], turn: Callable[[Direction], Direction]) -> Piece:
    @cache
    def refaced(stack: Stack) -> Stack:
        ways = ((tile, way_of(tile)) for tile in stack.tiles)
        return Stack.of(*(tile if way is None else facing(tile, turn(way)) for tile, way in ways))

    return Piece([[(refaced(stack), origin) for stack, origin in row] for row in rows])


def put(level: Level, piece: Piece, corner: Point) -> Level:
    """Leave floor where the piece came from. The board grows to hold it, or turns with it."""
    box, (width, height, _) = Box(*corner, *piece.size), level.grid
    cells = dict(zip(box.points(), (cell for row in piece.rows for cell in row), strict=True))
    origins = {point: origin for point, (_, origin) in cells.items() if origin}
    stacks = dict.fromkeys(origins.values(), Stack()) | {p: s for p, (s, _) in cells.items()}
    if any(point not in stacks for point in runners(level)):
        stacks |= {p: s._replace(body=None) for p, s in stacks.items() if s.body is RUNNER}
    right, bottom = box.x + box.width - width, box.y + box.height - height
    if right > 0 or bottom > 0:
        level = resize(level, right=max(0, right), bottom=max(0, bottom))
    level = redraw(level, stacks, origins)
    if len(origins) == width * height:
        return resize(level, right=min(0, right), bottom=min(0, bottom))
    return level
