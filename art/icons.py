"""Icons and medals."""

from collections.abc import Iterator

from art.items import BOLT, KEY
from art.pixels import Picture, grid, outline, silhouette, strip
from art.sheets import Animation

CLOCK = grid(
    """
    ....gffe....
    .....fe...f.
    ...ggffff.e.
    ..gf9999fe..
    .gf999499fe.
    gf99994998fe
    gf99994998fe
    f999994rr88e
    ff99999998ed
    .ff999988ed.
    ..ef8888ed..
    ...eeeddd...
    """,
    2,
    2,
)
MEDALS = strip(
    """
    ..............  ...kkk..kkj...  ..oon....onn..  ..rrq....rqq..
    ..............  ....kkkkkj....  ...oon..onn...  ...rrq99rqq...
    ..............  .....kkjj.....  ....oononn....  ....rq9gqq....
    ..............  ......ed......  ..9999999998..  .....g9gf.....
    .....5..5.....  .....ssse.....  ..9888888876..  g9999gggfggggf
    ...5......5...  ...ssteeeed...  ..9888998776..  .fgggg99gfffe.
    ..............  ...steddeed...  ..9889997776..  ..fgg999gffe..
    ..5........5..  ..sseddddsedc.  ..9899887676..  ...fgg9gffe...
    ..............  ..seeddddsedc.  ..9888876776..  ...gggfffff...
    ..............  ..seeddddsedc.  ...88876776...  ..gggffefffe..
    ..5........5..  ...eeesssedc..  ....887776....  ..ggfee.effe..
    ..............  ...deeeeeddc..  .....8776.....  .ggee.....efe.
    ...5......5...  .....dddcc....  ......76......  .fe.........e.
    .....5..5.....  ..............  ..............  ..............
    """,
    1,
    1,
)


def hollow(picture: Picture) -> Picture:
    return outline(silhouette(picture, "1"), "5")


def animations() -> Iterator[Animation]:
    yield Animation("icon clock", [outline(CLOCK)])
    for name, picture in {"key": KEY, "energy": BOLT}.items():
        yield Animation(f"icon {name}", [outline(picture)])
        yield Animation(f"icon {name} empty", [hollow(picture)])
    for name, medal in zip(("none", "bronze", "silver", "gold"), MEDALS, strict=True):
        yield Animation(f"medal {name}", [outline(medal)])
