"""The built-in reactions."""

from collections.abc import Mapping

from keyrunner.core.beat import Beat
from keyrunner.core.events import Animated, Removed, Said, Silenced, Sounded
from keyrunner.core.tiles import (
    BELTS,
    CLOSING_GATE,
    FLOOR,
    GATE,
    OPEN_GATE,
    SLAB,
    STOPPED_BELTS,
    Tile,
)
from keyrunner.core.triggers.arguments import Anywhere, Belts, Change, Gates, OneCell, Slabs, Speed
from keyrunner.core.triggers.bricks import Place, Reaction
from keyrunner.core.triggers.system import REMOVED, remember

OPENED = {GATE: OPEN_GATE, CLOSING_GATE: OPEN_GATE}
CLOSED = {OPEN_GATE: CLOSING_GATE}
STOPPED = dict(zip(BELTS, STOPPED_BELTS, strict=True))
STARTED = dict(zip(STOPPED_BELTS, BELTS, strict=True))
REVERSED = {kind[way]: kind[way - 2] for kind in (BELTS, STOPPED_BELTS) for way in range(4)}


@Reaction
def open_gate(beat: Beat, place: Gates) -> None:
    """Open these gates."""
    _swap(beat, place, OPENED)


@Reaction
def close_gate(beat: Beat, place: Gates) -> None:
    """Close these gates, each as soon as nothing stands in it."""
    _swap(beat, place, CLOSED)


@Reaction
def toggle_gate(beat: Beat, place: Gates) -> None:
    """Open those that are closed and close those that are open."""
    _swap(beat, place, OPENED | CLOSED)


@Reaction
def reverse_belt(beat: Beat, place: Belts) -> None:
    """Point these belts the other way."""
    _swap(beat, place, REVERSED)


@Reaction
def stop_belt(beat: Beat, place: Belts) -> None:
    """Stop these belts, which makes them floor."""
    _swap(beat, place, STOPPED)


@Reaction
def start_belt(beat: Beat, place: Belts) -> None:
    """Start these stopped belts."""
    _swap(beat, place, STARTED)


@Reaction
def move(beat: Beat, slab: Slabs, to: OneCell, speed: Speed = 5) -> None:
    """Send a slab toward a place, at so many tiles a second. Several keep their formation."""
    homes, grid = beat.cells(slab), beat.board.grid
    (first_x, first_y), (to_x, to_y) = grid.point(min(homes)), grid.point(min(beat.cells(to)))
    for cell in beat.slab_cells(homes):
        each = beat.slabs[cell]
        x, y = grid.point(each.home)
        x, y = x + to_x - first_x, y + to_y - first_y
        goal = grid.cell(x, y) if grid.contains(x, y) else each.goal
        if each.speed or goal != cell:
            beat.slabs[cell] = each._replace(goal=goal, speed=speed)


@Reaction
def remove(beat: Beat, place: Anywhere) -> None:
    """Take away the slab or item drawn here; or else a crate or enemy; or else an obstacle."""
    bodies, items = [], []
    for cell in sorted(beat.cells(place)):
        drawn = beat.board.level.stacks[cell]
        if drawn.body is SLAB:
            bodies += beat.slab_cells([cell])
        elif drawn.item:
            if cell not in beat.gone:
                beat.report(Removed, cell, drawn.item)
                items.append(cell)
        elif cell in beat.crates or cell in beat.enemies:
            bodies.append(cell)
        elif drawn.ground.solid or drawn.ground.deadly:
            beat.change(cell, FLOOR)
    if bodies:
        beat.remove_body(*bodies)
    if items:
        beat.gone = beat.gone.union(items)


@Reaction
def change_energy(beat: Beat, by: Change) -> None:
    """Give or take energy, between none and the level's maximum."""
    beat.energy = max(0, min(beat.energy + by, beat.board.level.energy_limit))


@Reaction
def play_sound(beat: Beat, sound: str, loop: bool = False) -> None:
    """Play a sound, once or until it is stopped."""
    beat.report(Sounded, sound, loop)


@Reaction
def stop_sound(beat: Beat, sound: str) -> None:
    """Stop a looping sound."""
    beat.report(Silenced, sound)


@Reaction
def animate(beat: Beat, place: Anywhere, animation: str) -> None:
    """Draw the item here, or else the ground, with this animation from now on."""
    if beat.events is not None:
        for cell in sorted(beat.cells(place)):
            beat.report(Animated, cell, animation)


@Reaction
def show_message(beat: Beat, text: str) -> None:
    """Show a line of text."""
    beat.report(Said, text)


@Reaction
def remove_trigger(beat: Beat) -> None:
    """Never run this trigger again."""
    remember(beat, (REMOVED, beat.trigger), True)


def _swap(beat: Beat, place: Place, swaps: Mapping[Tile, Tile]) -> None:
    for cell in sorted(beat.cells(place)):
        tile = beat.ground(cell)
        beat.change(cell, swaps.get(tile, tile))
