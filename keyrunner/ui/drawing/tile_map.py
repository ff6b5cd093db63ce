"""A stage's cells and stills as textures, kept up to date only where the camera looks."""

from array import array
from functools import lru_cache

from arcade import ArcadeContext
from arcade.gl import Texture2D

from keyrunner.animation.art import Art
from keyrunner.animation.scenery import Clip
from keyrunner.animation.sheets import built_in_animations
from keyrunner.animation.stage import Stage
from keyrunner.ui.drawing.shaders import ATLAS_COLUMNS, SLOTS_A_ROW

CHUNK = 8  # cells a side
SLOT_ROWS = 16


def crisp_texture(
    gl: ArcadeContext, size: tuple[int, int], kind: str = "f1", parts: int = 4
) -> Texture2D:
    return gl.texture(size, components=parts, dtype=kind, filter=(gl.NEAREST, gl.NEAREST))


class Atlas:
    """The art's stills by number, uploaded as they are first needed."""

    def __init__(self, gl: ArcadeContext, art: Art) -> None:
        self._art = art
        self._uploaded = 0
        animations = [*art.animations.values(), *built_in_animations().values()]
        stills = len({(id(each.sheet), still) for each in animations for still in each.stills})
        rows = stills // ATLAS_COLUMNS + 1
        self.texture = crisp_texture(gl, (ATLAS_COLUMNS * art.tile, rows * art.tile))

    def source(self, still: int) -> tuple[int, int, int, int]:
        tile = self._art.tile
        return still % ATLAS_COLUMNS * tile, still // ATLAS_COLUMNS * tile, tile, tile

    def update(self) -> None:
        for still in range(self._uploaded, len(self._art.numbered)):
            self.texture.write(self._art.tile_picture(still).tobytes(), viewport=self.source(still))
        self._uploaded = len(self._art.numbered)


atlas_of = lru_cache(maxsize=3)(Atlas)


class TileMap:
    def __init__(self, gl: ArcadeContext, stage: Stage) -> None:
        self._stage = stage
        self._grid = stage.board.grid
        self.cells = crisp_texture(gl, self._grid[:2], "u2")
        self.slots = crisp_texture(gl, (SLOTS_A_ROW, SLOT_ROWS), "u2", 1)
        self._slot_of: dict[Clip | None, int] = {None: 0}
        self._animated: list[tuple[int, Clip]] = []
        self._stills = array("H", bytes(2 * SLOTS_A_ROW * SLOT_ROWS))
        self._fresh: set[tuple[int, int]] = set()
        self._view: tuple[range, range] | None = None

    def update(self, columns: range, rows: range, ms: int) -> None:
        stage = self._stage
        if stage.all_stale:
            stage.all_stale, self._view = False, None
            self._fresh.clear()
        for cell in stage.stale if self._fresh else ():
            x, y = self._grid.point(cell)
            if x in columns and y in rows:
                self._fill(range(x, x + 1), range(y, y + 1))
            else:
                self._fresh.discard((x // CHUNK, y // CHUNK))
        stage.stale.clear()
        if (columns, rows) != self._view:
            self._view = columns, rows
            self._fill_chunks(columns, rows)
        still, stills = stage.scenery.still, self._stills
        for slot, clip in self._animated:
            stills[slot] = still(clip, ms)
        used_rows = len(self._slot_of) // SLOTS_A_ROW + 1
        self.slots.write(stills[: used_rows * SLOTS_A_ROW], viewport=(0, 0, SLOTS_A_ROW, used_rows))

    def _fill_chunks(self, columns: range, rows: range) -> None:
        for y in range(rows[0] // CHUNK, rows[-1] // CHUNK + 1):
            for x in range(columns[0] // CHUNK, columns[-1] // CHUNK + 1):
                if (x, y) not in self._fresh:
                    self._fresh.add((x, y))
                    self._fill(
                        range(x * CHUNK, min((x + 1) * CHUNK, self._grid.width)),
                        range(y * CHUNK, min((y + 1) * CHUNK, self._grid.height)),
                    )

    def _fill(self, columns: range, rows: range) -> None:
        layers, width = self._stage.layers, self._grid.width
        clips = [clip for y in rows for x in columns for clip in layers(y * width + x)]
        for clip in set(clips) - self._slot_of.keys():
            if clip:
                self._add_slot(clip)
        slots = array("H", map(self._slot_of.__getitem__, clips))
        self.cells.write(slots, viewport=(columns[0], rows[0], len(columns), len(rows)))

    def _add_slot(self, clip: Clip) -> None:
        slot = self._slot_of[clip] = len(self._slot_of)
        self._stills[slot] = self._stage.scenery.still(clip, 0)
        if self._stage.scenery.animation(clip.name).rate:
            self._animated.append((slot, clip))
