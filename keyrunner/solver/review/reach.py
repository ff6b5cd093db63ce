"""What the walls alone rule out, however many states a level has."""

from keyrunner.core.beat import IT
from keyrunner.core.board import Board
from keyrunner.core.tiles import LOCKS, RUNNER, TILES
from keyrunner.core.triggers import bricks, reactions
from keyrunner.core.triggers.bricks import Reaction
from keyrunner.core.triggers.reactions import open_gate, remove, toggle_gate


def within_walls(board: Board) -> set[int]:
    """Every cell that she can ever enter, and perhaps many more."""
    if has_own_rules(board):
        return set(range(board.grid.beyond))
    opens = openable(board)
    todo = list(board.cells(RUNNER.name))
    found = set(todo)
    while todo:
        cell = todo.pop()
        for to in (*(side[cell] for side in board.neighbours), board.pad_exits.get(cell, cell)):
            if to not in found and (not board.ground[to].solid or to in opens):
                found.add(to)
                todo.append(to)
    return found


def openable(board: Board) -> set[int]:
    """The cells that a key or a trigger may open."""
    cells = acted_on(board, open_gate, toggle_gate, remove)
    for key, lock in LOCKS.items():
        if board.cells(key.name):
            cells |= board.cells(lock.name)
    return cells


def acted_on(board: Board, *kinds: Reaction) -> set[int]:
    """The cells that the level's reactions of these kinds name."""
    names = {kind.name for kind in kinds}
    cells: set[int] = set()
    for trigger in board.level.triggers:
        for brick in trigger.bricks():
            if brick.name in names:
                place = brick.arguments[0]
                cells |= board.cells(trigger.each if place == IT and trigger.each else place)
    return cells


def has_own_rules(board: Board) -> bool:
    """Whether a programmer added a tile or a brick, which may do anything."""
    level = board.level
    ours = (bricks.__name__, reactions.__name__)
    return any(
        TILES.get(tile.name) is not tile for stack in level.legend.values() for tile in stack.tiles
    ) or any(
        isinstance(brick, Reaction) and brick.function.__module__ not in ours
        for trigger in level.triggers
        for brick in trigger.bricks()
    )
