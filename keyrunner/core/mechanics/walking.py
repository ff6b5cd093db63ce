"""Walking, pushing a row of crates, and climbing ramps."""

from keyrunner.core.beat import Beat
from keyrunner.core.events import Bumped, How
from keyrunner.core.grid import DOWN, UP, Direction


def walk(beat: Beat, way: Direction) -> None:
    cell = ahead(beat, beat.runner, way)
    wishes = {beat.runner: cell}
    if cell == beat.runner and not beat.ground(cell).solid:
        beat.enter(wishes, How.WALK)  # a board one tile across: out at one edge, in at the other
        return
    while cell in beat.crates and cell not in wishes:
        wishes[cell] = ahead(beat, cell, way)
        cell = wishes[cell]
    crates, limit = len(wishes) - 1, beat.board.level.push_limit
    too_heavy = limit is not None and crates > limit
    if too_heavy or not beat.move(wishes, How.PUSH if crates else How.WALK):
        beat.report(Bumped, way)


def ahead(beat: Beat, cell: int, way: Direction) -> int:
    """Where one step leads: the next cell or, in a side view, up or down a ramp."""
    neighbours = beat.board.neighbours
    target = neighbours[way][cell]
    if beat.board.level.gravity:
        above, below = neighbours[UP], neighbours[DOWN]
        if beat.ground(target).ramp is way and not beat.ground(above[cell]).solid:
            return above[target]
        downhill = beat.ground(below[cell]).ramp is way.opposite
        if downhill and not beat.blocked(target) and not beat.ground(below[target]).solid:
            return below[target]
    return target
