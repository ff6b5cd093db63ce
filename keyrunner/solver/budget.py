"""What a search may spend."""

from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

TIME_LIMIT = 30.0  # seconds
MEMORY_LIMIT = 2048  # megabytes
PROGRESS_EVERY = 0.1  # seconds

Stop = Callable[[], bool]
Progress = Callable[[int], None]


class Spent(Exception):
    """Ends a search. Its argument names the limit."""


@dataclass
class Budget:
    time_limit: float | None = TIME_LIMIT
    memory_limit: float = MEMORY_LIMIT
    max_states: int | None = None
    stop: Stop | None = None
    progress: Progress | None = None
    states: int = 0
    bytes: int = 0
    began: float = field(default_factory=monotonic)
    _reported: float = 0

    def spend(self, states: int = 0, each: int = 0) -> None:
        """Count states of `each` bytes, and raise `Spent` if that is past a limit."""
        self.states += states
        self.bytes += states * each
        if self.max_states is not None and self.states > self.max_states:
            raise Spent("states")
        if self.bytes > self.memory_limit * 2**20:
            raise Spent("memory")
        seconds = monotonic() - self.began
        if self.time_limit is not None and seconds > self.time_limit:
            raise Spent("time")
        if self.stop and self.stop():
            raise Spent("stop")
        if self.progress and seconds > self._reported + PROGRESS_EVERY:
            self._reported = seconds
            self.progress(self.states)
