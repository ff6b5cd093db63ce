"""The fewest beats: A* from both ends, a node for each push, the walks between them collapsed."""

from collections import defaultdict
from math import inf

from keyrunner.solver.sokoban.ends import NODE_BYTES, End, Node, route
from keyrunner.solver.sokoban.floor import bits

BATCH = 64  # nodes between looks at the budget


class _Frontier:
    """One end's nodes, by rank: twice the beats so far, plus the slope under each crate.

    No move lowers a rank, and two nodes that meet have ranks that sum to twice their beats.
    """

    def __init__(self, end: End) -> None:
        crates, runner, *_ = end.root
        self.end = end
        self.queue = defaultdict(
            list, {sum(end.slope[crate] for crate in bits(crates)): [end.root]}
        )
        self.best: dict[int, dict[int, Node]] = {crates: {runner: end.root}}
        self.waiting = 1


def shortest(start: End, goal: End) -> str | None:
    frontiers = _Frontier(start), _Frontier(goal)
    fewest, moves, effort = inf, None, 0
    while all(each.queue for each in frontiers):
        # Any route still unseen runs through a waiting node of each end.
        if sum(min(each.queue) for each in frontiers) > 2 * (fewest - 1):
            break
        ours, theirs = sorted(frontiers, key=lambda each: each.waiting)
        ours.end.learn_pairs(effort)
        rank = min(ours.queue)
        batch = ours.queue[rank][-BATCH:]
        del ours.queue[rank][-BATCH:]
        if not ours.queue[rank]:
            del ours.queue[rank]
        effort += len(batch)
        for node in _expand(ours, batch, rank, theirs):
            crates, runner, beats, *_ = node
            for other in theirs.best[crates].values():
                if beats + other[2] < fewest:
                    walk = start.floor.walk(runner, other[1], crates)
                    if walk is not None and beats + len(walk) + other[2] < fewest:
                        moves = route(ours.end, node, other)
                        fewest = len(moves)
    return moves


def _expand(ours: _Frontier, batch: list[Node], rank: int, theirs: _Frontier) -> list[Node]:
    """Queue what follows these nodes, and return those whose crates the other end has seen.

    Nearly all the time goes here, so `bits`, `beside` and `moves` are written out in line.
    """
    end, queue, best, met = ours.end, ours.queue, ours.best, theirs.best
    width, cells, sight, known = end.floor.width, end.floor.cells, end.sight, end.known
    meetings: list[Node] = []
    added = 0
    for node in batch:
        crates, ring, beats, _, _ = node
        rivals = best[crates]
        if rivals[ring] is not node:
            continue
        others = sum(rivals) - ring if beats else 0
        unwalked = cells ^ crates ^ ring
        stands = (crates << 1 | crates >> 1 | crates << width | crates >> width) & (cells ^ crates)
        reached = rank
        while ring and stands:
            if ring & others:
                # She can walk there as soon as a rival arrives, so it has nothing to add.
                for cell in bits(ring & others):
                    if cell in rivals and rivals[cell][2] >= beats:
                        rivals[cell] = crates, cell, beats, node, None
            beats += 1
            reached += 2
            here = ring & stands
            while here:
                stand = here & -here
                here ^= stand
                stands ^= stand
                moves = known[stand].get(crates & sight[stand])
                if moves is None:
                    moves = end.moves(stand, crates)
                for flip, runner, rise, fatal, push in moves:
                    moved = crates ^ flip
                    if moved & fatal:
                        continue
                    child = moved, runner, beats, node, push
                    if (same := best.get(moved)) is None:
                        best[moved] = {runner: child}
                    elif runner not in same or same[runner][2] > beats:
                        same[runner] = child
                    else:
                        continue
                    queue[reached + rise].append(child)
                    added += 1
                    if moved in met:
                        meetings.append(child)
            ring = (ring << 1 | ring >> 1 | ring << width | ring >> width) & unwalked
            unwalked ^= ring
    ours.waiting += added - len(batch)
    end.budget.spend(added, NODE_BYTES + end.floor.bytes)
    return meetings
