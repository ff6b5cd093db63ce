"""The belt table, drawn on the board."""

from collections.abc import Iterable
from functools import cache

from keyrunner.animation.art import TILE
from keyrunner.animation.colours import DANGER, GOLD, NIGHT, TEXT
from keyrunner.animation.figures import Figure, dot
from keyrunner.core.beat import Beat
from keyrunner.core.grid import Direction

# Squares that make an arrow: pixels ahead of the cell's middle, pixels aside, and size.
ARROW = ((5, 0, 2), (4, -1, 2), (4, 1, 2), (3, -2, 2), (3, 2, 2), (3, 0, 2), (1, 0, 2), (-1, 0, 2))


def belt_arrows(beat: Beat, cells: Iterable[int]) -> list[Figure]:
    """An arrow to each belt's destination: gold if that is not where it points, red to stay."""
    figures = []
    for cell in cells:
        if (points := beat.ground(cell).belt) is not None:
            x, y = beat.board.grid.point(cell)
            side = beat.board.resolution(cell, beat.ground).side
            figures += [f._replace(x=x + f.x, y=y + f.y) for f in _arrow(side, side is points)]
    return figures


@cache
def _arrow(side: Direction | None, as_drawn: bool) -> list[Figure]:
    if side is None:
        return [dot(0, 0, 6, NIGHT), dot(0, 0, 4, DANGER)]
    dx, dy = side.offset
    return [
        dot((ahead * dx + aside * dy) / TILE, (ahead * dy + aside * dx) / TILE, size + rim, colour)
        for rim, colour in ((2, NIGHT), (0, TEXT if as_drawn else GOLD))
        for ahead, aside, size in ARROW
    ]
