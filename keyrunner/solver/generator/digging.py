"""Digs a doorway or a corridor from one room to another, touching nothing else."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush

from keyrunner.core.grid import DIRECTIONS, Direction, Point
from keyrunner.solver.generator.floor_plan import Room
from keyrunner.solver.generator.sketch import ROCK, Sketch, moved

TURN = 4  # what a bend costs, in tiles of corridor
DETOUR = 5  # what a winding corridor gains for each tile its ends lie off centre

Mouth = tuple[Point, Direction]


def find_corridor(
    sketch: Sketch, origin: Room, target: Room, *, winding: bool = False
) -> list[Point] | None:
    """The cells of a corridor, with a landing at each end.

    It is straight and central if it can be. A `winding` one joins opposite corners instead.
    """
    leans = (1, -1) if sketch.dice.one_in(2) else (-1, 1)
    starts = dict(_mouths(sketch, origin, leans[0] if winding else 0))
    ends = dict(_mouths(sketch, target, leans[1] if winding else 0))
    todo = [(cost, way, [moved(at, way, -1), at]) for (at, way), cost in starts.items()]
    heapify(todo)
    seen: set[Mouth] = set()
    while todo:
        cost, way, path = heappop(todo)
        here = path[-1]
        if here in target:
            return path
        if (here, way) in seen:
            continue
        seen.add((here, way))
        if (here, way.opposite) in ends:
            heappush(todo, (cost + ends[here, way.opposite], way, [*path, moved(here, way)]))
        for turn in (0, 1, -1) if _is_deep(sketch, here) else (0,):
            onward = way.turned(turn)
            ahead = moved(here, onward)
            if _is_deep(sketch, ahead) or (ahead, onward.opposite) in ends:
                heappush(todo, (cost + 1 + TURN * abs(turn), onward, [*path, ahead]))
    return None


def _mouths(sketch: Sketch, room: Room, lean: int) -> Iterator[tuple[Mouth, int]]:
    """The wall cells that could be a doorway, each with the way out and what it costs."""
    for way in DIRECTIONS:
        dx, dy = way.offset
        columns = [room.columns[(dx > 0) * -1]] if dx else room.columns
        rows = [room.rows[(dy > 0) * -1]] if dy else room.rows
        edge = [(x, y) for x in columns for y in rows]
        for number, landing in enumerate(edge):
            mouth = moved(landing, way)
            jambs = (moved(mouth, way.turned(turn)) for turn in (1, -1))
            if landing not in room.landings and all(sketch[c] == ROCK for c in (mouth, *jambs)):
                from_end = number if lean > 0 else len(edge) - 1 - number
                cost = DETOUR * from_end if lean else room.off_centre(landing)[dx != 0]
                yield (mouth, way), cost


def _is_deep(sketch: Sketch, point: Point) -> bool:
    x, y = point
    return (
        0 < x < sketch.brief.width - 1
        and 0 < y < sketch.brief.height - 1
        and not any((x + dx, y + dy) in sketch.stacks for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    )
