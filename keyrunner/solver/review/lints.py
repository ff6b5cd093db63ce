"""What looks unintended on the map itself, with no search."""

from collections.abc import Callable, Iterator

from keyrunner.core.board import Board
from keyrunner.core.grid import Direction
from keyrunner.core.level import Level
from keyrunner.core.tiles import GATE, LOCKS, PADS, SPARK, TARGET
from keyrunner.core.triggers.reactions import animate, change_energy, play_sound, stop_sound
from keyrunner.solver.review.problems import Problem, Severity, warning
from keyrunner.solver.review.reach import has_own_rules, openable


def lints(board: Board) -> Iterator[Problem]:
    yield from _belts_astray(board)
    grid, level = board.grid, board.level
    for pad in PADS:
        if len(cells := board.cells(pad.name)) == 1:
            yield warning("lone-pad", f"{pad.name} at {{at}} has no twin: it is floor", grid, cells)
    if not level.gravity and (cells := board.cells("ramp")):
        yield warning("flat-ramp", "without gravity, the ramp at {at} is a wall", grid, cells)
    if has_own_rules(board):
        return
    opens = openable(board)
    for tile in (GATE, *LOCKS.values()):
        if cells := board.cells(tile.name) - opens:
            yield warning("never-opens", f"nothing opens the {tile.name} at {{at}}", grid, cells)
    charges = any(b.name == change_energy.name for t in level.triggers for b in t.bricks())
    has_energy = level.energy or (level.energy_limit and (charges or board.cells(SPARK.name)))
    if not has_energy and (cells := board.cells(TARGET.name)):
        message = "she never has the energy to shoot the target at {at}"
        yield warning("no-energy", message, grid, cells)


def _belts_astray(board: Board) -> Iterator[Problem]:
    astray: dict[tuple[Direction, Direction | None], list[int]] = {}
    for cell in board.belts:
        points, goes = (
            board.ground[cell].belt,
            board.resolution(cell, board.ground.__getitem__).side,
        )
        if points is not None and goes is not points:
            astray.setdefault((points, goes), []).append(cell)
    for (points, goes), cells in astray.items():
        sends = "nowhere" if goes is None else goes.word
        belts, s = ("belt", "s") if len(cells) == 1 else ("belts", "")
        message = f"the {belts} at {{at}} point{s} {points.word} but send{s} riders {sends}"
        yield warning("belt-astray", message, board.grid, cells)


def unknown_names(
    level: Level, is_sound: Callable[[str], bool], is_animation: Callable[[str], bool]
) -> Iterator[Problem]:
    """The caller knows the art, which is no business of the solver's."""
    named = {
        play_sound.name: ("sound", 0, is_sound),
        stop_sound.name: ("sound", 0, is_sound),
        animate.name: ("animation", 1, is_animation),
    }
    for number, trigger in enumerate(level.triggers, 1):
        for brick in trigger.bricks():
            if brick.name in named:
                what, index, exists = named[brick.name]
                if not exists(name := brick.arguments[index]):
                    message = f"trigger {number} names the {what} '{name}', but there is none"
                    yield Problem(f"unknown-{what}", Severity.WARNING, message)
