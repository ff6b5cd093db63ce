"""Chooses the rooms on her way, and the mechanic that leads from each to the next.

There is no other way forward, which is why a level needs every one of its mechanics.
"""

from typing import NamedTuple

from keyrunner.core.grid import Point
from keyrunner.solver.generator.brief import Brief, Mechanic, Misfit
from keyrunner.solver.generator.dice import Dice
from keyrunner.solver.generator.floor_plan import Room

# The others would multiply the states of the search.
REPEATABLE = (Mechanic.WRAP, Mechanic.PADS, Mechanic.BELTS, Mechanic.BELTS, Mechanic.LOCKS)
TWO_WAY = (Mechanic.WRAP, Mechanic.PADS)
MOST_REPEATS = 3
CRAMPED = 150  # cells; on less, pads may join neighbours


class Link(NamedTuple):
    origin: Room
    target: Room
    mechanic: Mechanic | None  # None is a plain doorway


def choose_route(rooms: list[Room], brief: Brief, dice: Dice) -> list[Link]:
    """The longest of a few tries, up to the brief's length."""
    length = max(
        min(max(brief.length, brief.fewest_rooms), len(rooms)) - 1, len(brief.mechanics), 1
    )
    crates_first = brief.frugal or len(brief.mechanics) > 3
    best: list[Link] = []
    for _ in range(8):
        extras = dice.shuffled([m for m in REPEATABLE if m in brief.mechanics] + [None] * 2)
        wanted = [*brief.mechanics, *extras[:MOST_REPEATS], *[None] * length][:length]
        # The fewer rooms lie before a crate, the fewer states there are.
        wanted = dice.shuffled(wanted)
        wanted.sort(key=lambda mechanic: not (crates_first and mechanic is Mechanic.CRATES))
        route = _walk(rooms, wanted, brief, dice)
        if {link.mechanic for link in route}.issuperset(brief.mechanics):
            best = max(best, route, key=len)
        if len(best) == length:
            break
    if not best:
        raise Misfit
    return best


def choose_side_room(hubs: list[Room], spare: list[Room], brief: Brief, dice: Dice) -> Link | None:
    """A spare room to visit from one of the hubs, and come back from."""
    for mechanic in dice.shuffled([None, None, *(m for m in TWO_WAY if m in brief.mechanics)]):
        links = [Link(hub, room, mechanic) for hub in hubs for room in spare]
        if links := [link for link in links if _can_link(link, brief)]:
            return dice.pick(links)
    return None


def _walk(rooms: list[Room], wanted: list[Mechanic | None], brief: Brief, dice: Dice) -> list[Link]:
    here, *unvisited = dice.shuffled(rooms)
    route: list[Link] = []
    while True:
        links = (Link(here, room, m) for m in wanted for room in dice.shuffled(unvisited))
        if (link := next((link for link in links if _can_link(link, brief)), None)) is None:
            return route
        route.append(link)
        wanted.remove(link.mechanic)
        unvisited.remove(here := link.target)


def _can_link(link: Link, brief: Brief) -> bool:
    if link.mechanic is Mechanic.WRAP:
        return bool(ways_round(link.origin, link.target, brief))
    if link.mechanic is Mechanic.PADS:
        return (
            not link.origin.adjoins(link.target) or len(brief.columns) * len(brief.rows) < CRAMPED
        )
    return link.origin.adjoins(link.target)


def ways_round(one: Room, other: Room, brief: Brief) -> list[list[Point]]:
    """Each straight way across the edge from one room to the other, with its two landings."""
    ways = []
    for first, last, order in ((one, other, 1), (other, one, -1)):
        if xs := _outward(first.columns, last.columns, brief.columns, brief.width):
            ways += [[(x, y) for x in xs[::order]] for y in first.rows if y in last.rows]
        if ys := _outward(first.rows, last.rows, brief.rows, brief.height):
            ways += [[(x, y) for y in ys[::order]] for x in first.columns if x in last.columns]
    return ways


def _outward(first: range, last: range, inside: range, side: int) -> list[int]:
    """From the start of one span, backward over the edge, to the end of the other."""
    if first[0] != inside[0] or last[-1] != inside[-1]:
        return []
    return [*range(first[0], -1, -1), *range(side - 1, last[-1] - 1, -1)]
