"""From a level's name to its file's, and back."""

import re
from pathlib import Path

from keyrunner.formats.faults import BadInput, Fault, printable
from keyrunner.formats.levels import PACK_FILE
from keyrunner.formats.packs import SUFFIXES


def level_file(path: Path) -> Path:
    """The path, ending so that a pack will find it."""
    if path.name in ("", ".."):
        raise BadInput(Fault(path, "this is a folder; name a file, such as level.yaml"))
    file = path if path.suffix.lower() in SUFFIXES else path.with_name(f"{path.name}.yaml")
    if file.name.lower() == PACK_FILE:
        raise BadInput(Fault(file, "this name is kept for a pack's own file; choose another"))
    return file


def title_of(stem: str) -> str:
    """`03-round-the-bend` is `Round The Bend`."""
    words = re.findall(r"[^\s_-]+", re.sub(r"^\d+[\s_-]+", "", printable(stem)))
    return " ".join(word[0].upper() + word[1:] for word in words)[:200]


def file_name(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.lower()))[:60].rstrip("-") or "level"
