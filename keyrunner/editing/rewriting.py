"""Writes an edited level over the text that it came from, changing as little as it can."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from keyrunner.core.level import Level
from keyrunner.core.triggers.bricks import Brick, Trigger
from keyrunner.editing.patch import Patch, value_text
from keyrunner.editing.places import is_point, places_in, with_places
from keyrunner.editing.source import Source, TypedPlace, is_flow
from keyrunner.formats.document import entries
from keyrunner.formats.faults import BadInput
from keyrunner.formats.levels import SIMPLE_FIELDS
from keyrunner.formats.writer import (
    brick_data,
    field_line,
    legend_line,
    map_lines,
    trigger_data,
    trigger_lines,
)


def rewritten(source: Source, level: Level) -> bytes | None:
    """The new file, read back to be sure. None if the old one's layout cannot hold the level."""
    level = tidied(level, source.level)
    for keep_typing in (True, False):
        data = _Rewrite(source, level, keep_typing).result()
        try:
            read = Source(data, source.doc.path).level
        except BadInput:
            continue
        if read == replace(level, name=level.name or read.name):
            return data
    return None


def tidied(level: Level, original: Level) -> Level:
    """Without the legend entries that editing added and no longer needs."""
    kept = {*original.legend, *"".join(level.rows)}
    return replace(level, legend={c: stack for c, stack in level.legend.items() if c in kept})


