"""Frozen crates and corrals. Both take it that she pushes one crate at a time."""

from keyrunner.core.grid import DIRECTIONS
from keyrunner.solver.sokoban.floor import Floor


def frozen(floor: Floor, crates: int, live: int) -> int:
    """The crates that can never move again, except off the `live` cells."""
    width = floor.width
    while True:
        room = floor.cells ^ crates
        safe = room & live
        sideways = room << 1 & safe >> 1 | room >> 1 & safe << 1
        upright = room << width & safe >> width | room >> width & safe << width
        if not (loose := crates & (sideways | upright)):
            return crates
        crates ^= loose


def corrals(floor: Floor, crates: int, zone: int) -> list[int]:
    """The patches of floor that crates shut her out of."""
    rest, found = floor.cells ^ crates ^ zone, []
    while rest:
        found.append(floor.reach(rest & -rest, crates))
        rest ^= found[-1]
    return found


def urgent(floor: Floor, crates: int, zone: int, live: int) -> int:
    """Crates of which one may as well be pushed now, if the length of the route is no matter.

    That is so of a corral's fence when there is work to do there, and any first push of the fence
    goes inward and can be made now. Pushes elsewhere neither help it nor are hindered by it.
    """
    patches = corrals(floor, crates, zone)
    fences = [crates]
    for inside in patches:
        fence = floor.beside(inside) & crates
        while (leaks := _leaks(floor, inside, fence, zone, live)) & ~zone:
            inside |= sum(patch for patch in patches if patch & leaks)
            fence |= (leaks | floor.beside(inside)) & crates
        if not leaks and (fence & ~floor.plates or inside & floor.plates):
            fences.append(fence)
    return min(fences, key=int.bit_count)


def _leaks(floor: Floor, inside: int, fence: int, zone: int, live: int) -> int:
    """Cells outside to which the fence might first be pushed, or from which it cannot be yet."""
    outside, leaks = floor.cells & ~inside & ~fence, 0
    for way in DIRECTIONS:
        back = way.opposite
        if pushed := fence & floor.next(outside, way) & floor.next(live & ~fence, back):
            leaks |= floor.next(pushed, way) & ~inside | floor.next(pushed, back) & ~zone
    return leaks
