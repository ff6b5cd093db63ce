"""Reading and writing whole files without losing anything."""

import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from keyrunner.formats.faults import BadInput, Fault

MEGABYTE = 2**20


def read_file(path: Path, megabytes: int) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe could wait for ever
            raise OSError(0, "it is a folder" if path.is_dir() else "it is not an ordinary file")
        if status.st_size > megabytes * MEGABYTE:
            raise BadInput(Fault(path, f"is larger than the limit of {megabytes} MB"))
        return path.read_bytes()
    except OSError as error:
        raise BadInput(Fault(path, f"cannot be read: {error.strerror}")) from None


def write_file(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all, making its folder if need be."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{os.getpid()}-{target.name[:50]}"
    try:
        with suppress(FileExistsError):  # a file in the folder's place: opening says so better
            target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.is_file():
                shutil.copymode(target, draft)
            elif target.exists():
                raise FileExistsError(0, "it is not an ordinary file")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(Fault(path, f"cannot be written: {error.strerror}")) from None


def inside(folder: Path, name: str | Path) -> Path | None:
    """The file of this name in the folder, or None if the name or a link leads out of it."""
    if "\0" in str(name):
        return None
    path = folder / name
    return path if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)) else None
