"""Belts. Every shape is the same surface, bent, so that any two join without a seam."""

from collections.abc import Iterator
from itertools import permutations
from math import atan2, hypot, pi

from art.pixels import SIDES, TILE, Picture, grid, paint, recolour, repeat, stack
from art.sheets import Animation

LAST = TILE - 1
OPPOSITE = {"up": "down", "right": "left", "down": "up", "left": "right"}

# From the rail to the middle of a belt that runs to the right. The rails do not move, because
# the inner rail of a corner is on its entry edge and its exit edge at once.
SURFACE = repeat("""
    00000000000000000000000000000000
    66666666666666666666666666666666
    11111111111111111111111111111111
    mmmnnoommmmmmmm3mmmmnnnmmmmmmmm3
    mmmmnnoommmmmmm3mmmmmnnnmmmmmmm3
    mmmmmnnoommmmmm3mmmmmmnnnmmmmmm3
    mmmmmmnnoommmmm3mmmmmmmnnnmmmmm3
    mmmmmmmnnoummmm3mmmmmmmmnnnmmmm3
""")
STUCK = """
    ee....ee
    dee..eed
    .deeeed.
    ..deed..
    ..eeee..
    .eeddee.
    eed..dee
    dd....dd
"""


def pattern(along: int, across: int) -> str:
    if across > LAST:
        return "."
    return SURFACE(along, min(across, LAST - across))


def place(entry: str, leave: str, x: int, y: int) -> tuple[int, int]:
    """How far along the belt a pixel lies, and how far across."""
    inward = {"up": y, "right": LAST - x, "down": LAST - y, "left": x}
    if leave == OPPOSITE[entry]:
        return inward[entry], x if entry in ("up", "down") else y
    turned = atan2(inward[entry], inward[leave]) / (pi / 2)
    return round(turned * LAST), round(hypot(inward[entry], inward[leave]))


def belt(entry: str, leave: str, still: int, period: int) -> Picture:
    def brush(x: int, y: int) -> str:
        along, across = place(entry, leave, x, y)
        return pattern((along - still) % period, across)

    return paint(brush)


def animations() -> Iterator[Animation]:
    for name, period in (("belt", 2 * TILE), ("tight belt", TILE)):
        for entry, leave in permutations(SIDES, 2):
            stills = [belt(entry, leave, still, period) for still in range(period)]
            yield Animation(f"{name} {entry} {leave}", stills, 60)
    for side in SIDES:
        running = belt(OPPOSITE[side], side, 0, TILE)
        yield Animation(f"stopped belt {side}", [recolour(running, "mnou36", "356625")])
    housing = paint(lambda x, y: "061mmmmm"[min(x, y, LAST - x, LAST - y)])
    yield Animation("belt stuck", [stack(housing, grid(STUCK, 4, 4))])
