"""Of the 64 aims, one for each thing that a shot could do."""

from functools import lru_cache

from keyrunner.core.actions import AIMS, SHOTS
from keyrunner.core.beat import Beat
from keyrunner.core.board import Board
from keyrunner.core.mechanics.shots import trace, vector
from keyrunner.core.state import State
from keyrunner.core.tiles import RUNNER
from keyrunner.solver.survey import Survey

EVERY_AIM = frozenset(range(AIMS))
MOST_TRACES = 20_000  # kept for reuse


class Aims:
    def __init__(self, board: Board, survey: Survey) -> None:
        self._board, self._survey = board, survey
        self._mirrors = {cell for cell, tile in enumerate(board.ground) if tile.mirror}
        width, height, wrap = board.grid
        # Only an opening in an edge lets a shot come round from the other side.
        size, open_anyway = width * height, survey.changeable | board.cells(RUNNER.name)
        rows = *range(width), *range(size - width, size)
        edge = *rows, *range(0, size, width), *range(width - 1, size, width)
        self._wraps = wrap and any(not board.ground[c].solid or c in open_anyway for c in edge)
        self._promising: dict[int, frozenset[int]] = {}
        self._traces: dict[tuple[int, int], tuple[tuple[int, ...], tuple[int, ...]]] = {}

    def shots(self, state: State) -> list[str]:
        cell, survey = state.runner, self._survey
        enemies = {enemy for enemy, _ in state.enemies}
        changed = {each for each, _ in state.changes}
        disturbed = changed.union(state.crates, enemies, (slab for slab, _ in state.slabs))
        marks = (survey.targets - changed) | survey.sensors | enemies  # a lit target stays lit
        if cell not in self._promising:
            self._promising[cell] = self._toward(
                cell, survey.targets | survey.sensors | self._mirrors
            )
        promising = self._promising[cell] | self._toward(cell, enemies)
        effects: dict[frozenset[int], int] = {}
        beat = Beat(self._board, state)
        for aim in sorted(promising):
            struck, looked_at = self._on_the_map(cell, aim)
            if not disturbed.isdisjoint(looked_at):
                struck = trace(beat, aim).struck
            effects.setdefault(frozenset(marks.intersection(struck)), aim)
        if not survey.reads_energy:
            effects.pop(frozenset(), None)  # a miss is a wait that leaves her poorer
        elif promising != EVERY_AIM:
            effects.setdefault(frozenset(), min(EVERY_AIM - promising))
        return [SHOTS[aim] for aim in effects.values()]

    def _on_the_map(self, cell: int, aim: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """What a shot strikes and what it passes, with no body about and the ground as drawn."""
        if (cell, aim) not in self._traces:
            if len(self._traces) > MOST_TRACES:
                self._traces.clear()
            looked_at: set[int] = set()
            flight = trace(Beat(self._board, State(cell)), aim, looked_at)
            self._traces[cell, aim] = flight.struck, tuple(looked_at)
        return self._traces[cell, aim]

    def _toward(self, origin: int, cells: set[int]) -> frozenset[int]:
        """The aims whose first leg could touch any of these cells."""
        grid, reach = self._board.grid, self._board.level.shot_range + 1
        if cells and self._wraps and 4 * reach * reach > AIMS * grid.beyond:
            return EVERY_AIM  # on so small a board, that is quicker than counting the laps
        x, y = grid.point(origin)
        aims: set[int] = set()
        for to_x, to_y in map(grid.point, cells):
            for dx in self._laps(to_x - x, grid.width, reach):
                for dy in self._laps(to_y - y, grid.height, reach):
                    aims.update(_through(dx, dy))
        return frozenset(aims)

    def _laps(self, offset: int, side: int, reach: int) -> range:
        """The offsets within reach at which a cell appears."""
        if self._wraps:
            return range((offset + reach) % side - reach, reach + 1, side)
        return range(offset, offset + (abs(offset) <= reach))


_VECTORS = [vector(aim) for aim in range(AIMS)]


@lru_cache(maxsize=2**14)
def _through(dx: int, dy: int) -> list[int]:
    """The aims that touch the tile at this offset, if only at a corner."""
    return [
        aim
        for aim, (x, y) in enumerate(_VECTORS)
        if 2 * abs(x * dy - y * dx) <= abs(x) + abs(y) and x * dx + y * dy > 0
    ]
