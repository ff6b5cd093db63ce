"""Lines drawn over the board: a route, a shot's path, and where belts and pads lead."""

from collections.abc import Iterable, Iterator

from keyrunner.animation.colours import NIGHT, Colour, faded
from keyrunner.animation.figures import Figure, Spot, along, corners, dot
from keyrunner.core.beat import Beat
from keyrunner.core.events import Event, Fired, How, Moved
from keyrunner.core.grid import Grid
from keyrunner.core.rules import Rules
from keyrunner.core.state import State
from keyrunner.core.tiles import RUNNER

Line = list[Spot]


def route_lines(rules: Rules, state: State, moves: str) -> list[Line]:
    """The runner's path, broken at each teleport, and the path of each shot."""
    grid = rules.board.grid
    lines: list[Line] = [[grid.point(state.runner)]]
    shots = []
    events: list[Event] = []
    for action in moves:
        state = rules.step(state, action, events)
    for event in events:
        if isinstance(event, Fired):
            shots.append(corners(grid.point(event.cell), event.flight))
        elif isinstance(event, Moved):
            for _, origin, target in (move for move in event.moves if move[0] is RUNNER):
                if event.how is How.TELEPORT:
                    lines.append([grid.point(target)])
                else:
                    lines[-1].append(_beyond(grid, lines[-1][-1], origin, target))
    return lines + shots


def belt_lines(beat: Beat, cells: Iterable[int]) -> Iterator[Line]:
    """From each belt among these cells to its destination."""
    grid = beat.board.grid
    for cell in cells:
        if beat.ground(cell).belt is not None:
            start = grid.point(cell)
            yield [start, _beyond(grid, start, cell, beat.board.destination(cell, beat.ground))]


def pad_lines(beat: Beat, cells: Iterable[int]) -> Iterator[Line]:
    """From each pad among these cells to its exit."""
    point, exits = beat.board.grid.point, beat.board.pad_exits
    return ([point(cell), point(exits[cell])] for cell in cells if cell in exits)


def dotted(lines: Iterable[Line], colour: Colour, ms: int = 0, pixels: int = 2) -> list[Figure]:
    """Outlined dots that march along the lines as time passes."""
    spots = [spot for line in lines for spot in along(line, 0.5, ms % 400 / 800)]
    outline = faded(NIGHT, colour[3] / 400)
    return [dot(*spot, pixels + 2, outline) for spot in spots] + [
        dot(*spot, pixels, colour) for spot in spots
    ]


def _beyond(grid: Grid, spot: Spot, origin: int, target: int) -> Spot:
    """One move on from a spot, running off the board rather than back across it."""
    dx, dy = grid.offset(origin, target)
    return spot[0] + dx, spot[1] + dy
