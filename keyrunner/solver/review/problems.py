"""What a review has to say."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from keyrunner.core.grid import Grid, Point

MOST_NAMED = 4  # positions in a message


class Severity(StrEnum):
    ERROR = "error"  # fails `check`
    WARNING = "warning"


class Problem(NamedTuple):
    kind: str
    severity: Severity
    message: str
    positions: tuple[Point, ...] = ()


def error(kind: str, message: str, grid: Grid, cells: Iterable[int] = ()) -> Problem:
    """`{at}` in the message stands for the cells' positions."""
    positions = tuple(map(grid.point, sorted(cells)))
    return Problem(kind, Severity.ERROR, message.replace("{at}", listed(positions)), positions)


def warning(kind: str, message: str, grid: Grid, cells: Iterable[int] = ()) -> Problem:
    return error(kind, message, grid, cells)._replace(severity=Severity.WARNING)


def listed(positions: tuple[Point, ...]) -> str:
    words = [f"{x},{y}" for x, y in positions[:MOST_NAMED]]
    if len(positions) > MOST_NAMED:
        words.append(f"{len(positions) - MOST_NAMED} more")
    return " and ".join(filter(None, ["; ".join(words[:-1]), *words[-1:]]))
