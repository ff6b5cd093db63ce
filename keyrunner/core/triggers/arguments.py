"""The kinds of argument that bricks take. The level reader checks each by its annotation."""

from dataclasses import dataclass
from inspect import Parameter
from typing import Annotated, Any, TypeVar, get_args

from keyrunner.core.actions import BEATS_A_SECOND
from keyrunner.core.triggers.bricks import Condition, Place, Reaction

Mark = TypeVar("Mark")


@dataclass(frozen=True)
class Drawn:
    """Marks a place. If there are words, each of its cells needs a tile named with one."""

    words: tuple[str, ...] = ()
    single: bool = False


@dataclass(frozen=True)
class Between:
    least: int
    most: int


Anywhere = Annotated[Place, Drawn()]
OneCell = Annotated[Place, Drawn(single=True)]
Belts = Annotated[Place, Drawn(("belt",))]
Gates = Annotated[Place, Drawn(("gate",))]
Keys = Annotated[Place, Drawn(("key",))]
Plates = Annotated[Place, Drawn(("plate",))]
Targets = Annotated[Place, Drawn(("target",))]
Slabs = Annotated[Place, Drawn(("slab",))]
SlabsOrRunner = Annotated[Place, Drawn(("slab", "runner"))]

Amount = Annotated[int, Between(0, 9999)]
Beats = Annotated[int, Between(1, 9999)]
Change = Annotated[int, Between(-9999, 9999)]
Speed = Annotated[int, Between(1, BEATS_A_SECOND)]


def mark(annotation: Any, kind: type[Mark]) -> Mark | None:
    """The `Drawn` or the `Between` in an annotation."""
    return next((each for each in get_args(annotation) if isinstance(each, kind)), None)


def nested_kind(parameter: Parameter) -> Any:
    """Condition or Reaction, if the parameter takes one or a tuple of them."""
    mentioned = (parameter.annotation, *get_args(parameter.annotation))
    return next((kind for kind in (Condition, Reaction) if kind in mentioned), None)
