"""Reads `goal`, `triggers` and `define` into the same bricks that Python builds."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from inspect import Parameter
from typing import Annotated, Any, TypeVar, get_args

from pydantic import Field, TypeAdapter, ValidationError
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from keyrunner import triggers
from keyrunner.core.beat import IT
from keyrunner.core.level import Level
from keyrunner.core.triggers.arguments import Between, Drawn
from keyrunner.core.triggers.bricks import Brick, Condition, Place, Reaction, Trigger
from keyrunner.formats.document import Document, entries, identifier, is_blank, parse_point
from keyrunner.formats.faults import quoted, suggestion
from keyrunner.formats.maps import tile_name

MAX_BRICKS = 20_000  # with every `define` and `each` spelt out
MAX_BRICK_DEPTH = 40
TRIGGER_FIELDS = ("when", "while", "do", "else", "each")
BRICKS = {b.name: b for b in vars(triggers).values() if isinstance(b, Brick)}

Kind = TypeVar("Kind", Condition, Reaction)
Definitions = Mapping[str, tuple[Document, Node]]


class Unusable(Exception):
    """The fault is on record; give up on this trigger and go on to the next."""


class BrickReader:
    def __init__(
        self,
        doc: Document,
        level: Level | None,
        definitions: Callable[[], Definitions],
        extra: Iterable[Brick],
    ) -> None:
        """Without a level, because its map has faults, places go unchecked."""
        self.doc = doc
        self.level = level
        self.bricks = BRICKS | {brick.name: brick for brick in extra}
        self._find_definitions = definitions
        self._each: Place | None = None
        self._copies = 1
        self._spent = self._depth = 0
        self._checked: dict[tuple[Place, Drawn], str] = {}

    @cached_property
    def definitions(self) -> Definitions:
        return self._find_definitions()

    def goal(self, node: Node | None) -> Condition:
        self._each, self._copies = None, 1
        try:
            return triggers.at_door if node is None else self._brick(node, Condition)
        except Unusable:
            return triggers.at_door

    def triggers(self, node: Node | None) -> tuple[Trigger, ...]:
        found = []
        for entry in entries(node):
            try:
                found.append(self._trigger(entry))
            except Unusable:
                if self._spent > MAX_BRICKS:
                    break
        return tuple(found)

    def _refuse(self, node: Node, message: str) -> Unusable:
        self.doc.fault(node, message)
        return Unusable()

    def _trigger(self, node: Node) -> Trigger:
        fields = self.doc.fields(node, TRIGGER_FIELDS)
        if ("when" in fields) == ("while" in fields) or "do" not in fields:
            raise self._refuse(node, "a trigger needs 'do', and either 'when' or 'while'")
        self._each, self._copies = None, 1
        if "each" in fields:
            self._each = self._place(fields["each"], Drawn())
            self._copies = len(self.level.cells(self._each)) if self.level else 1
        when = self._brick(fields.get("when") or fields["while"], Condition)
        do = self._brick(fields["do"], Reaction)
        otherwise = self._brick(fields["else"], Reaction) if "else" in fields else None
        return Trigger(when, do, otherwise, self._each, repeat="while" in fields)

    def _brick(self, node: Node, kind: type[Kind]) -> Kind:
        """A name, a name with arguments, or several of those, which all apply."""
        self._spent += self._copies
        if self._spent > MAX_BRICKS:
            raise self._refuse(node, f"the level has more than the limit of {MAX_BRICKS:,} bricks")
        if self._depth > MAX_BRICK_DEPTH:
            raise self._refuse(node, "nested too deep; is a name defined in terms of itself?")
        if not node.value:
            raise self._refuse(node, f"expected a {kind.__name__.lower()} here")
        self._depth += 1
        try:
            if isinstance(node, SequenceNode):
                parts = [self._brick(part, kind) for part in node.value]
            elif isinstance(node, MappingNode):
                parts = [self._named(name, arguments, kind) for name, arguments in node.value]
            else:
                parts = [self._named(node, None, kind)]
        finally:
            self._depth -= 1
        join: Any = triggers.and_ if kind is Condition else triggers.together
        return parts[0] if len(parts) == 1 else join(parts)

    def _named(self, node: Node, given: Node | None, kind: type[Kind]) -> Kind:
        name = identifier(self.doc.text(node))
        brick = self.bricks.get(name)
        if isinstance(brick, kind):
            return brick(**self._arguments(node, brick, given))
        if name not in self.definitions:
            known: list[str] = [n for n, each in self.bricks.items() if isinstance(each, kind)]
            fix = suggestion(name, [*known, *self.definitions])
            if name.isdigit():
                fix = "inside braces, write a position as [x, y]"
            raise self._refuse(node, f"unknown {kind.__name__.lower()} {quoted(name)}; {fix}")
        if not is_blank(given):
            raise self._refuse(node, f"{quoted(name)} is a defined name and takes no arguments")
        doc = self.doc
        self.doc, definition = self.definitions[name]
        try:
            return self._brick(definition, kind)
        finally:
            self.doc = doc

    def _arguments(self, name: Node, brick: Brick, given: Node | None) -> dict[str, Any]:
        parameters = parameters_of(brick)
        nodes: dict[str, Node] = {}
        if given is not None and not is_blank(given):
            if not parameters:
                raise self._refuse(given, f"'{brick.name}' takes no arguments; write it alone")
            first = next(iter(parameters.values()))
            if isinstance(given, MappingNode) and not nested_kind(first):
                nodes = self.doc.fields(given, parameters)
            else:
                nodes = {first.name: given}
        for parameter in parameters.values():
            if parameter.name not in nodes and parameter.default is Parameter.empty:
                raise self._refuse(name, f"'{brick.name}' needs '{parameter.name}'")
        return {key: self._argument(node, parameters[key]) for key, node in nodes.items()}

    def _argument(self, node: Node, parameter: Parameter) -> Any:
        if kind := nested_kind(parameter):
            if parameter.annotation is kind:
                return self._brick(node, kind)
            if not isinstance(node, SequenceNode) or not node.value:
                raise self._refuse(node, f"expected a list of {kind.__name__.lower()}s here")
            return tuple(self._brick(part, kind) for part in node.value)
        if drawn := place_mark(parameter):
            return self._place(node, drawn)
        text = self.doc.prose(node) if parameter.annotation is str else self.doc.text(node)
        try:
            return adapter(parameter.annotation).validate_python(text)
        except ValidationError as error:
            problem = error.errors()[0]
            self.doc.reject(node, parameter.name, problem["type"], problem["msg"])
            raise Unusable from None

    def _place(self, node: Node, drawn: Drawn) -> Place:
        words = [self.doc.text(entry) for entry in entries(node)]
        place: Place
        if point := parse_point(",".join(words)):
            place = point
        elif not words or not all(words) or not isinstance(node, ScalarNode | SequenceNode):
            raise self._refuse(node, "expected a map character, a tile's name or [x, y] here")
        else:
            names = tuple(word if len(word) == 1 else tile_name(word) for word in words)
            place = names[0] if len(names) == 1 else names
        if place != IT:
            problem = self._problem(place, drawn)
        elif self._each is None:
            problem = "'it' means nothing here; give the trigger an 'each'"
        else:
            problem = self._problem(self._each, Drawn(drawn.words))
        if problem:
            raise self._refuse(node, problem)
        return place

    def _problem(self, place: Place, drawn: Drawn) -> str:
        if self.level and (place, drawn) not in self._checked:
            self._checked[place, drawn] = _place_problem(self.level, place, drawn)
        return self._checked.get((place, drawn), "")


def _place_problem(level: Level, place: Place, drawn: Drawn) -> str:
    for part in place if isinstance(place, tuple) else [place]:
        if isinstance(part, str) and not level.cells(part):
            return f"there is no {quoted(part)} on the map; draw it, or name something that is"
    cells = level.cells(place)
    if not cells:
        return f"this is off the map, which is {level.grid.width} x {level.grid.height} from 0, 0"
    if drawn.single and len(cells) > 1:
        return f"this must be one cell, not {len(cells)}; give that cell a character of its own"
    for cell in sorted(cells) if drawn.words else ():
        names = " ".join(tile.name for tile in level.stacks[cell].tiles)
        if not set(names.split()) & set(drawn.words):
            x, y = level.grid.point(cell)
            return f"expected a {' or '.join(drawn.words)}, but {x},{y} is {names}"
    return ""


@cache
def parameters_of(brick: Brick) -> dict[str, Parameter]:
    return {parameter.name: parameter for parameter in brick.parameters}


def nested_kind(parameter: Parameter) -> Any:
    """Condition or Reaction, if the parameter takes one or a tuple of them."""
    mentioned = (parameter.annotation, *get_args(parameter.annotation))
    return next((kind for kind in (Condition, Reaction) if kind in mentioned), None)


def place_mark(parameter: Parameter) -> Drawn | None:
    return next((m for m in get_args(parameter.annotation) if isinstance(m, Drawn)), None)


@cache
def adapter(annotation: Any) -> TypeAdapter[Any]:
    for mark in get_args(annotation):
        if isinstance(mark, Between):
            return TypeAdapter(Annotated[int, Field(ge=mark.least, le=mark.most)])
    return TypeAdapter(str if annotation is Parameter.empty else annotation)
