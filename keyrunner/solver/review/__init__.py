"""A designer's reviewer: the verdict on a level, the reason for it, and what looks unintended."""

from keyrunner.solver.review.problems import Problem, Severity
from keyrunner.solver.review.reviewing import Review, review

__all__ = ["Problem", "Review", "Severity", "review"]
