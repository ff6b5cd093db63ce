"""A level compiled into per-cell tables."""

from collections.abc import Callable
from functools import cached_property

from keyrunner.core.clockwise import Resolution, resolve
from keyrunner.core.grid import DIRECTIONS
from keyrunner.core.level import Level
from keyrunner.core.tiles import KEY, PADS, PLATE, WALL, Tile
from keyrunner.core.triggers.bricks import Place, Trigger


class Board:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.grid = level.grid
        self.neighbours = tuple(self.grid.neighbours(way) for way in DIRECTIONS)
        self.ground = [*(stack.ground for stack in level.stacks), WALL]
        self.items = {cell: stack.item for cell, stack in enumerate(level.stacks) if stack.item}
        self._places: dict[Place, frozenset[int]] = {}
        self.keys = level.cells_with(KEY)
        self.plates = level.cells_with(PLATE)
        self.pad_exits = self._link_pads()
        # Only conditions read a beat's news, so most levels need not gather any.
        self.gathers_news = bool(level.triggers) or level.goal.watches_runner

    def cells(self, place: Place) -> frozenset[int]:
        if place not in self._places:
            self._places[place] = self.level.cells(place)
        return self._places[place]

    @cached_property
    def belts(self) -> dict[int, int]:
        """Every belt's destination, while the ground is as the map draws it."""
        ground = self.ground.__getitem__
        return {
            cell: self.destination(cell, ground)
            for cell, tile in enumerate(self.ground)
            if tile.belt is not None
        }

    def resolution(self, cell: int, ground: Callable[[int], Tile]) -> Resolution:
        return resolve(ground(cell).belt, tuple([ground(side[cell]) for side in self.neighbours]))

    def destination(self, cell: int, ground: Callable[[int], Tile]) -> int:
        side = self.resolution(cell, ground).side
        return cell if side is None else self.neighbours[side][cell]

    @cached_property
    def triggers(self) -> list[tuple[Trigger, int | None]]:
        """Each trigger with the cell that `it` means; one with `each` stands once a cell."""
        return [
            (trigger, cell)
            for trigger in self.level.triggers
            for cell in ([None] if trigger.each is None else sorted(self.cells(trigger.each)))
        ]

    def _link_pads(self) -> dict[int, int]:
        exits: dict[int, int] = {}
        for pad in PADS:
            cells = sorted(self.level.cells_with(pad), key=self.grid.point)  # column by column
            if len(cells) > 1:
                exits |= dict.fromkeys(cells, cells[0]) | {cells[0]: cells[1]}
        return exits
