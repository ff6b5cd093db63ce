"""Sokoban collections: finds the boards among the prose, and makes a level of each."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, groupby, islice
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from keyrunner.core.grid import Point
from keyrunner.core.level import MAX_SIDE, Level
from keyrunner.core.tiles import BUILT_IN, PLATE, RUNNER, Stack
from keyrunner.core.triggers.conditions import plates_covered
from keyrunner.formats.faults import BadInput, Fault, quoted
from keyrunner.formats.files import read_file
from keyrunner.formats.importers.common import LONGEST_NAME, MAX_MEGABYTES, decode, size_problem
from keyrunner.formats.importers.sokoban_titles import credits_of

MAX_BOARDS = 20_000
MAX_CELLS = 4_000_000  # in one file, with run lengths spelt out
PLAIN = str.maketrans("pPbB-_\xa0", "@+$*   ")
STACKS = {char: BUILT_IN[ours] for char, ours in zip("# @$.*", "#.@$_*", strict=True)}
STACKS["+"] = Stack.of(PLATE, RUNNER)
STRANGER = re.compile(r"[^#@+$*. pPbB\-_\xa0\d|()]", re.ASCII)
COMMENT_END = re.compile(r"\s*comment[-_ ]?end\b", re.IGNORECASE)
COMMENT = re.compile(r"\s*comment\s*:", re.IGNORECASE)

Warn = Callable[[Fault], None]


class Drawing(NamedTuple):
    line: int  # of its first row, from 0
    rows: list[str]


def read_sokoban(
    path: Path, warn: Warn = lambda note: None, encoding: str | None = None
) -> list[Level]:
    """Every board of a collection. `warn` hears of whatever is left out or looks wrong."""
    text = decode(read_file(path, MAX_MEGABYTES), path, encoding)
    lines = _without_comment_blocks(str(text).splitlines(), path, warn)
    faults: list[Fault] = []
    boards: list[list[str]] = []
    gaps: list[list[str]] = []
    done = cells = 0
    drawings = list(islice(_drawings(lines), MAX_BOARDS + 1))
    if len(drawings) > MAX_BOARDS:
        raise BadInput(Fault(path, f"holds more than the limit of {MAX_BOARDS:,} boards; split it"))
    for drawing in drawings:
        if not _is_board(drawing):
            if len(drawing.rows) > 2:
                warn(
                    Fault(path, "a drawing with no player or box is left out", drawing.line + 1, 1)
                )
            continue
        try:
            rows = _board(drawing, path)
            cells += len(rows) * len(rows[0])
            boards.append(_without_stray_goals(rows, Fault(path, "", drawing.line + 1, 1), warn))
        except BadInput as error:
            faults += error.faults
            cells += MAX_SIDE**2 // 100
        if cells > MAX_CELLS:
            limit = Fault(path, f"holds more than the limit of {MAX_CELLS:,} cells; split it")
            raise BadInput(*faults or [limit])
        gaps.append(lines[done : drawing.line])
        done = drawing.line + len(drawing.rows)
    if faults or not boards:
        raise BadInput(*faults or [Fault(path, "there is no Sokoban board in this file")])
    credits = credits_of([*gaps, lines[done:]])
    if not (encoding or text.encoding.startswith("utf") or "".join(chain(*credits)).isascii()):
        warn(Fault(path, f"read as {text.encoding}; if titles look wrong, give --encoding"))
    return [
        _level(rows, title or f"{path.stem} {number}", author)
        for number, (rows, (title, author)) in enumerate(zip(boards, credits, strict=True), 1)
    ]


def _is_board(drawing: Drawing) -> bool:
    """Rather than a banner, a rule, or a scrap of prose such as `#$@`."""
    text = "".join(drawing.rows)
    is_tall = len(drawing.rows) > 1 or "|" in text
    return bool(re.search("[@+$pPb]" if is_tall else r"^\s*#[^@+]*[@+].*#$", text))


def _level(rows: list[str], name: str, author: str) -> Level:
    return Level.from_stacks(
        [[STACKS[char] for char in row] for row in rows],
        name=name.encode(errors="replace").decode()[:LONGEST_NAME].strip(),
        author=author[:LONGEST_NAME].strip(),
        wrap=False,
        push_limit=1,
        goal=plates_covered,
    )


def _without_comment_blocks(lines: list[str], path: Path, warn: Warn) -> list[str]:
    """A `Comment:` that no `Comment-End:` closes is one line long."""
    kept, opened = list(lines), None
    for number, line in enumerate(lines):
        if opened is not None and COMMENT_END.match(line):
            for drawing in _drawings(lines[opened:number]):
                if len(drawing.rows) > 2:
                    note = "a board inside a comment block is left out"
                    warn(Fault(path, note, opened + drawing.line + 1, 1))
            kept[opened : number + 1] = ["::"] * (number + 1 - opened)
            opened = None
        elif COMMENT.match(line):
            opened = number
    return kept


def _drawings(lines: list[str]) -> Iterator[Drawing]:
    """Runs of lines that look like rows. A mistyped row counts, so that it is reported."""
    texts = [line.partition(";")[0].rstrip() for line in lines]
    sure = [False, *map(_is_row, texts), False]

    def belongs(number: int) -> bool:
        text, beside = texts[number], sure[number] + sure[number + 2]
        if sure[number + 1] or "#" not in text:
            return sure[number + 1]
        if beside == 2 and text.count("#") > 1:
            return True
        is_prose = re.search(r"[^\W\d_]{3}|#\s*\d|\d$", text)
        return bool(beside and not is_prose and text.lstrip().startswith("#"))

    def is_solid(number: int) -> bool:
        return bool(texts[number].strip(" \t-_."))

    def has(signs: str, numbers: list[int]) -> bool:
        return any(re.search(signs, texts[number]) for number in numbers)

    for is_drawing, group in groupby(range(len(texts)), belongs):
        # A rule of dashes or dots beside a board, or between two, is no part of one.
        parts = [list(part) for solid, part in groupby(group, is_solid) if solid and is_drawing]
        if sum(has("[@+pP]", part) for part in parts) < 2:
            parts = [list(chain(*parts))]
        for part in parts:
            if has("[#@]", part):
                yield Drawing(part[0], texts[part[0] : part[-1] + 1])


def _is_row(text: str) -> bool:
    if not text or STRANGER.search(text.lstrip("\t")):
        return False
    if re.search(r"\s\d+\s", text.strip()):  # `*** 12 ***` is a title, not a run of spaces
        return False
    if "#" in text:
        return not re.fullmatch(r"\s*#+\s*\d+[.)]?|[^|]*\d", text)  # `#12` is a title
    return text.endswith("*") or not re.search(r"[\w|()]", text.replace("_", ""))


def _board(drawing: Drawing, path: Path) -> list[str]:
    """Its rows, in the usual characters and all of one width."""
    rows: list[str] = []
    typed = dedent("\n".join(drawing.rows)).split("\n")
    for number, (text, whole) in enumerate(zip(typed, drawing.rows, strict=True), drawing.line + 1):
        if stranger := STRANGER.search(text):
            problem = f"unknown character {quoted(stranger[0])} in a board; use #@+$*. or a space"
            column = len(whole) - len(text) + stranger.start() + 1
            raise BadInput(Fault(path, problem, number, column))
        try:
            rows += _spelt_out(text).translate(PLAIN).removesuffix("|").split("|")
        except ValueError as error:
            raise BadInput(Fault(path, str(error), number, 1)) from None
        if len(rows) > MAX_SIDE or max(map(len, rows)) > 2 * MAX_SIDE:
            break
    rows = dedent("\n".join(row.rstrip() for row in rows)).split("\n")
    width = max(map(len, rows))
    players = sum(row.count("@") + row.count("+") for row in rows)
    problem = size_problem(width, len(rows))
    if not problem and players != 1:
        fix = "put a blank line between boards" if players else "is there a blank line inside it?"
        problem = f"this board has {players} players ('@' or '+'), not one; {fix}"
    if problem:
        raise BadInput(Fault(path, problem, drawing.line + 1, 1))
    return [row.ljust(width) for row in rows]


def _spelt_out(text: str) -> str:
    """`3#2(-$)` is `###-$-$`."""
    if not re.search(r"[\d()]", text):
        return text
    most = MAX_SIDE * (MAX_SIDE + 1)
    groups: list[tuple[int, list[str]]] = [(1, [])]
    made = 0
    for digits, char in re.findall(r"(\d*)(\D|$)", text)[:-1]:
        count = int(digits.lstrip("0")[:9] or 0) if digits else 1
        if not char or not count or (char == ")" and (digits or len(groups) == 1)):
            raise ValueError("a run length goes before a character or '(', as in 4#2(-$)")
        if char == "(":
            groups.append((count, []))
            continue
        if char == ")":
            count, parts = groups.pop()
            char = "".join(parts)
        made += count * len(char)
        if made > 4 * most:
            raise ValueError(f"these run lengths make a board past the limit of {MAX_SIDE} a side")
        groups[-1][1].append(char * count)
    if len(groups) > 1:
        raise ValueError("a '(' is never closed")
    return "".join(groups[0][1])


def _without_stray_goals(rows: list[str], where: Fault, warn: Warn) -> list[str]:
    """A goal outside the walls is decoration if the boxes and goals within are as many."""
    cells = {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}
    within = _room(cells)
    boxes, goals = (sum(cells[point] in chars for point in within) for chars in ("$", ".+"))
    stray = {point for point, char in cells.items() if char == "." and point not in within}
    if boxes != goals:
        note = f"this board has {boxes} loose boxes for {goals} free goals; is a row missing?"
        warn(where._replace(message=note))
    elif stray:
        warn(where._replace(message="goals outside the walls are taken as decoration: floor"))
        return [
            "".join(" " if (x, y) in stray else char for x, char in enumerate(row))
            for y, row in enumerate(rows)
        ]
    return rows


def _room(cells: dict[Point, str]) -> set[Point]:
    """The cells that no wall parts from the player."""
    todo = [point for point, char in cells.items() if char in "@+"]
    room = set(todo)
    while todo:
        x, y = todo.pop()
        for point in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if point not in room and cells.get(point, "#") != "#":
                room.add(point)
                todo.append(point)
    return room
