"""The generator and the reviewer.

Each figure is the CPU time of one call, on seeds 0 to 99 at 25 x 16. Generating includes every
rejected attempt and the proof of par. The reviewer gets new levels of belts, pads and keys.
"""

from collections.abc import Callable, Iterable
from functools import partial
from statistics import median, quantiles
from time import process_time

from keyrunner.solver.generator import Difficulty, generate
from keyrunner.solver.review import review

SEEDS = range(100)


def report(what: str, calls: Iterable[Callable[[], object]], target_ms: int) -> None:
    times = []
    for call in calls:
        began = process_time()
        call()
        times.append((process_time() - began) * 1000)
    print(
        f"{what:22} median {median(times):4.0f} ms, 95% {quantiles(times, n=20)[-1]:4.0f} ms, "
        f"worst {max(times):4.0f} ms (target: under {target_ms} ms)"
    )


def main() -> None:
    for each in Difficulty:
        report(f"generate, {each}", (partial(generate, s, difficulty=each) for s in SEEDS), 200)
    levels = (generate(seed, mechanics=["belts", "pads"]) for seed in SEEDS)
    report("review", (partial(review, level) for level in levels), 100)


if __name__ == "__main__":
    main()
