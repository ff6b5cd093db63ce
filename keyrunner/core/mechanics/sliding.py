"""Slabs slide to where a trigger sent them."""

from keyrunner.core.actions import BEATS_A_SECOND
from keyrunner.core.beat import Beat
from keyrunner.core.events import How
from keyrunner.core.grid import DOWN, LEFT, RIGHT, UP, Direction
from keyrunner.core.state import Slab


def slide(beat: Beat) -> None:
    wishes: dict[int, int] = {}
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
            # Its load goes along only if the slab itself has somewhere to go.
            if ahead[cell] in (*load, *beat.slabs) or not beat.blocked(ahead[cell]):
                wishes |= {body: ahead[body] for body in (cell, *load)}
    moves = beat.possible(wishes)
    for cell, slab in beat.slabs.items():
        if slab.speed and slab.rest <= 0:
            rest = slab.rest + BEATS_A_SECOND if cell in moves else 0
            beat.slabs[cell] = slab._replace(rest=rest)
    if wishes:
        beat.move(wishes, How.SLIDE)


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
