"""The mechanics that a solution never touches."""

from collections.abc import Iterator

from keyrunner.core.events import Changed, Event, Fired, Moved
from keyrunner.core.grid import DOWN
from keyrunner.core.rules import Rules
from keyrunner.core.tiles import CRATE, LOCKS, MIRROR, PLATE, SLAB, TARGET
from keyrunner.solver.review.problems import Problem, warning

# To ride less than one belt in so many is to skip the belts, near enough.
FEW_BELTS = 20


def unused_mechanics(rules: Rules, moves: str) -> Iterator[Problem]:
    """Spikes and enemies are left out: they are there to be avoided."""
    board, grid = rules.board, rules.board.grid
    events: list[Event] = []
    state = rules.start
    for action in moves:
        state = rules.step(state, action, events)
    steps = [move for e in events if isinstance(e, Moved) for move in e.moves]
    visited = {cell for _, origin, target in steps for cell in (origin, target)}
    changed = {event.cell for event in events if isinstance(event, Changed)}
    flights = [event.flight for event in events if isinstance(event, Fired)]
    underfoot = {board.neighbours[DOWN][cell] for cell in visited if rules.level.gravity}

    def cells(*names: str) -> frozenset[int]:
        return board.cells(names)

    belts, locks = frozenset(board.belts), cells(*(lock.name for lock in LOCKS.values()))
    gates, pads = cells("gate", "open gate"), frozenset(board.pad_exits)
    plates, ramps = cells(PLATE.name), cells("ramp") if rules.level.gravity else frozenset()
    mechanics = {
        "belts": (belts, belts & visited),
        "pads": (pads, pads & visited),
        "crates": (cells(CRATE.name), any(body is CRATE for body, _, _ in steps)),
        "slabs": (cells(SLAB.name), any(body is SLAB for body, _, _ in steps)),
        "plates": (plates, plates & (visited | state.crates)),
        "locks": (locks, locks & visited or (flights and locks & changed)),
        "gates": (gates, gates & (visited | changed)),
        "ramps": (ramps, ramps & underfoot),
        "targets": (cells(TARGET.name), cells(TARGET.name) & changed),
        "mirrors": (cells(MIRROR.name), any(len(flight.legs) > 1 for flight in flights)),
    }
    solution = f"the shortest solution ({len(moves)} beats)"
    for name, (where, is_used) in mechanics.items():
        if where and not is_used:
            yield warning(
                f"unused-{name}", f"{solution} never uses the {name}, at {{at}}", grid, where
            )
    if belts & visited and len(belts & visited) * FEW_BELTS < len(belts):
        message = f"{solution} uses only {len(belts & visited)} of the {len(belts)} belts"
        yield warning("unused-belts", message, grid, belts - visited)
    if rules.start.energy and not flights and not cells(TARGET.name):
        yield warning("unused-shots", f"{solution} never fires a shot", grid)
