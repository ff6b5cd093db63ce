"""Fresh boards for the window's benchmarks."""

from pathlib import Path
from random import Random

from keyrunner import Level, dump_level, parse_level


def belt_field(width: int, height: int, seed: int = 0) -> Level:
    """40% belts and 10% walls, with the runner in the middle and a door that she cannot reach."""
    chance = Random(seed)
    rows = [chance.choices("^>v<#.", (1, 1, 1, 1, 1, 5), k=width) for _ in range(height)]
    rows[height // 2][width // 2] = "@"
    rows[0][:4], rows[1][:4], rows[2][:4] = "####", "#kD#", "####"
    return Level(tuple(map("".join, rows)), name=f"Field {seed}")


def factory(width: int, height: int, crates: int, triggers: int) -> Level:
    """A belt field with crates on it, and gates that open as she comes near."""
    chance = Random(width)
    cells = list("".join(belt_field(width, height).rows))
    spots = chance.sample([n for n, char in enumerate(cells) if char == "."], crates + triggers)
    for number, cell in enumerate(spots):
        cells[cell] = "$" if number < crates else "H"
    rows = "".join(f"  {''.join(cells[y * width : (y + 1) * width])}\n" for y in range(height))
    return parse_level(
        f"map: |\n{rows}legend: {{H: gate}}\ntriggers:\n  - each: H\n"
        "    when: {near: {place: it, within: 3}}\n"
        "    do: {open_gate: it}\n    else: {close_gate: it}\n"
    )


def write_pack(folder: Path, count: int) -> Path:
    folder.mkdir()
    for number in range(count):
        (folder / f"{number}.yaml").write_text(dump_level(belt_field(25, 16, number)))
    return folder
