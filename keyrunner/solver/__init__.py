"""Search. It knows only the core."""

from keyrunner.solver.solution import Solution, Verdict
from keyrunner.solver.solving import solve

__all__ = ["Solution", "Verdict", "solve"]
