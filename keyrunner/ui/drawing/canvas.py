"""What screens draw on. It counts in chunky pixels from the top left, at least 400 x 270."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple

from arcade import ArcadeContext
from PIL import Image

from keyrunner.animation.art import Art, built_in_art
from keyrunner.animation.colours import EDGE, NIGHT, PANEL, TEXT, WHITE, Colour, faded
from keyrunner.formats.faults import printable
from keyrunner.ui.drawing.lettering import LINE, shortened, text_picture, text_width, wrapped_lines
from keyrunner.ui.drawing.quads import NO_PICTURE, Area, Quads

LEAST_WIDTH, LEAST_HEIGHT = 400, 270
ATLAS_WIDTH, ATLAS_HEIGHT = 2048, 1024
LONGEST_TEXT = 500  # canvas pixels; a line must fit the atlas even in the fuller font
LEFT, CENTRE, RIGHT = 0, 0.5, 1


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> float:
        return self.x + self.width // 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, dx: float, dy: float | None = None) -> Rect:
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)

    def centred(self, width: float, height: float) -> Rect:
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Rect(x, y, width, height)


class Canvas:
    """Screens draw everything anew each frame; it is batched, and pictures are cached."""

    def __init__(self, gl: ArcadeContext) -> None:
        self.gl = gl
        self.quads = Quads(gl)
        self._atlas = gl.texture((ATLAS_WIDTH, ATLAS_HEIGHT), filter=(gl.NEAREST, gl.NEAREST))
        self._sources: dict[Hashable, Area] = {}
        self._x = self._y = self._next_shelf = 0  # where the next picture goes
        self.resize(LEAST_WIDTH, LEAST_HEIGHT)

    def resize(self, width: int, height: int) -> None:
        """From the size of the window in real pixels."""
        self.real_size = width, height
        self.unit = max(1, min(width // LEAST_WIDTH, height // LEAST_HEIGHT))
        self.width, self.height = width // self.unit, height // self.unit
        self.bounds = Rect(0, 0, self.width, self.height)
        self.space = 0, height / self.unit, width / self.unit, -height / self.unit

    def box(self, rect: Area, colour: Colour) -> None:
        self.quads.add(rect, NO_PICTURE, colour)

    def outline(self, rect: Rect, colour: Colour) -> None:
        """Just inside the rectangle, with its corners clipped."""
        x, y, width, height = rect
        for edge_y in (y, y + height - 1):
            self.box((x + 1, edge_y, width - 2, 1), colour)
        for edge_x in (x, x + width - 1):
            self.box((edge_x, y + 1, 1, height - 2), colour)

    def panel(self, rect: Rect, fill: Colour = PANEL, edge: Colour = EDGE) -> None:
        self.box((rect.x + 1, rect.bottom, rect.width - 2, 2), faded(NIGHT, fill[3] / 400))
        self.box(rect.inset(1), fill)
        self.outline(rect, edge)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        colour: Colour = TEXT,
        *,
        align: float = LEFT,
        size: int = 1,
        room: float = LONGEST_TEXT,
    ) -> float:
        """One line, LINE * size high, cut short if it has no room. Returns its width."""
        text = shortened(printable(text), min(room / size, LONGEST_TEXT))
        width = text_width(text) * size
        source = self._source(text, lambda: text_picture(text))
        x -= int(width * align)
        self.quads.add((x, y + size, width, LINE * size), source, faded(NIGHT, colour[3] / 300))
        self.quads.add((x, y, width, LINE * size), source, colour)
        return width

    def paragraph(self, text: str, rect: Rect, colour: Colour = TEXT, align: float = LEFT) -> float:
        """As many wrapped lines as fit. Returns their height."""
        lines = wrapped_lines(text, min(rect.width, LONGEST_TEXT))[: int(rect.height // LINE)]
        for number, line in enumerate(lines):
            x, y = rect.x + int(rect.width * align), rect.y + number * LINE
            self.text(line, x, y, colour, align=align, room=rect.width)
        return len(lines) * LINE

    def icon(
        self,
        name: str,
        x: float,
        y: float,
        *,
        ms: int = 0,
        size: float = 1,
        tint: Colour = WHITE,
        art: Art | None = None,
    ) -> None:
        """A still of an animation, at its own size."""
        art = art or built_in_art()
        animation = art.find(name)
        still = animation.sheet, animation.still_at(ms)
        source = self._source((art, still), lambda: art.still(*still))
        self.quads.add((x, y, source[2] * size, source[3] * size), source, tint)

    def picture(self, key: Hashable, make: Callable[[], Image.Image], rect: Rect) -> None:
        """An RGBA picture up to 1024 high, fitted into the rectangle. `make` is called rarely."""
        source = self._source(key, make)
        scale = min(rect.width / source[2], rect.height / source[3])
        self.quads.add(rect.centred(source[2] * scale, source[3] * scale), source, WHITE)

    def flush(self) -> None:
        self.quads.draw(self._atlas, self.space)

    def _source(self, key: Hashable, make: Callable[[], Image.Image]) -> Area:
        if key not in self._sources:
            picture = make()
            width, height = picture.size
            if self._x + width > ATLAS_WIDTH:
                self._x, self._y = 0, self._next_shelf
            if self._y + height > ATLAS_HEIGHT:
                self.flush()
                self._sources.clear()
                self._x = self._y = self._next_shelf = 0
            place = self._x, self._y, width, height
            self._atlas.write(picture.tobytes(), viewport=place)
            self._sources[key] = place
            self._x += width + 1
            self._next_shelf = max(self._next_shelf, self._y + height + 1)
        return self._sources[key]
