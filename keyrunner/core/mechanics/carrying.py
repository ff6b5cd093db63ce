"""Belts carry everything that rides them, all at once."""

from keyrunner.core.beat import Beat
from keyrunner.core.events import How


def carry(beat: Beat) -> None:
    board = beat.board
    wishes = {}
    # Where two riders want one cell the runner goes first, then the others in reading order.
    for cell in (beat.runner, *sorted((*beat.crates, *beat.enemies))):
        if not beat.changes:
            target = board.belts.get(cell, cell)
        elif beat.ground(cell).belt is not None:
            target = board.destination(cell, beat.ground)
        else:
            continue
        if target != cell:
            wishes[cell] = target
    if wishes:
        beat.move(wishes, How.CARRY)
