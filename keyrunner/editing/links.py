"""Links: the triggers that tie a plate or a target to gates or belts, made by clicking."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from keyrunner import triggers as t
from keyrunner.core.beat import IT
from keyrunner.core.grid import Point
from keyrunner.core.level import Level
from keyrunner.core.tiles import BELTS, GATE, OPEN_GATE, PLATE, STOPPED_BELTS, TARGET, Tile
from keyrunner.core.triggers.bricks import Place, Reaction, Trigger
from keyrunner.editing.places import is_point, places_in
from keyrunner.editing.shapes import region


class Effect(NamedTuple):
    words: str
    do: Reaction
    otherwise: Reaction | None = None  # only a plate can be let go


SWITCHES = {PLATE: t.pressed, TARGET: t.hit}
_TOGGLES = Effect("opens and closes it by turns", t.toggle_gate)
EFFECTS: dict[Tile, tuple[Effect, ...]] = {
    GATE: (
        Effect("opens it", t.open_gate),
        Effect("holds it open while pressed", t.open_gate, t.close_gate),
        _TOGGLES,
    ),
    OPEN_GATE: (
        Effect("closes it", t.close_gate),
        Effect("holds it closed while pressed", t.close_gate, t.open_gate),
        _TOGGLES,
    ),
    **dict.fromkeys(
        BELTS,
        (
            Effect("reverses it", t.reverse_belt),
            Effect("stops it", t.stop_belt),
            Effect("stops it while pressed", t.stop_belt, t.start_belt),
        ),
    ),
    **dict.fromkeys(
        STOPPED_BELTS,
        (
            Effect("starts it", t.start_belt),
            Effect("runs it while pressed", t.start_belt, t.stop_belt),
        ),
    ),
}


class Link(NamedTuple):
    switch: Tile
    source: Point
    effect: Effect
    ends: tuple[Point, ...]

    @property
    def trigger(self) -> Trigger:
        def on_each(reaction: Reaction) -> Reaction:
            parts = [reaction(end) for end in self.ends]
            return parts[0] if len(parts) == 1 else t.together(parts)

        _, do, otherwise = self.effect
        when = SWITCHES[self.switch](self.source)
        return Trigger(when, on_each(do), on_each(otherwise) if otherwise else None)


@lru_cache(maxsize=1024)  # every edit asks it of every trigger
def as_link(trigger: Trigger) -> Link | None:
    """None for a richer trigger, which the editor never adds, changes or removes."""
    places = places_in(trigger.when) + places_in(trigger.do)
    if len(places) < 2 or not all(map(is_point, places)):
        return None
    effects = dict.fromkeys(effect for each in EFFECTS.values() for effect in each)
    links = (
        Link(switch, places[0], effect, tuple(places[1:]))
        for switch, condition in SWITCHES.items()
        if condition.function is trigger.when.function
        for effect in effects
        if any(part.function is effect.do.function for part in trigger.do.walk())
    )
    return next((link for link in links if link.trigger == trigger), None)


def ground_at(level: Level, point: Point) -> Tile | None:
    x, y = point
    return level.meanings[level.rows[y][x]].ground if level.grid.contains(x, y) else None


def link(level: Level, source: Point, end: Point) -> tuple[Level, Link | None]:
    """Link a switch to a gate or belt and the like ones that join it. If they are linked
    already, go on to the next effect, and from the last to no link."""
    switch, tile = ground_at(level, source), ground_at(level, end)
    assert switch and tile
    effects = [each for each in EFFECTS[tile] if switch is PLATE or not each.otherwise]
    ends = tuple(sorted(region(level.grid, end, lambda point: ground_at(level, point))))
    number = len(level.triggers)
    for at, old in enumerate(map(as_link, level.triggers)):
        if old and old.source == source and end in old.ends:
            number = at
            effects = effects[effects.index(old.effect) + 1 :] if old.effect in effects else []
            break
    new = Link(switch, source, effects[0], ends) if effects else None
    triggers = list(level.triggers)
    triggers[number : number + 1] = [new.trigger] if new else []
    return replace(level, triggers=tuple(triggers)), new


def without_broken_links(level: Level, before: Level) -> Level:
    """A link goes with its switch, and with the last of its gates or belts."""
    kept = []
    for trigger, earlier in zip(level.triggers, before.triggers, strict=True):
        was, now = as_link(earlier), as_link(trigger)
        # `hit` may be written for any cell, and is a link only on a target.
        if not (was and now and ground_at(before, was.source) is was.switch):
            kept.append(trigger)
        elif ground_at(level, now.source) is now.switch:
            family = now.effect.do.name.rpartition("_")[2]
            tiles = ((end, ground_at(level, end)) for end in now.ends)
            if ends := tuple(end for end, tile in tiles if tile and family in tile.name):
                kept.append(trigger if ends == now.ends else now._replace(ends=ends).trigger)
    return replace(level, triggers=tuple(kept))


def wires(level: Level) -> Iterator[tuple[Point, Point]]:
    """From each cell that a trigger watches to what it acts on, links or not.

    A run of cells, such as a long belt, gets one wire, to its top left.
    """

    @cache
    def points(place: Place) -> set[Point]:
        return set(map(level.grid.point, level.cells(place)))

    @cache
    def tips(places: frozenset[Place]) -> list[Point]:
        ends = set().union(*map(points, places))
        return sorted((x, y) for x, y in ends if not {(x - 1, y), (x, y - 1)} & ends)

    for trigger in level.triggers:
        watched = places_in(trigger.when)
        worked = places_in(trigger.do) + places_in(trigger.otherwise)
        each = trigger.each if IT in watched + worked else None
        for it in sorted(points(each)) if each else [IT]:
            ends = tips(frozenset(it if place == IT else place for place in worked))
            sources = (points(it if place == IT else place) for place in watched if ends)
            yield from product(sorted(set().union(*sources)), ends)
