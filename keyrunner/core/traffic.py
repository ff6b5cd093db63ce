"""Who gets to go when several bodies try to move at once."""

from collections.abc import Callable


def grant(wishes: dict[int, int], occupied: Callable[[int], bool]) -> dict[int, int]:
    """The wishes, each from one cell to another, that can all come true together.

    A train moves if its head can, and is listed head first. A ring of three or more turns, but
    two bodies never swap. Of two that want one cell, the earlier wish wins.
    """
    claims: dict[int, int] = {}
    for origin, target in wishes.items():
        claims.setdefault(target, origin)
    moves = {}
    for target in claims:
        if not occupied(target):
            while target in claims:
                moves[claims[target]] = target
                target = claims[target]
    if len(wishes) - len(moves) > 2:
        moves |= _rings(wishes)
    return moves


def _rings(wishes: dict[int, int]) -> dict[int, int]:
    rings: dict[int, int] = {}
    seen = set()
    for cell in wishes:
        trail = []
        while cell in wishes and cell not in seen:
            seen.add(cell)
            trail.append(cell)
            cell = wishes[cell]
        if cell in trail[:-2]:
            rings |= {member: wishes[member] for member in trail[trail.index(cell) :]}
    return rings
