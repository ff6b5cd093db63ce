"""What a level's tiles and bricks can read and change. Every shortcut rests on this."""

from collections import Counter
from collections.abc import Iterator

from keyrunner.core import tiles
from keyrunner.core.board import Board
from keyrunner.core.triggers.bricks import Brick, Condition, and_

GHOST = -1  # a runner who is nowhere: tables take her for `beyond`, but nothing can move there

# Anything not named here could do anything, and turns the shortcuts off.
KNOWN_HOOKS = {
    None,
    tiles.TARGET.on_shot,
    *(tile.on_enter for tile in (tiles.KEY, tiles.SPARK, *tiles.LOCKS, *tiles.PADS)),
}
WATCH_A_PLACE = {"on", "near", "pressed"}
WATCH_MOTION = {"moving", "still"}
READ_ENERGY = {"energy_below", "energy_above", "energy_is", "energy_full"}
OPEN_GATES = {"open_gate", "toggle_gate", "remove"}
CHANGE_GROUND = {*OPEN_GATES, "close_gate", "reverse_belt", "stop_belt", "start_belt"}
KNOWN_BRICKS = {
    *(*WATCH_A_PLACE, *WATCH_MOTION, *READ_ENERGY, *CHANGE_GROUND),
    *("and", "or", "not", "and_not", "together"),
    *("at_door", "plates_covered", "holding", "every", "hit", "lit"),
    *("move", "change_energy", "remove_trigger"),
    *("play_sound", "stop_sound", "animate", "show_message"),
}


def needs(condition: Condition) -> Iterator[Condition]:
    """Its parts that must all hold."""
    if condition.function is and_.function:
        for part in condition.arguments[0]:
            yield from needs(part)
    else:
        yield condition


class Survey:
    def __init__(self, board: Board) -> None:
        level = board.level
        self._board = board
        self.familiar = all(
            {tile.on_enter, tile.on_shot} <= KNOWN_HOOKS and not tile.on_leave
            for char in level.drawn
            for tile in level.meanings[char].tiles
        )
        self.watched: set[int] = set()  # where a condition would notice her
        self.watches_everywhere = False
        self.reads_energy = False
        self.triggered: set[int] = set()  # ground that a reaction may change
        self.openers: Counter[int] = Counter()  # how many bricks could open a gate there
        self.sensors: set[int] = set()  # where a condition would notice a shot
        self.targets = {
            cell
            for char, cells in level.drawn.items()
            if level.meanings[char].ground.on_shot
            for cell in cells
        }
        self._nearness: dict[int, set[int]] = {}  # the places of `near`, by how near
        for brick in level.goal.walk():
            self._read(brick, None)
        for trigger in level.triggers:
            for part in trigger.bricks():
                self._read(part, None if trigger.each is None else board.cells(trigger.each))
        self._watch_around()
        locks = (board.cells(lock.name) for lock in tiles.LOCKS.values())
        self.changeable = self.triggered.union(*locks)

    def _read(self, brick: Brick, its: frozenset[int] | None) -> None:
        board, name = self._board, brick.name
        built_in = brick.function.__module__.startswith("keyrunner.core.")
        if not built_in or name not in KNOWN_BRICKS:
            self.familiar = False
            return
        place, *_ = brick.arguments or [tiles.RUNNER.name]  # as in a bare `moving`

        def cells() -> frozenset[int]:
            return its if place == "it" and its is not None else board.cells(place)

        if name == "near":
            self._nearness.setdefault(brick.arguments[1], set()).update(cells())
        elif name in WATCH_A_PLACE:
            self.watched |= cells()
        elif name == "at_door":
            self.watched |= board.cells(tiles.DOOR.name)
        elif name in WATCH_MOTION:
            self.watches_everywhere |= not cells().isdisjoint(board.cells(tiles.RUNNER.name))
        elif name in READ_ENERGY:
            self.reads_energy = True
        elif name in CHANGE_GROUND:
            self.triggered |= cells()
            self.openers.update(cells() if name in OPEN_GATES else ())
        elif name == "hit":
            self.sensors |= cells()

    def _watch_around(self) -> None:
        """One flood for every `near`, in which the places that see farthest set off first."""
        board = self._board
        ring: set[int] = set()
        seen: set[int] = set()
        for within in range(max(self._nearness, default=-1), -1, -1):
            places = self._nearness.get(within, set())
            self.watches_everywhere |= any(board.grid.distance(GHOST, c) <= within for c in places)
            ring = places.union(side[cell] for cell in ring for side in board.neighbours) - seen
            seen |= ring
        self.watched |= seen
