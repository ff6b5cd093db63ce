"""Makes new levels from a seed."""

from keyrunner.solver.generator.brief import CannotGenerate, Difficulty, Mechanic
from keyrunner.solver.generator.endless import endless_level
from keyrunner.solver.generator.generating import generate

__all__ = ["CannotGenerate", "Difficulty", "Mechanic", "endless_level", "generate"]
