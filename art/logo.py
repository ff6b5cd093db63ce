"""The title: KEYRUNNER, slanted as if running, along the shaft of a great key."""

from collections.abc import Iterator
from math import atan2, cos, hypot

from art.pixels import Picture, columns, outline, paint, shift, silhouette, stack
from art.sheets import Animation

SIZE = (208, 48)
WORD = "KEYRUNNER"
SHAPES = columns("""
    ##...##  #######  ##...##  ######.  ##...##  ##...##
    ##..###  #######  ##...##  #######  ##...##  ###..##
    ##.###.  ##.....  ##...##  ##...##  ##...##  ###..##
    #####..  ##.....  ###.###  ##...##  ##...##  ####.##
    ####...  #####..  .#####.  #######  ##...##  ####.##
    ####...  #####..  ..###..  ######.  ##...##  ##.####
    #####..  ##.....  ..###..  ##.##..  ##...##  ##.####
    ##.###.  ##.....  ..###..  ##.###.  ###.###  ##..###
    ##..###  #######  ..###..  ##..###  #######  ##..###
    ##...##  #######  ..###..  ##...##  .#####.  ##...##
""")
LETTERS = {letter: shape.split() for letter, shape in zip("KEYRUN", SHAPES, strict=True)}
PITCH = 17
LEFT, TOP = 46, 5
GOLD, SILVER = "9ggggggggfffffffeeee", "99999999988888887777"


def lettering(x: int, y: int) -> str:
    row = y - TOP
    index, column = divmod(x - LEFT - (19 - row) // 4, PITCH)
    if not (0 <= index < len(WORD) and 0 <= row < 20 and column < 14):
        return "."
    inked = LETTERS[WORD[index]][row // 2][column // 2] == "#"
    return (GOLD if index < len("KEY") else SILVER)[row] if inked else "."


def in_key(x: int, y: int) -> bool:
    """Its bow is a cog with a keyhole in it."""
    across, down = x - 22.5, y - 24.5
    radius = hypot(across, down)
    keyhole = hypot(across, down + 3) < 5.2 or (0 < down < 9 and abs(across) < 1.7 + down / 4)
    bow = radius < (19.6 if cos(10 * atan2(down, across)) > 0 else 16) and not keyhole
    shaft = 34 <= x < 202 and 31 <= y < 36
    collar = x in range(47, 51) and 30 <= y < 38
    tooth = 36 <= y < (41 if 180 <= x < 190 else 44) and 172 <= x < 198 and x not in (179, 190)
    return bow or shaft or collar or tooth


def key(x: int, y: int) -> str:
    if not in_key(x, y):
        return "."
    if not (in_key(x, y - 1) and in_key(x - 1, y)):
        return "g"
    if not (in_key(x, y + 1) and in_key(x + 1, y)):
        return "e"
    return "e" if 11.5 < hypot(x - 22.5, y - 24.5) < 12.7 else "f"


def raised(picture: Picture, side: str) -> Picture:
    edge = silhouette(picture, side)
    return outline(stack(shift(edge, 0, 2), shift(edge, 0, 1), picture))


def animations() -> Iterator[Animation]:
    word = raised(paint(lettering, SIZE), "q")
    yield Animation("logo", [stack(raised(paint(key, SIZE), "c"), word)])
