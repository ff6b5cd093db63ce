"""`solve`."""

from pathlib import Path
from typing import Annotated

import typer

from keyrunner import solver
from keyrunner.cli.output import AsJson, print_json
from keyrunner.formats.levels import load_level
from keyrunner.formats.packs import built_in, level_paths


def solve(
    paths: Annotated[list[Path] | None, typer.Argument()] = None, as_json: AsJson = False
) -> None:
    """Find a shortest solution of each level."""
    for path in paths or [built_in()]:
        for file in level_paths(path):
            level = load_level(file)
            found = solver.solve(level)
            print_json(level=str(file), name=level.name, beats=found.beats, **found._asdict())
