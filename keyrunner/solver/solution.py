"""What a search has to say."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    SOLVED = "solved"  # with moves that were replayed through the rules
    IMPOSSIBLE = "impossible"  # the search ran out of states, and dropped none that could win
    UNKNOWN = "unknown"  # it ran out of something else


class Solution(NamedTuple):
    verdict: Verdict
    moves: str | None = None
    optimal: bool = False  # proved to take the fewest beats
    states: int = 0  # how many the search kept
    limit: str | None = None  # what ended an unknown: "time", "memory", "states" or "stop"

    @property
    def beats(self) -> int | None:
        return None if self.moves is None else len(self.moves)
