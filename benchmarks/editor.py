"""How soon the editor's verdict follows an edit, on a 25 x 16 level of belts, pads and keys.

The level is drawn from a seed. Each edit paints one tile; the time is by the wall clock, from the
edit until the answer is back from the solver's process with its route, traps and warnings.
"""

from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep

from keyrunner import Level, dump_level
from keyrunner.core.tiles import BELTS, DOOR, FLOOR, KEY, PADS, RUNNER, WALL
from keyrunner.editing.painting import paint, paint_path
from keyrunner.editing.shapes import Box, outline
from keyrunner.editing.verdict import judge
from keyrunner.solver.worker import Worker

TARGET_MS = 100
EDITS = 100
BOARD = Box(0, 0, 25, 16)


def drawn_level(random: Random, keys: int) -> Level:
    points = BOARD.points()
    level = paint(Level(("." * BOARD.width,) * BOARD.height), random.sample(points, 70), WALL)
    for _ in range(3):
        level = paint_path(level, outline(*random.sample(points, 2)), BELTS[0])
    tiles = [*PADS[:3] * 2, *[KEY] * keys, DOOR, RUNNER]
    for tile, point in zip(tiles, random.sample(points, len(tiles)), strict=True):
        level = paint(level, [point], tile)
    return level


def waits_ms(worker: Worker, keys: int) -> list[float]:
    random = Random(keys)
    level = drawn_level(random, keys)
    original, waits = dump_level(level).encode(), []
    for _ in range(EDITS + 1):
        began = perf_counter()
        edited = paint(level, [random.choice(BOARD.points())], random.choice([WALL, FLOOR, *BELTS]))
        worker.ask(judge, edited, original, None)
        while worker.answer() is None:
            sleep(0.001)
        waits.append(1000 * (perf_counter() - began))
    return waits[1:]  # the first also starts the process


def main() -> None:
    worker = Worker()
    for keys in (1, 3, 6):
        waits = waits_ms(worker, keys)
        print(
            f"verdict after an edit, {keys} keys: median {median(waits):.0f} ms, "
            f"95th percentile {quantiles(waits, n=20)[-1]:.0f} ms (target {TARGET_MS})"
        )
    worker.close()
