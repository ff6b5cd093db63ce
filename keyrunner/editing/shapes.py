"""The cells that each tool covers."""

from collections.abc import Callable
from typing import NamedTuple

from keyrunner.core.grid import DIRECTIONS, Grid, Point


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def between(cls, a: Point, b: Point) -> "Box":
        return cls(min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]) + 1, abs(a[1] - b[1]) + 1)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def rows(self) -> list[list[Point]]:
        columns = range(self.x, self.x + self.width)
        return [[(x, y) for x in columns] for y in range(self.y, self.y + self.height)]

    def points(self) -> list[Point]:
        return [point for row in self.rows() for point in row]


def line(start: Point, end: Point) -> list[Point]:
    """Each cell shares a side with the last, so that a belt along it is unbroken."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    points = [start]
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * abs(dy) < (2 * abs(y - start[1]) + 1) * abs(dx):
            x += 1 if dx > 0 else -1
        else:
            y += 1 if dy > 0 else -1
        points.append((x, y))
    return points


def outline(start: Point, end: Point) -> list[Point]:
    """Round a rectangle and back to the start; a flat one is just a line."""
    if start[0] == end[0] or start[1] == end[1]:
        return line(start, end)
    points = [start]
    for corner in ((end[0], start[1]), end, (start[0], end[1]), start):
        points += line(points[-1], corner)[1:]
    return points


def region(grid: Grid, start: Point, kind: Callable[[Point], object]) -> list[Point]:
    """The cells of the start's kind that join it, though not across an edge."""
    wanted, points, seen = kind(start), [start], {start}
    offsets = [way.offset for way in DIRECTIONS]
    for x, y in points:
        for dx, dy in offsets:
            point = x + dx, y + dy
            if point not in seen and grid.contains(*point) and kind(point) == wanted:
                seen.add(point)
                points.append(point)
    return points
