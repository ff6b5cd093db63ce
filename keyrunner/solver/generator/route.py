"""Chooses the rooms on her way, and the mechanic that leads from each to the next.

There is no other way forward, which is why a level needs every one of its mechanics.
"""

from typing import NamedTuple

from keyrunner.solver.generator.brief import Brief, Mechanic, Misfit
from keyrunner.solver.generator.dice import Dice
from keyrunner.solver.generator.floor_plan import Room

# The others would multiply the states of the search.
REPEATABLE = (Mechanic.WRAP, Mechanic.PADS, Mechanic.BELTS, Mechanic.BELTS, Mechanic.LOCKS)
TWO_WAY = (Mechanic.WRAP, Mechanic.PADS)
MOST_REPEATS = 3


class Link(NamedTuple):
    origin: Room
    target: Room
    mechanic: Mechanic | None  # None is a plain doorway


def choose_route(rooms: list[Room], brief: Brief, dice: Dice) -> list[Link]:
    """The longest of a few tries, up to the brief's length."""
    length = max(brief.length - 1, len(brief.mechanics), 1)
    best: list[Link] = []
    for _ in range(8):
        extras = dice.shuffled([m for m in REPEATABLE if m in brief.mechanics] + [None] * 2)
        wanted = [*brief.mechanics, *extras[:MOST_REPEATS], *[None] * length][:length]
        route = _walk(rooms, dice.shuffled(wanted), brief, dice)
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
        return not link.origin.adjoins(link.target) or brief.width * brief.height < 200
    return link.origin.adjoins(link.target)


def ways_round(one: Room, other: Room, brief: Brief) -> list[list[tuple[int, int]]]:
    """Each straight way across the edge from one room to the other: landing, 2 walls, landing."""
    right, bottom = brief.width - 1, brief.height - 1
    ways = []
    for first, last, order in ((one, other, 1), (other, one, -1)):
        if first.columns[0] == 1 and last.columns[-1] == right - 1:
            rows = [y for y in first.rows if y in last.rows]
            ways += [[(x, y) for x in (1, 0, right, right - 1)][::order] for y in rows]
        if first.rows[0] == 1 and last.rows[-1] == bottom - 1:
            columns = [x for x in first.columns if x in last.columns]
            ways += [[(x, y) for y in (1, 0, bottom, bottom - 1)][::order] for x in columns]
    return ways
