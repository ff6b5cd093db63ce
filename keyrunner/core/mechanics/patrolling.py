"""Enemies pace back and forth."""

from keyrunner.core.beat import Beat
from keyrunner.core.events import How
from keyrunner.core.grid import DOWN, LEFT, RIGHT, Direction
from keyrunner.core.mechanics.walking import ahead

PATROL_BEATS = 3


def patrol(beat: Beat) -> None:
    if beat.tick % PATROL_BEATS:
        return
    walkers = sorted(beat.enemies.keys() - beat.air.keys())
    wishes = {}
    for cell in walkers:
        target = ahead(beat, cell, beat.enemies[cell])
        if _safe(beat, target, beat.enemies[cell]):
            wishes[cell] = target
    moves = beat.move(wishes, How.PATROL)
    for cell in walkers:
        if cell not in moves:
            beat.enemies[cell] = beat.enemies[cell].opposite


def _safe(beat: Beat, cell: int, way: Direction) -> bool:
    ground = beat.ground(cell)
    if beat.board.level.gravity and way in (LEFT, RIGHT) and ground.belt is None:
        under = beat.board.neighbours[DOWN][cell]
        if under == beat.runner or not beat.blocked(under):
            return False
    return not ground.deadly
