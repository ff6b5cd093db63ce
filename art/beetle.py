"""The enemy: a clockwork beetle, with a winding key that turns as it walks."""

from collections.abc import Iterator

from PIL import Image

from art.pixels import flip, grid, outline, stack, strip
from art.sheets import Animation

SHELL = grid(
    """
    ..8....8..
    ..87..78..
    ...6666...
    ..g5665g..
    ..qqqqqq..
    .rssrprrq.
    rstsrprrqq
    rssrrprrqq
    rrrrrprrqq
    rrprrprpqq
    qrrrrpqqqp
    .qqrqpqqp.
    ..pqqppp..
    """,
    3,
    1,
)
LEGS = grid(
    """
    .7............
    ..7.........77
    ..............
    77............
    ............7.
    .............7
    ..............
    .7..........77
    7.............
    """,
    1,
    4,
)
KEY_FROM_ABOVE = strip(
    """
    ......  .gf...  ..gf..  ...gf.
    gfggff  .fgg..  ..gg..  ..ggf.
    eeffee  ..ffe.  ..ff..  .ffe..
    ......  ...ee.  ..ee..  .ee...
    """,
    5,
    8,
)
FLANK = grid(
    """
    ...rrrrq......
    .rsstsrrrq...8
    .rssrrrrrq..7.
    rrrrrrprrq666.
    rrprrrrrqq6g96
    qrrrrrqqqp5gg6
    pqqqqqqqpp5558
    .deedeeded.5.8
    """,
    1,
    6,
)
FEET = strip(
    """
    .7...7..7..  ..7..7...7.
    7...7....7.  ..7...7..7.
    """,
    1,
    14,
)
KEY_FROM_SIDE = strip(
    """
    gg..gf  .g..f.  ..gf..  .f..g.
    g.gf.f  .ggff.  ..gf..  .fffg.
    ffeeee  .feee.  ..fe..  .eeef.
    ..ed..  ..ed..  ..ed..  ..ed..
    """,
    3,
    2,
)


def animations() -> Iterator[Animation]:
    legs = (LEGS, flip(LEGS))
    up = [outline(stack(legs[n % 2], SHELL, key)) for n, key in enumerate(KEY_FROM_ABOVE)]
    right = [outline(stack(FEET[n % 2], FLANK, key)) for n, key in enumerate(KEY_FROM_SIDE)]
    down = [still.transpose(Image.Transpose.FLIP_TOP_BOTTOM) for still in up]
    for side, stills in {"up": up, "right": right, "down": down, "left": map(flip, right)}.items():
        yield Animation(f"enemy {side}", list(stills), 10)
