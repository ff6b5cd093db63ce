"""Draws a stage: at the art's own size first, then enlarged onto the window.

A frame costs the same on any board, and the costly shader runs on few pixels.
"""

from collections.abc import Iterable
from math import ceil

from arcade.gl import Framebuffer, Texture2D
from pyglet.gl import GL_BLEND, glDisable, glEnable, glViewport

from keyrunner.animation.figures import SQUARE, Figure, wrapped
from keyrunner.animation.stage import Stage
from keyrunner.formats.pictures import open_picture
from keyrunner.ui.drawing.camera import Camera
from keyrunner.ui.drawing.canvas import Canvas
from keyrunner.ui.drawing.quads import NO_PICTURE
from keyrunner.ui.drawing.shaders import ENLARGE, TILES, pass_of
from keyrunner.ui.drawing.tile_map import TileMap, atlas_of

LARGEST_BACKDROP = 4096


class BoardView:
    """Cheap to make, so an editor can make one for every edit and hand it the same camera."""

    def __init__(self, canvas: Canvas, stage: Stage, camera: Camera | None = None) -> None:
        self.stage = stage
        self.camera = camera or Camera(stage.board.grid)
        self._canvas = canvas
        self._atlas = atlas_of(canvas.gl, stage.scenery.art)
        self._map = TileMap(canvas.gl, stage)
        self._textures = {
            "atlas": self._atlas.texture,
            "backdrop": self._load_backdrop(),
            "cells": self._map.cells,
            "slots": self._map.slots,
        }
        self._frame: Framebuffer | None = None

    def draw(self, ms: int, under: Iterable[Figure] = (), over: Iterable[Figure] = ()) -> None:
        """With further figures under and over the stage's own."""
        figures = [*under, *self.stage.figures(ms), *over]
        columns, rows = self.camera.visible()
        if not columns or not rows:
            return
        self._canvas.flush()
        self._map.update(columns, rows, ms)
        self._atlas.update()
        real_tile = self.camera.scale * self._canvas.unit
        detail = min(self.stage.scenery.art.tile, ceil(real_tile))
        picture = self._paint(columns, rows, detail, figures)
        self._enlarge(picture, columns, rows, detail)

    def _paint(self, columns: range, rows: range, detail: int, figures: list[Figure]) -> Texture2D:
        gl, quads = self._canvas.gl, self._canvas.quads
        width, height = len(columns) * detail, len(rows) * detail
        if not self._frame or self._frame.width < width or self._frame.height < height:
            spare = 0 if (len(columns), len(rows)) == self.camera.grid[:2] else detail
            edge = gl.CLAMP_TO_EDGE
            texture = gl.texture((width + spare, height + spare), wrap_x=edge, wrap_y=edge)
            self._frame = gl.framebuffer(color_attachments=[texture])
        view = columns[0], rows[0], self._frame.width / detail, self._frame.height / detail
        self._frame.use()
        pass_of(gl, TILES).draw(self._textures, source=view)
        for still, x, y, size, tint in wrapped(figures, self.camera.grid):
            margin = (1 - size) / 2
            x, y = round((x + margin) * detail) / detail, round((y + margin) * detail) / detail
            source = NO_PICTURE if still == SQUARE else self._atlas.source(still)
            quads.add((x, y, size, size), source, tint)
        quads.draw(self._atlas.texture, view)
        gl.screen.use()
        return self._frame.color_attachments[0]

    def _enlarge(self, picture: Texture2D, columns: range, rows: range, detail: int) -> None:
        gl, camera, unit = self._canvas.gl, self.camera, self._canvas.unit
        zoom = camera.scale * unit / detail
        x, y = (round(at * unit) for at in camera.to_canvas(columns[0], rows[0]))
        left, top = max(x, round(camera.area.x * unit)), max(y, round(camera.area.y * unit))
        right = round(min(x + len(columns) * detail * zoom, camera.area.right * unit))
        bottom = round(min(y + len(rows) * detail * zoom, camera.area.bottom * unit))
        if right <= left or bottom <= top:
            return
        source = tuple(part / zoom for part in (left - x, bottom - y, right - left, top - bottom))
        # Through pyglet, because arcade would scale these real pixels again on a dense display.
        width, height = self._canvas.real_size
        glViewport(left, height - bottom, right - left, bottom - top)
        glDisable(GL_BLEND)  # blending every pixel of the window is slow in software
        pass_of(gl, ENLARGE).draw({"picture": picture}, source=source, zoom=zoom)
        glEnable(GL_BLEND)
        glViewport(0, 0, width, height)

    def _load_backdrop(self) -> Texture2D:
        gl, path = self._canvas.gl, self.stage.board.level.backdrop
        if path is None:
            return gl.texture((1, 1), data=bytes(4))
        picture = open_picture(path).convert("RGBA")
        picture.thumbnail((LARGEST_BACKDROP, LARGEST_BACKDROP))
        return gl.texture(picture.size, data=picture.tobytes())
