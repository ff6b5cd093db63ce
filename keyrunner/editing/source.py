"""A level file as it was typed: its text, and where in it each thing stands."""

import re
from copy import copy
from dataclasses import dataclass, replace
from itertools import accumulate, chain
from pathlib import Path
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode

from keyrunner.core.triggers.arguments import Drawn
from keyrunner.core.triggers.bricks import Place
from keyrunner.editing.places import with_places
from keyrunner.formats.bricks import BrickReader
from keyrunner.formats.document import Document, identifier, is_blank
from keyrunner.formats.levels import _definitions, _pack_definitions, read_level

BYTE_ORDER_MARK = "\ufeff"


@dataclass(frozen=True)
class TypedPlace:
    place: Place
    node: Node | None  # None if it is in the pack's file


class Source:
    """Reads an unfinished level too, whose triggers name things that are not on the map."""

    def __init__(self, data: bytes, path: Path | str) -> None:
        self.doc = doc = Document(data, path)
        pairs = doc.root.value if isinstance(doc.root, MappingNode) else []
        self.fields: dict[str, tuple[Node, Node]] = {
            identifier(str(key.value)): (key, value) for key, value in pairs
        }
        nodes = doc.fields(doc.root, None) if pairs else {}
        own = _definitions(doc, nodes.get("define"))
        reader = _PlaceFinder(doc, None, chain([own], _pack_definitions(doc)), [])
        goal = reader.goal(None if is_blank(nodes.get("goal")) else nodes["goal"])
        triggers = reader.triggers(nodes.get("triggers"))
        level = read_level(_without(doc, "goal", "triggers"), [], draft=True)
        self.typed = replace(level, goal=goal, triggers=triggers)  # its places are TypedPlaces
        self.level = with_places(self.typed, _plain)

        self.encoding = yaml.reader.Reader(data).encoding or "utf-8"
        text = data.decode(self.encoding)
        self.text = text.removeprefix(BYTE_ORDER_MARK)
        self.mark = text[: len(text) - len(self.text)]
        ending = re.search(r"\r\n|\r|\n", self.text)
        self.newline = ending[0] if ending else "\n"
        self._starts = [0, *accumulate(map(len, self.text.splitlines(keepends=True)))]

    def offset(self, line: int, column: int = 0) -> int:
        return self._starts[min(line, len(self._starts) - 1)] + column

    def start(self, node: Node) -> int:
        return self.offset(node.start_mark.line, node.start_mark.column)

    def end(self, node: Node) -> int:
        """Just past its last character; PyYAML's own mark takes in what comments follow."""
        while not isinstance(node, ScalarNode) and not is_flow(node):
            node = node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1]
        end = self.offset(node.end_mark.line, node.end_mark.column)
        return self.start(node) + len(self.text[self.start(node) : end].rstrip())

    def line_end(self, offset: int) -> int:
        found = re.compile(r"[\r\n]").search(self.text, offset)
        return found.start() if found else len(self.text)


def is_flow(node: Node) -> bool:
    return bool(getattr(node, "flow_style", False))


def _plain(place: Any) -> Any:
    return place.place if isinstance(place, TypedPlace) else place  # a default is typed nowhere


def _without(doc: Document, *names: str) -> Document:
    """It shares the document's faults."""
    rest = copy(doc)
    if isinstance(doc.root, MappingNode):
        rest.root = copy(doc.root)
        rest.root.value = [p for p in doc.root.value if identifier(str(p[0].value)) not in names]
    return rest


class _PlaceFinder(BrickReader):
    def __init__(self, doc: Document, *others: Any) -> None:
        super().__init__(doc, *others)
        self._own = doc

    def _place(self, node: Node, drawn: Drawn) -> Any:
        return TypedPlace(super()._place(node, drawn), node if self.doc is self._own else None)
