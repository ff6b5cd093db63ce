"""Points and medals."""

from enum import IntEnum

from keyrunner.play.difficulty import Difficulty

FINISH_POINTS = 200
PAR_POINTS = 400  # for matching par; half for taking twice as many beats
TIME_POINTS = 400  # times the share of the level's grant that is left
POINTS_A_SECOND = 10  # on the clock at the end of a pack
KEPT_AFTER_A_HINT = 0.75

SILVER_PACE = 1.5
SILVER_SLACK = 5  # beats, so that one hesitation does not cost a short level its silver


class Medal(IntEnum):
    NONE = 0  # not won yet
    BRONZE = 1
    SILVER = 2
    GOLD = 3


def medal(beats: int, par: int | None) -> Medal:
    """For a win in so many beats."""
    if par is None or beats > silver_beats(par):
        return Medal.BRONZE
    return Medal.GOLD if beats <= par else Medal.SILVER


def silver_beats(par: int) -> int:
    """The most beats that still earn silver."""
    return int(par * SILVER_PACE) + SILVER_SLACK


def level_points(
    difficulty: Difficulty, beats: int, par: int | None, time_left: float, hints: int
) -> int:
    """`time_left` is a share of the level's own grant. An unknown par counts as half matched."""
    closeness = 0.5 if par is None else 1 if beats <= par else par / beats
    points = FINISH_POINTS + PAR_POINTS * closeness + TIME_POINTS * max(time_left, 0)
    return round(points * difficulty.score_factor * KEPT_AFTER_A_HINT**hints)


def clock_points(difficulty: Difficulty, left_ms: int) -> int:
    """The bonus for finishing a pack."""
    return round(left_ms / 1000 * POINTS_A_SECOND * difficulty.score_factor)
