"""The pixel font, and a fuller one for other scripts."""

from functools import cache
from importlib.metadata import distribution

from PIL import ImageFont

from keyrunner.animation.sheets import built_in_folder

PIXEL_GLYPHS = frozenset([*map(chr, range(32, 127)), *"←↑→↓·×−…’é"])
FULLER_FONT = "arcade/resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"


@cache
def font(size: int, *, fuller: bool) -> ImageFont.FreeTypeFont:
    if fuller:  # found without importing arcade, which needs OpenGL's libraries
        return ImageFont.truetype(str(distribution("arcade").locate_file(FULLER_FONT)), size)
    path = built_in_folder() / "keyrunner.ttf"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
