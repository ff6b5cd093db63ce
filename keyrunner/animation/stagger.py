"""The belt stagger: each tile starts its animation so that a belt reads as one surface.

The pattern spans two tiles, so a tile runs half a cycle apart from the one it feeds.
"""

from typing import NamedTuple

from keyrunner.core.beat import Beat
from keyrunner.core.grid import Direction, Grid


class Phase(NamedTuple):
    half: int  # 0 or 1: how many half cycles early it starts
    # A ring round an odd-sized board cannot alternate, so it gets a pattern of one tile.
    tight: bool = False


def is_chequered(grid: Grid) -> bool:
    """Whether all neighbours can alternate. They cannot across the edge of an odd-sized board."""
    return not grid.wrap or grid.width % 2 == grid.height % 2 == 0


class Stagger:
    """Works out a tile when asked, so the cost follows the view and not the board."""

    def __init__(self, beat: Beat) -> None:
        self._beat = beat
        self._grid = beat.board.grid
        self._phases: dict[int, Phase] = {}

    def exit(self, cell: int) -> Direction | None:
        """The side by which a belt's rider leaves; None if it stays or this is no belt."""
        if self._beat.ground(cell).belt is None:
            return None
        return self._beat.board.resolution(cell, self._beat.ground).side

    def entry(self, cell: int, exit: Direction) -> Direction:
        """The side from which the surface arrives: a corner if only a side feeds it."""
        for side in (exit.opposite, exit.turned(1), exit.turned(-1)):
            if self.exit(self._beat.board.neighbours[side][cell]) is side.opposite:
                return side
        return exit.opposite

    def phase(self, cell: int) -> Phase:
        if is_chequered(self._grid):
            return self._chequer(cell)
        trail: dict[int, int] = {}
        end = cell
        while end not in self._phases and end not in trail and (side := self.exit(end)) is not None:
            trail[end] = len(trail)
            end = self._beat.board.neighbours[side][end]
        half, tight = self._phases.get(end) or self._chequer(end)
        if end in trail:
            tight = (len(trail) - trail[end]) % 2 == 1
        for upstream in reversed(trail):
            half = 1 - half
            self._phases[upstream] = Phase(half, tight)
        return Phase(half, tight)

    def _chequer(self, cell: int) -> Phase:
        return Phase(sum(self._grid.point(cell)) % 2)
