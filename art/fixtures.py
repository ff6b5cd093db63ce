"""Tiles that stay where they are built: plates, spikes, mirrors, targets and slabs."""

from collections.abc import Iterator

from art.pixels import glints, grid, outline, recolour, stack, strip
from art.sheets import Animation

PLATE, PRESSED = strip(
    """
    fff........fff  lll........lll
    f............f  l............l
    f...666666...f  l............l
    ...66555566...  ....111111....
    ..6655555566..  ...11jjjj11...
    ..6555ff5556..  ..11jjjjjj11..
    ..655fggf556..  ..1jjjlljjj1..
    ..6555ee5556..  ..jjjl99ljjj..
    ..5655555565..  ..kjjjlljjjk..
    ..3566666653..  ..kkjjjjjjkk..
    ...33333333...  ...kkjjjjkk...
    f...333333...f  l...kkkkkk...l
    f............f  l............l
    fff........fff  lll........lll
    """,
    1,
    1,
)
SIDE_PLATE, SIDE_PRESSED = strip(
    """
    ..gggggggggf..  ..............
    ..ffffffffee..  ..............
    .....5665.....  ..llllllllkk..
    f777777777766f  l777777777766l
    """,
    1,
    12,
)
SPIKE = """
    ..9...
    ..98..
    .z97..
    .9876.
    .8865.
    r8765q
    .qqqp.
"""
SIDE_SPIKES = grid(
    """
    ..9....9....9...
    ..9....9....9...
    ..97...97...97..
    .987..987..987..
    .9876.9876.9876.
    .8876.8876.8876.
    .8765.8765.8765.
    qrrqqqrrqqqrrqqq
    pqqpppqqpppqqppp
    """,
    0,
    7,
)
MIRROR, TARGET, SLAB = strip("""
    0000000000000000  0000000000000000  0000000000000000
    0999999999999980  0877777777777760  0988888888888870
    09uuuuuuuuuuuo70  0755559999555540  0877777777777760
    09uuu99uuooooo70  075599rrrr995540  0875777777775760
    09uu99uuoooooo70  07559rrrrrr95540  0878777777778760
    09u99uuoooouon70  0759rr9999rr9540  0877766666677760
    0999uuoooouonn70  0759rr9qq9rr9540  0877788888877760
    099uuoooouonnn70  0759rr9qq9rr9540  0877766666677760
    09uuoooouonnnn70  0759rr9999rr9540  0877788888877760
    09uoooouonnnon70  07559rrrrrr95540  0875777777775760
    09oooouonnnonn70  075588rrrr885540  0878777777778760
    09ooooonnnonnn70  0755558888555540  0766666666666660
    09oooonnnnnnnn70  0644444444444440  0ff22ff22ff22ff0
    0877777777777760  0333233333323330  0f22ff22ff22ff20
    0555555555555550  0222222222222220  022ee22ee22ee220
    0000000000000000  0000000000000000  0000000000000000
""")
RAYS = grid("g..........g .g........g. " + ". " * 6 + ".g........g. g..........g", 2, 2)
QUERY = """
    yyyyyyyyyyyy
    ywwwwwwwwwwx
    ywww9999wwwx
    yww99ww99wwx
    ywwwwww99wwx
    ywwwww99wwwx
    ywwww99wwwwx
    ywwwwwwwwwwx
    ywwww99wwwwx
    ywwww99wwwwx
    ywwwwwwwwwwx
    xxxxxxxxxxxx
"""


def animations() -> Iterator[Animation]:
    yield Animation("plate", [outline(PLATE)])
    yield Animation("plate pressed", [outline(PRESSED)])
    yield Animation("side plate", [outline(SIDE_PLATE)])
    yield Animation("side plate pressed", [outline(SIDE_PRESSED)])
    bed = stack(*(grid(SPIKE, x, y) for x in (1, 9) for y in (0, 8)))
    yield Animation("spikes", [outline(bed)])
    yield Animation("side spikes", [outline(SIDE_SPIKES)])
    glass = grid("99999999999 " * 11, 2, 2)
    yield Animation("mirror", [*[MIRROR] * 30, *glints(MIRROR, glass)], 15)
    yield Animation("target", [TARGET])
    lit = stack(recolour(TARGET, "qr45678", "9fjkllg"), RAYS)
    yield Animation("lit target", [lit, recolour(lit, "f", "g")], 4)
    yield Animation("slab", [SLAB])
    yield Animation("unknown", [outline(grid(QUERY, 2, 2))])
