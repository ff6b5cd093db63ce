"""`keyrunner` and `play`."""

import typer


def window():
    pass


def open_game(context: typer.Context) -> None:
    """Fetch the key and reach the door before the clock runs out."""


def play() -> None:
    """Play."""
