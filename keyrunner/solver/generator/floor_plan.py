"""Divides a board into rooms, on a symmetrical lattice with a few great halls."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import isqrt

from keyrunner.core.grid import Point
from keyrunner.solver.generator.brief import Brief
from keyrunner.solver.generator.dice import Dice

SMALLEST = 3  # side of a room
CELLS_A_ROOM = 33  # with its walls; any less looks cramped
THIN, THICK = 1, 3  # walls between rooms; a corridor can run along inside a thick one


@dataclass(eq=False)
class Room:
    columns: range
    rows: range
    slots: list[Point]  # its places on the lattice
    landings: list[Point] = field(default_factory=list)  # the cells just inside its doorways

    @property
    def cells(self) -> list[Point]:
        return [(x, y) for y in self.rows for x in self.columns]

    @property
    def size(self) -> Point:
        return len(self.columns), len(self.rows)

    def __contains__(self, point: Point) -> bool:
        return point[0] in self.columns and point[1] in self.rows

    def depth(self, point: Point) -> Point:
        """How far a cell is from the nearer side wall, and from the nearer of the other two."""
        x, y = point
        return (
            min(x - self.columns[0], self.columns[-1] - x),
            min(y - self.rows[0], self.rows[-1] - y),
        )

    def off_centre(self, point: Point) -> Point:
        """In half tiles."""
        x, y = point
        return (
            abs(2 * x - self.columns[0] - self.columns[-1]),
            abs(2 * y - self.rows[0] - self.rows[-1]),
        )

    def adjoins(self, other: Room) -> bool:
        return any(abs(a - x) + abs(b - y) == 1 for a, b in self.slots for x, y in other.slots)


def floor_plan(brief: Brief, dice: Dice) -> list[Room]:
    """A room or two more than the brief's length, if they fit."""
    width, height = len(brief.columns) + 2, len(brief.rows) + 2
    wanted = max(brief.length, brief.fewest_rooms) + dice.between(1, 2)
    wanted = min(wanted, max(brief.fewest_rooms, 4, width * height // CELLS_A_ROOM))
    most_across, most_down = ((side - 1) // (SMALLEST + THIN) for side in (width, height))
    down = max(2, isqrt((wanted + dice.between(2, 7)) * height // width))
    down = min(down, most_down)
    across = min(max(2, -(-wanted // down)), most_across)
    down = min(max(down, -(-wanted // across)), most_down)
    if across * down > wanted + 2:
        across -= 1
    columns, rows = _spans(brief.columns, across, dice), _spans(brief.rows, down, dice)
    rooms = {
        (a, b): Room(columns[a], rows[b], [(a, b)]) for b in range(down) for a in range(across)
    }
    for _ in range(min(dice.between(0, 2), len(rooms) - wanted)):
        a, b = first = dice.pick(list(rooms))
        second = dice.pick([(a + 1, b), (a, b + 1)])
        if second in rooms and len(rooms[first].slots) == len(rooms[second].slots) == 1:
            near, far = rooms[first], rooms.pop(second)
            rooms[first] = Room(
                range(near.columns.start, far.columns.stop),
                range(near.rows.start, far.rows.stop),
                [first, second],
            )
    return list(rooms.values())


def _spans(side: range, count: int, dice: Dice) -> list[range]:
    """Cut one side into rooms and walls, the same from either end."""
    sizes = [SMALLEST, THIN] * (count - 1) + [SMALLEST]
    spare = len(side) - sum(sizes)
    middle = count - 1

    def grow(index: int, by: int) -> int:
        twins = dict.fromkeys((index, len(sizes) - 1 - index))
        for twin in twins:
            sizes[twin] += by
        return by * len(twins)

    for wall in dice.shuffled(range(1, middle + 1, 2)):
        if spare >= 4 and spare > count and dice.one_in(2):
            spare -= grow(wall, THICK - THIN)
    # Two at a time while that is possible, since an odd side has a middle tile.
    for by in (2, 1):
        while spare >= 2 * by:
            rooms = dice.shuffled(range(0, middle + 1, 2))
            spare -= grow(min(rooms, key=sizes.__getitem__), by)
    sizes[middle] += spare
    starts = [side.start + sum(sizes[:index]) for index in range(len(sizes))]
    return [range(start, start + size) for start, size in zip(starts, sizes, strict=True)][::2]
