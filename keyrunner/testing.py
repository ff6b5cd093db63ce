"""Test your own conveyor tables in pytest, from a picture and the destinations you expect."""

import os
from collections.abc import Mapping
from pathlib import Path
from textwrap import dedent, indent

from keyrunner.core.board import Board
from keyrunner.core.grid import DIRECTIONS, Point
from keyrunner.core.level import Level
from keyrunner.formats.belt_table import belt_row, belt_table, explain_belt, flow_map
from keyrunner.formats.document import Document, entries, parse_point
from keyrunner.formats.faults import quoted
from keyrunner.formats.fields import LevelFields
from keyrunner.formats.levels import parse_level
from keyrunner.formats.maps import read_map

__all__ = ["assert_belts", "assert_belts_file", "destinations"]

SIDES = (*(way.word for way in DIRECTIONS), "stay")
Destination = Point | str


def destinations(picture: str | Level, *, wrap: bool = True) -> dict[Point, Point]:
    """Where each belt of a picture or a level sends its rider."""
    return {(row.x, row.y): row.to for row in belt_table(_board(picture, wrap))}


def assert_belts(
    picture: str | Level, expected: Mapping[Point, Destination], *, wrap: bool = True
) -> None:
    """Check these belts. A destination is an (x, y), or up, right, down, left or stay."""
    __tracebackhide__ = True
    if failures := _failures(_board(picture, wrap), expected):
        raise AssertionError(failures)


def assert_belts_file(path: str | os.PathLike[str]) -> None:
    """Check every case in a YAML file: each has a `map` and what to `expect` of its belts."""
    __tracebackhide__ = True
    doc = Document.read(Path(path))
    cases = []
    for node in entries(doc.root):
        fields = doc.fields(node, ("map", "expect", "name", "wrap"))
        pairs = doc.pairs(fields.get("expect"), "'2,1: down'")
        if "map" not in fields or not pairs:
            doc.fault(node, "a case needs a 'map' and at least one belt under 'expect'")
            continue
        expected: dict[Point, Destination] = {}
        for key, value in pairs:
            typed = ",".join(map(doc.text, entries(value))).lower()
            belt, to = parse_point(key.value), parse_point(typed) or typed
            if belt is None or belt in expected:
                doc.fault(key, f"expected a new position such as 2,1, not {quoted(key.value)}")
            elif isinstance(to, str) and to not in SIDES:
                doc.fault(value, f"expected a position or one of {', '.join(SIDES)}")
            else:
                expected[belt] = to
        simple = doc.validate(LevelFields, {k: fields[k] for k in fields.keys() & {"name", "wrap"}})
        level = Level(read_map(doc, fields["map"], {}, need_runner=False), wrap=simple.wrap)
        cases.append((f"{path}:{node.start_mark.line + 1}: {simple.name}", level, expected))
    if not entries(doc.root):
        doc.fault(doc.root, "there are no cases; each needs a 'map' and an 'expect'")
    doc.finish()
    reports = [
        f"{title}\n{failures}"
        for title, level, expected in cases
        if (failures := _failures(Board(level), expected))
    ]
    if reports:
        raise AssertionError("\n\n".join(reports))


def _board(picture: str | Level, wrap: bool) -> Board:
    if isinstance(picture, Level):
        return Board(picture)
    return Board(parse_level(f"wrap: {wrap}\nmap: |2\n{indent(dedent(picture), '  ')}", draft=True))


def _failures(board: Board, expected: Mapping[Point, Destination]) -> str:
    if not expected:
        raise ValueError("name at least one belt and its destination")
    lines = []
    for (x, y), wanted in expected.items():
        if isinstance(wanted, str) and wanted not in SIDES:
            raise ValueError(f"expected an (x, y) or one of {', '.join(SIDES)}, not '{wanted}'")
        row = belt_row(board, x, y)
        if row is None:
            lines.append(f"{x},{y} is not a belt")
        elif (wanted if isinstance(wanted, str) else tuple(wanted)) not in (row.to, row.side):
            shown = wanted if isinstance(wanted, str) else "{},{}".format(*wanted)
            lines += [f"expected {shown}, but:", *explain_belt(board, row)]
    return "\n".join([*lines, "", "Riders go:", *flow_map(board)]) if lines else ""
