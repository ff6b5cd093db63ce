"""The nine pads: each a ring of its own colour round its own digit."""

from collections.abc import Iterator
from math import atan2, hypot, tau

from art.glyphs import GLYPHS
from art.pixels import CENTRE, Picture, grid, paint, stack
from art.sheets import Animation

# The well, then the ring from dim to bright.
RAMPS = ("mnou", "wxyz", "ijkl", "bdef", "pqrs", "3678", "pyz9", "iku9", "cesg")
STILLS = 12


def pad(number: int, still: int) -> Picture:
    well, dim, lit, bright = list(RAMPS[number - 1])
    swell = min(still, STILLS - still)

    def brush(x: int, y: int) -> str:
        radius = hypot(x - CENTRE, y - CENTRE)
        if radius > 7.1:
            return "0" if radius < 8.1 else "."
        if radius > 5.7:
            chase = (2 * atan2(y - CENTRE, x - CENTRE) / tau - still / STILLS) % 1
            return bright if chase > 0.7 else lit
        return dim if radius > 5.7 - swell / 5 else well

    digit = " ".join(GLYPHS[str(number)]).replace("#", "9")
    # Doubled sideways, the digit is bold, and even in width like the tile.
    return stack(paint(brush), grid(digit, 5, 4), grid(digit, 6, 4))


def animations() -> Iterator[Animation]:
    for number in range(1, 10):
        yield Animation(f"pad {number}", [pad(number, still) for still in range(STILLS)], 12)
