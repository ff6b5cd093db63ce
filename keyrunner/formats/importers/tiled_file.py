"""Opens a Tiled map through pytiled-parser, which trusts its input and sets no limits."""

import binascii
import os
import re
import zlib
from contextlib import redirect_stdout, suppress
from io import StringIO
from pathlib import Path

from pytiled_parser import TiledMap, parse_map

from keyrunner.core.level import MAX_SIDE
from keyrunner.formats.faults import BadInput, Fault
from keyrunner.formats.files import read_file
from keyrunner.formats.importers.common import MAX_MEGABYTES

MAX_TILES = 8 * MAX_SIDE**2  # over all layers
BYTES_A_TILE = 4
LINK = re.compile(rb'(?:<tileset [^<>]*?source=|template=|"(?:source|template)"\s*:\s*)"([^"]+)"')
ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def parse_tiled(path: Path) -> TiledMap:
    data = read_file(path, MAX_MEGABYTES)
    _check_unpacked_size(data, path)
    _check_linked_files(data, path)
    try:
        with redirect_stdout(StringIO()):  # it prints a stray word for some templates
            return parse_map(path, "utf-8-sig")
    except OSError as error:
        problem = f"needs {error.filename}, which cannot be read: {error.strerror}"
        if error.filename is None:
            problem = f"its compressed tiles are damaged ({error})"
    except Exception as error:  # it raises whatever a missing or mistyped field leads to
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)[:200]
        problem = f"is not a map as Tiled saves it, in TMX or JSON with CSV or zlib tiles ({cause})"
    raise BadInput(Fault(path, problem))


def _check_linked_files(data: bytes, path: Path, depth: int = 2) -> None:
    """A map links to tilesets and templates, and those to tilesets: all small, ordinary files."""
    for name in set(LINK.findall(data)) if depth else ():
        linked = path.parent / os.fsdecode(name)
        if os.path.isfile(linked):  # noqa: PTH113 (Path raises on a long name)
            _check_linked_files(read_file(linked, MAX_MEGABYTES), linked, depth - 1)
        elif os.path.exists(linked):  # noqa: PTH110
            raise BadInput(Fault(path, f"links to {linked}, which is not an ordinary file"))


def _check_unpacked_size(data: bytes, path: Path) -> None:
    room = MAX_TILES * BYTES_A_TILE
    for packed in re.findall(rb"[A-Za-z0-9+/\\\s]{64,}", data):
        with suppress(binascii.Error, zlib.error):
            unpacker = zlib.decompressobj(ZLIB_OR_GZIP)
            room -= len(unpacker.decompress(binascii.a2b_base64(packed + b"=="), room + 1))
        if room < 0:
            raise BadInput(Fault(path, f"the map holds more than the limit of {MAX_TILES:,} tiles"))
