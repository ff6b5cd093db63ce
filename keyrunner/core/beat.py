"""A state opened up for one beat, and the one way that anything moves."""

from __future__ import annotations

from collections.abc import Collection, Hashable
from typing import TYPE_CHECKING, Any

from keyrunner.core.events import Changed, Event, How, Moved, PickedUp, Removed
from keyrunner.core.state import Outcome, State
from keyrunner.core.tiles import CRATE, ENEMIES, RUNNER, SLAB, Tile
from keyrunner.core.traffic import grant

if TYPE_CHECKING:
    from keyrunner.core.board import Board
    from keyrunner.core.triggers.bricks import Place

NOTHING: frozenset[Any] = frozenset()
IT = "it"
ENTERED, HIT = "entered", "hit"


class Beat:
    """Has the fields of `State`, changeable, with its sets of pairs as dictionaries."""

    __slots__ = ("_homes", "board", "events", "it", "trigger", *State._fields)

    trigger: int  # the running trigger, by its place in the order
    it: int | None  # the cell that it runs for

    def __init__(self, board: Board, state: State, events: list[Event] | None = None) -> None:
        self.board = board
        self.events = events
        self._homes: dict[int, int] | None = None  # where each slab is now, once someone asks
        self.memory: frozenset[Hashable] | set[Hashable]
        (
            self.runner,
            self.outcome,
            self.crates,
            self.held,
            self.gone,
            self.energy,
            self.tick,
            changes,
            enemies,
            slabs,
            air,
            self.memory,
            self.news,
        ) = state
        self.changes = dict(changes) if changes else {}
        self.enemies = dict(enemies) if enemies else {}
        self.slabs = dict(slabs) if slabs else {}
        self.air = dict(air) if air else {}

    def freeze(self) -> State:
        fields = (
            self.runner,
            self.outcome,
            self.crates,
            self.held,
            self.gone,
            self.energy,
            self.tick,
            frozenset(self.changes.items()) if self.changes else NOTHING,
            frozenset(self.enemies.items()) if self.enemies else NOTHING,
            frozenset(self.slabs.items()) if self.slabs else NOTHING,
            frozenset(self.air.items()) if self.air else NOTHING,
            frozenset(self.memory),
            self.news,
        )
        return tuple.__new__(State, fields)  # several times quicker than State(*fields)

    def ground(self, cell: int) -> Tile:
        return self.changes.get(cell) or self.board.ground[cell]

    def item(self, cell: int) -> Tile | None:
        return None if cell in self.gone else self.board.items.get(cell)

    def body(self, cell: int) -> Tile | None:
        if cell == self.runner:
            return RUNNER
        if cell in self.crates:
            return CRATE
        if cell in self.enemies:
            return ENEMIES[self.enemies[cell]]
        return SLAB if cell in self.slabs else None

    def occupied(self, cell: int) -> bool:
        return (
            cell in self.crates or cell == self.runner or cell in self.enemies or cell in self.slabs
        )

    def blocked(self, cell: int) -> bool:
        return self.ground(cell).solid or self.occupied(cell)

    def cells(self, place: Place) -> Collection[int]:
        """The cells that a brick's place means."""
        if place == IT and self.it is not None:
            return (self.it,)
        return self.board.cells(place)

    def slab_cells(self, homes: Collection[int]) -> list[int]:
        """Where the slabs that the map draws on these cells are now."""
        if self._homes is None:
            self._homes = {slab.home: cell for cell, slab in self.slabs.items()}
        return [self._homes[home] for home in homes if home in self._homes]

    def report(self, kind: type[Event], *details: Any) -> None:
        if self.events is not None:
            self.events.append(kind(*details))

    def note(self, what: str, cell: int) -> None:
        """Tell this beat's conditions of something that leaves no trace in the state."""
        if self.board.gathers_news:
            self.news |= {(what, cell)}

    def change(self, cell: int, tile: Tile) -> None:
        """Replace the ground of a cell."""
        if tile is not self.ground(cell):
            self.report(Changed, cell, self.ground(cell), tile)
            self.changes[cell] = tile
            if tile is self.board.ground[cell]:
                del self.changes[cell]  # so that equal situations are equal states

    def pick_up(self, cell: int) -> None:
        self.report(PickedUp, cell, self.item(cell))
        self.gone |= {cell}

    def remove_body(self, *cells: int) -> None:
        for cell in cells:
            self.report(Removed, cell, self.body(cell))
            for table in (self.enemies, self.slabs, self.air):
                table.pop(cell, None)
        self.crates = self.crates.difference(cells)
        self._homes = None

    def possible(self, wishes: dict[int, int]) -> dict[int, int]:
        """Those of the wishes that `move` would grant."""
        changes, ground = self.changes, self.board.ground
        open_ways = {}
        for origin, target in wishes.items():
            if not (changes.get(target) or ground[target]).solid:
                open_ways[origin] = target
        if len(wishes) == 1:  # the usual case, and one with no traffic to sort out
            return {} if self.occupied(target) else open_ways
        return grant(open_ways, self.occupied) if open_ways else open_ways

    def move(self, wishes: dict[int, int], how: How) -> dict[int, int]:
        """Move bodies at the same instant, each from a cell to a cell; return those that went."""
        moves = self.possible(wishes)
        if self.enemies:
            for origin, target in wishes.items():
                if origin not in moves and self.clash(origin, target):
                    self.outcome = Outcome.DEAD
        if moves:
            self.enter(moves, how)
        return moves

    def clash(self, one: int, other: int) -> bool:
        """Whether these cells hold the runner and an enemy."""
        return self.runner in (one, other) and (one in self.enemies or other in self.enemies)

    def enter(self, moves: dict[int, int], how: How) -> None:
        """Make moves that are known to be possible, and set off the ground where they end."""
        self._relocate(moves, how)
        for target in moves.values():
            tile = self.changes.get(target) or self.board.ground[target]
            if tile.deadly and target == self.runner:
                self.outcome = Outcome.DEAD
            if tile.on_enter:
                tile.on_enter(self, target)

    def teleport(self, origin: int, target: int) -> None:
        """Put a body on a free cell without setting off the ground there."""
        if not self.blocked(target):
            self._relocate({origin: target}, How.TELEPORT)

    def _relocate(self, moves: dict[int, int], how: How) -> None:
        if self.events is not None:
            bodies = ((self.body(cell), cell, to) for cell, to in moves.items())
            self.report(Moved, how, tuple(bodies))
        if not self.crates.isdisjoint(moves):
            arrivals = [to for cell, to in moves.items() if cell in self.crates]
            self.crates = self.crates.difference(moves).union(arrivals)
        if self.enemies or self.slabs or self.air:
            tables: tuple[dict[int, Any], ...] = self.enemies, self.slabs, self.air
            self._homes = None
            for table in tables:
                if table and not table.keys().isdisjoint(moves):
                    table.update({to: table.pop(at) for at, to in moves.items() if at in table})
        if self.runner in moves:
            self.runner = moves[self.runner]
            self.note(ENTERED, self.runner)
        for origin, target in moves.items():
            left = self.changes.get(origin) or self.board.ground[origin]
            if left.on_leave:
                left.on_leave(self, origin)
            if target in self.board.items and (item := self.item(target)) and item.on_enter:
                item.on_enter(self, target)
