"""Most beats only move the runner over plain ground. Those are looked up, not worked out."""

from keyrunner.core.actions import HEADINGS, WALKS, Action
from keyrunner.core.board import Board
from keyrunner.core.tiles import DOOR

EVENTFUL = -1


def compile_strides(board: Board) -> dict[str, list[int]]:
    """For each action and cell, where the whole beat leaves her, or EVENTFUL if more happens.

    The tables know nothing of crates, and hold only while the ground is as the map draws it.
    """
    ground, items = board.ground, board.items
    entering = [
        EVENTFUL if tile.on_enter or tile.deadly or tile is DOOR or cell in items else cell
        for cell, tile in enumerate(ground)
    ]
    waiting = list(range(len(ground)))
    for cell, target in board.belts.items():
        waiting[cell] = entering[target]
    arriving = [EVENTFUL if cell == EVENTFUL else waiting[cell] for cell in entering]
    strides: dict[str, list[int]] = {Action.WAIT: waiting}
    for action in WALKS:
        strides[action] = [
            waiting[cell] if ground[target].solid else arriving[target]
            for cell, target in enumerate(board.neighbours[HEADINGS[action]])
        ]
    return strides
