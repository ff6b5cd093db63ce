"""Slabs slide to where a trigger sent them."""

from collections.abc import Iterable

from keyrunner.core.actions import BEATS_A_SECOND
from keyrunner.core.beat import Beat
from keyrunner.core.events import How
from keyrunner.core.grid import DOWN, LEFT, RIGHT, UP, Direction
from keyrunner.core.state import Slab


def slide(beat: Beat) -> None:
    journeys: dict[int, dict[int, int]] = {}  # the wishes of each slab and of its load
    for cell, slab in sorted(beat.slabs.items()):
        if not slab.speed:
            continue
        rest = slab.rest - slab.speed if slab.rest else 0
        if rest <= 0 and cell == slab.goal:
            beat.slabs[cell] = Slab(slab.home, slab.goal)
            continue
        beat.slabs[cell] = slab._replace(rest=rest)
        if rest <= 0:
            ahead = beat.board.neighbours[_toward(beat, cell, slab.goal)]
            load = _load(beat, cell) if beat.board.level.gravity else []
            journeys[cell] = {body: ahead[body] for body in (cell, *load)}
    moves = beat.possible(_joined(journeys.values()))
    for cell, slab in beat.slabs.items():
        if slab.speed and slab.rest <= 0:
            rest = slab.rest + BEATS_A_SECOND if cell in moves else 0
            beat.slabs[cell] = slab._replace(rest=rest)
    # A load goes along only if its slab does.
    if wishes := _joined(journey for cell, journey in journeys.items() if cell in moves):
        beat.move(wishes, How.SLIDE)


def _joined(journeys: Iterable[dict[int, int]]) -> dict[int, int]:
    return {origin: target for journey in journeys for origin, target in journey.items()}


def _toward(beat: Beat, cell: int, goal: int) -> Direction:
    """Sideways first, then up or down, and never across an edge."""
    (x, y), (goal_x, goal_y) = beat.board.grid.point(cell), beat.board.grid.point(goal)
    if x != goal_x:
        return RIGHT if x < goal_x else LEFT
    return DOWN if y < goal_y else UP


def _load(beat: Beat, cell: int) -> list[int]:
    """The stack that stands on a slab. It ends at the next slab, at worst this one again."""
    above = beat.board.neighbours[UP]
    stack = []
    while beat.occupied(cell := above[cell]) and cell not in beat.slabs:
        stack.append(cell)
    return stack
