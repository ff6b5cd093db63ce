"""`generate`."""

import re
from typing import Annotated

import typer

from keyrunner.cli.importing import Force, OutputFolder
from keyrunner.cli.output import AsJson, print_json
from keyrunner.formats.faults import BadInput, Fault, printable, quoted, suggestion
from keyrunner.formats.numbered import write_numbered

MOST_LEVELS = 10_000


def generate(
    folder: OutputFolder,
    seed: Annotated[int, typer.Option(help="The same seed gives the same levels.")] = 0,
    count: Annotated[int, typer.Option(min=1, max=MOST_LEVELS, help="How many levels.")] = 1,
    size: Annotated[str, typer.Option(metavar="WxH", help="From 9x7 to 64x64 tiles.")] = "25x16",
    difficulty: Annotated[str, typer.Option(metavar="D", help="easy, normal or hard.")] = "normal",
    mechanics: Annotated[
        list[str] | None,
        typer.Option(
            metavar="A,B",
            help="Of wrap, pads, belts, locks, plates, crates, shots, enemies, gravity; or none.",
        ),
    ] = None,
    par: Annotated[
        str | None, typer.Option(metavar="MIN-MAX", help="The band of beats for par.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Make new levels, each proved beatable."""
    from keyrunner.solver import generator

    width, height = _pair(size, "--size", "25x16")
    difficulty = _one_of(difficulty, list(generator.Difficulty), "--difficulty")
    band = None if par is None else _pair(par, "--par", "40-60")
    if mechanics is not None:
        words = re.findall(r"[^\s,+]+", ",".join(mechanics))
        chosen = (_one_of(word, [*generator.Mechanic, "none"], "--mechanics") for word in words)
        mechanics = [name for name in chosen if name != "none"]
    try:
        levels = [
            generator.generate(
                seed if number == 1 else f"{seed}.{number}",
                width=width,
                height=height,
                difficulty=difficulty,
                mechanics=mechanics,
                par=band,
            )
            for number in range(1, count + 1)
        ]
    except generator.CannotGenerate as error:
        raise BadInput(Fault("generate", str(error))) from None
    for path, level in zip(write_numbered(levels, folder, force=force), levels, strict=True):
        if as_json:
            print_json(level=str(path), name=level.name, par=level.par)
        else:
            print(printable(f"{path}: par {level.par}"))


def _pair(text: str, option: str, example: str) -> tuple[int, int]:
    if found := re.fullmatch(r"\s*([0-9]{1,6})\s*(?:[-xX×,:]|\.\.)\s*([0-9]{1,6})\s*", text):
        return int(found[1]), int(found[2])
    raise BadInput(Fault(option, f"expected two numbers such as {example}, not {quoted(text)}"))


def _one_of(word: str, known: list[str], option: str) -> str:
    if word.lower() not in known:
        raise BadInput(Fault(option, f"unknown {quoted(word)}; {suggestion(word, known)}"))
    return word.lower()
