"""Text as pictures: the pixel font, or for other scripts a fuller one."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from keyrunner.animation.fonts import PIXEL_GLYPHS, font_for

EM = 10
LINE = 12
BASELINE = 9  # capitals fill rows 2 to 8 of a line
FULLER_DETAIL = 4


def detail(text: str) -> int:
    """How many pixels of the text's picture make one of the canvas."""
    return 1 if PIXEL_GLYPHS.issuperset(text) else FULLER_DETAIL


def _font(text: str) -> ImageFont.FreeTypeFont:
    return font_for(text, EM * detail(text))


@lru_cache(maxsize=1024)
def text_width(text: str) -> int:
    return -(-int(_font(text).getlength(text)) // detail(text))


def text_picture(text: str) -> Image.Image:
    """White on clear, one line high."""
    scale = detail(text)
    mask = Image.new("L", (max(1, text_width(text) * scale), LINE * scale))
    ImageDraw.Draw(mask).text((0, BASELINE * scale), text, 255, _font(text), anchor="ls")
    picture = Image.new("RGBA", mask.size, "white")
    picture.putalpha(mask)
    return picture


@lru_cache(maxsize=256)
def shortened(text: str, width: float) -> str:
    if text_width(text) <= width:
        return text
    text = text[: max(0, int(width) // 2)]
    while text and text_width(f"{text}…") > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


@lru_cache(maxsize=64)
def wrapped_lines(text: str, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
