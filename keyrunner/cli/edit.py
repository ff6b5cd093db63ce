"""`edit`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from keyrunner.cli.window import window


def edit(
    path: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A level; it need not exist yet.")
    ] = None,
) -> None:
    """Draw a level, with a live verdict on whether it can be beaten."""
    from keyrunner.editing.level_file import LevelFile
    from keyrunner.editing.names import level_file

    if path and not os.path.lexists(path):
        path = level_file(path)
    LevelFile(path)  # any fault is told before a window opens
    with window() as app:
        from keyrunner.ui.editor import EditorScreen

        app.push(EditorScreen(app, path))
