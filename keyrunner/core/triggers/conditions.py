"""The built-in conditions."""

from keyrunner.core.beat import ENTERED, HIT, Beat
from keyrunner.core.tiles import DOOR, LIT_TARGET, RUNNER
from keyrunner.core.triggers.arguments import (
    Amount,
    Anywhere,
    Beats,
    Keys,
    Plates,
    SlabsOrRunner,
    Targets,
)
from keyrunner.core.triggers.bricks import Condition, ignores_walking, momentary


@ignores_walking  # a door is not plain floor
def at_door(beat: Beat) -> bool:
    """The runner stands on a door and holds every key."""
    return beat.ground(beat.runner) is DOOR and beat.board.keys <= beat.held


@Condition
def near(beat: Beat, place: Anywhere, within: Amount = 1) -> bool:
    """The runner is at most so many steps from the place, walls or not."""
    distance = beat.board.grid.distance
    return any(distance(beat.runner, cell) <= within for cell in beat.cells(place))


@Condition
def on(beat: Beat, place: Anywhere, who: SlabsOrRunner = RUNNER.name) -> bool:
    """The runner is on the place or crossed it in this beat; or a slab is on it."""
    cells = beat.cells(place)
    if _is_runner(beat, who):
        return beat.runner in cells or any(k == ENTERED and c in cells for k, c in beat.news)
    return any(cell in cells for cell in beat.slab_cells(beat.cells(who)))


@Condition
def pressed(beat: Beat, place: Plates) -> bool:
    """A crate or the runner is on each of these plates."""
    return all(cell in beat.crates or cell == beat.runner for cell in beat.cells(place))


@ignores_walking
def plates_covered(beat: Beat) -> bool:
    """A crate is on every plate."""
    return beat.board.plates <= beat.crates


@ignores_walking
def holding(beat: Beat, place: Keys) -> bool:
    """The runner holds all of these keys."""
    return beat.held.issuperset(beat.cells(place))


@ignores_walking
def energy_below(beat: Beat, amount: Amount) -> bool:
    """Her energy is less than this."""
    return beat.energy < amount


@ignores_walking
def energy_above(beat: Beat, amount: Amount) -> bool:
    """Her energy is more than this."""
    return beat.energy > amount


@ignores_walking
def energy_is(beat: Beat, amount: Amount) -> bool:
    """Her energy is exactly this."""
    return beat.energy == amount


@ignores_walking
def energy_full(beat: Beat) -> bool:
    """Her energy is at the level's maximum."""
    return beat.energy >= beat.board.level.energy_limit


@Condition
def moving(beat: Beat, who: SlabsOrRunner = RUNNER.name) -> bool:
    """The runner moved in this beat; or a slab is on its way."""
    if _is_runner(beat, who):
        return any(what == ENTERED for what, _ in beat.news)
    return any(beat.slabs[cell].speed for cell in beat.slab_cells(beat.cells(who)))


@Condition
def still(beat: Beat, who: SlabsOrRunner = RUNNER.name) -> bool:
    """The opposite of moving."""
    return not moving.function(beat, who)


@momentary
def every(beat: Beat, beats: Beats) -> bool:
    """True in one beat out of so many."""
    return beat.tick % beats == 0


@momentary
def hit(beat: Beat, place: Anywhere) -> bool:
    """A shot struck the place in this beat."""
    return any(what == HIT and cell in beat.cells(place) for what, cell in beat.news)


@ignores_walking
def lit(beat: Beat, place: Targets) -> bool:
    """Each of these targets has been hit at some time."""
    return all(beat.ground(cell) is LIT_TARGET for cell in beat.cells(place))


def _is_runner(beat: Beat, who: SlabsOrRunner) -> bool:
    return not beat.board.cells(RUNNER.name).isdisjoint(beat.cells(who))