class _Rewrite:
    def __init__(self, source: Source, level: Level, keep_typing: bool) -> None:
        self.source, self.old, self.new = source, source.level, level
        self.keep_typing = keep_typing  # such as spaces for floor, `K` for a key, a short row
        self.map_key, self.map = source.fields["map"]
        self.margin = " " * self.map_key.start_mark.column
        self.patch = Patch(source)

    def result(self) -> bytes:
        # Lines added at one spot keep this order, so a block's own come before a new field.
        if self.new.rows != self.old.rows:
            self._map()
        self._legend()
        self._triggers()
        self._goal()
        self._simple_fields()
        return self.patch.result()

    def _simple_fields(self) -> None:
        for name in SIMPLE_FIELDS:
            if (value := getattr(self.new, name)) != getattr(self.old, name):
                self._set(name, value)

    def _goal(self) -> None:
        if not self._follow(self.source.typed.goal, self.new.goal):
            self._set("goal", brick_data(self.new.goal))

    def _set(self, name: str, value: Any) -> None:
        if name not in self.source.fields:
            # After the field above the map, so that a comment about the map stays with it.
            names = list(self.source.fields)
            if above := names.index("map"):
                line = self.margin + field_line(name, value)
                self.patch.add_after(self.source.fields[names[above - 1]][1], [line])
            else:
                line = f"{field_line(name, value)}\n{self.margin}"
                self.patch.insert(self.source.start(self.map_key), line)
        elif value is None:
            self.patch.remove(*self.source.fields[name])
        else:
            self.patch.replace_value(*self.source.fields[name], value)

    def _map(self) -> None:
        source, rows = self.source, self.new.rows
        is_block = isinstance(self.map, ScalarNode) and self.map.style == "|"
        if not is_block or (not self.keep_typing and rows[0].startswith(" ")):
            header, *lines = map_lines(rows)
            end = source.line_end(source.end(self.map))
            text = f"\n{self.margin}".join([header.removeprefix("map: "), *lines])
            self.patch.splice(source.end(self.map_key), end, f": {text}")
            return
        typed = self.map.value.split("\n")
        blank = next(number for number, row in enumerate(typed) if row.strip())
        first, typed = self.map.start_mark.line + 1 + blank, typed[blank:]
        indent = " " * (len(source.doc.lines[first]) - len(typed[0]))
        same_size = self.keep_typing and self.new.grid[:2] == self.old.grid[:2]
        floor = " " if "." not in self.map.value and " " in self.map.value else "."
        for y, (old, new) in enumerate(zip(self.old.rows, rows, strict=True) if same_size else ()):
            if old != new:
                self.patch.replace_lines(
                    first + y, 1, [indent + _retyped(typed[y], old, new, floor)]
                )
        if not same_size:
            spelt = dict(zip(self.old.rows, typed, strict=False)) if self.keep_typing else {}
            self.patch.replace_lines(
                first, len(self.old.rows), [indent + spelt.get(r, r) for r in rows]
            )

    def _legend(self) -> None:
        old, new = self.old.legend, self.new.legend
        if old == new:
            return
        node = self.source.fields.get("legend", (None, None))[1]
        if isinstance(node, MappingNode) and not is_flow(node):
            indent = " " * node.start_mark.column
            self.patch.add_after(
                node, [indent + legend_line(c, new[c]) for c in new if c not in old]
            )
            for key, value in node.value:
                if key.value not in new:
                    self.patch.remove(key, value)
                elif new[key.value] != old[key.value]:
                    self.patch.replace(key, value, legend_line(key.value, new[key.value]))
        elif node:
            text = ", ".join(legend_line(*entry) for entry in new.items())
            self.patch.replace(*self.source.fields["legend"], f"legend: {{{text}}}")
        else:
            lines = ["legend:", *(f"  {legend_line(*entry)}" for entry in new.items())]
            self.patch.add_after(self.map, [self.margin + line for line in lines])

    def _triggers(self) -> None:
        old, new = self.source.typed.triggers, self.new.triggers
        if self.old.triggers == new:
            return
        key, node = self.source.fields.get("triggers", (None, None))
        if key is None or node is None:
            lines = ["triggers:", *(f"  {line}" for each in new for line in trigger_lines(each))]
            self.patch.add_after(
                list(self.source.fields.values())[-1][1], [self.margin + n for n in lines]
            )
        elif not new:
            self.patch.remove(key, node)
        elif isinstance(node, SequenceNode) and not is_flow(node):
            self._trigger_list(key, node)
        elif len(old) != len(new) or not all(map(self._follow, old, new)):
            self.patch.replace_value(key, node, [trigger_data(trigger) for trigger in new])

    def _trigger_list(self, key: Node, node: Node) -> None:
        old, new, nodes = self.source.typed.triggers, self.new.triggers, entries(node)
        indent = " " * node.start_mark.column
        before = key
        for at, to in _pairs(self.old.triggers, new):
            if at is not None and to is not None and self._follow(old[at], new[to]):
                before = nodes[at]
                continue
            if at is not None:
                self.patch.remove_span(
                    self.source.dash(node, nodes[at]), self.source.end(nodes[at])
                )
                before = nodes[at]
            if to is not None:
                self.patch.add_after(before, [indent + line for line in trigger_lines(new[to])])

    def _follow(self, old: Brick | Trigger, new: Brick | Trigger) -> bool:
        """If only places differ, and this file has them, retype just those."""
        if _shape(old) != _shape(new):
            return False
        changes = []
        for was, now in zip(places_in(old), places_in(new), strict=True):
            typed = was if isinstance(was, TypedPlace) else TypedPlace(was, None)
            if typed.place != now:
                if typed.node is None:
                    return False
                changes.append((typed.node, now, is_point(typed.place) and is_point(now)))
        for node, place, only_numbers in changes:
            if only_numbers and len(numbers := entries(node)) == 2:
                for number, value in zip(numbers, place, strict=True):
                    self.patch.replace(number, number, str(value))
            elif only_numbers and isinstance(node, ScalarNode):
                typed_text = self.source.text[self.source.start(node) : self.source.end(node)]
                left, middle, right = re.split(r"[0-9]+", typed_text.replace("\r\n", "\n"))
                self.patch.replace(node, node, f"{left}{place[0]}{middle}{place[1]}{right}")
            else:
                self.patch.replace(
                    node, node, value_text(place if isinstance(place, str) else list(place))
                )
        return True


def _retyped(typed: str, old: str, new: str, floor: str) -> str:
    """The new row, spelt as the old one was."""
    typed += old[len(typed) :]
    chars = [
        as_typed if was == now else floor if now == "." and 0 < x < len(new) - 1 else now
        for x, (as_typed, was, now) in enumerate(zip(typed, old, new, strict=False))
    ]
    return "".join(chars) + typed[len(new) :]


def _shape(part: Brick | Trigger) -> Brick | Trigger:
    return with_places(part, lambda _: "")


def _pairs(
    old: tuple[Trigger, ...], new: tuple[Trigger, ...]
) -> Iterator[tuple[int | None, int | None]]:
    """Which old trigger became which new one: the same one or, failing that, one of its shape."""
    for _, a, a_end, b, b_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        shapes = [*map(_shape, old[a:a_end])], [*map(_shape, new[b:b_end])]
        for tag, i, i_end, j, j_end in SequenceMatcher(None, *shapes, autojunk=False).get_opcodes():
            olds, news = range(a + i, a + i_end), range(b + j, b + j_end)
            if tag == "equal":
                yield from zip(olds, news, strict=True)
            else:
                yield from ((at, None) for at in olds)
                yield from ((None, to) for to in news)
