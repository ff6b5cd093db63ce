"""Unsaved work, kept in the user's data folder so that it outlives a crash."""

import json
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import time
from typing import NamedTuple
from uuid import uuid4

from filelock import BaseFileLock, FileLock
from pydantic import BaseModel

from keyrunner.core.level import Level
from keyrunner.editing.level_file import NO_FILE, LevelFile
from keyrunner.editing.source import Source
from keyrunner.formats.faults import BadInput
from keyrunner.formats.files import read_file, write_file
from keyrunner.formats.writer import dump_level

MAX_MEGABYTES = 8


class _Stored(BaseModel, defer_build=True):
    path: str | None
    seen: str
    time: float
    level: str


class Draft(NamedTuple):
    file: Path
    path: Path | None  # the level's own file
    seen: str
    time: float
    level: Level


class Drafts:
    """Each editor has a file of its own, written in a thread so that no frame waits for a disk.

    It holds a lock beside that file, which the system frees however the editor ends.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file = folder / f"{uuid4().hex}.json"
        self._lock = _lock_of(self._file)
        self._writer = ThreadPoolExecutor(1)
        self._written: Future[None] | None = None

    def keep(self, work: LevelFile) -> None:
        """Bring the draft up to date; saved work needs none."""
        if work.unsaved:
            self._written = self._writer.submit(self._write, work.path, work.seen, work.level)
        else:
            self.discard()

    def discard(self, draft: Draft | None = None) -> None:
        self._writer.submit((draft.file if draft else self._file).unlink, missing_ok=True)

    def failure(self) -> BaseException | None:
        """Why the last draft could not be written."""
        return self._written.exception() if self._written and self._written.done() else None

    def close(self) -> None:
        """From now on, its draft may be offered."""
        self._wait()
        _free(self._lock)

    def _wait(self) -> None:
        self._writer.submit(int).result()

    def newest(self, path: Path | None) -> Draft | None:
        """The latest left of this file; with no file, the latest of any."""
        self._wait()
        for file in self._folder.glob("*.lock"):
            with suppress(OSError):  # its editor is open
                (lock := _lock_of(file)).acquire()
                _free(lock)
        drafts = []
        for file in self._folder.glob("*.json"):
            with suppress(ValueError):  # a damaged one is left where it is
                drafts += [] if file.with_suffix(".lock").exists() else [_read(file)]
        if path:
            drafts = [
                each for each in drafts if each.path and each.path.resolve() == path.resolve()
            ]
        return max(drafts, key=lambda draft: draft.time, default=None)

    def restore(self, draft: Draft) -> LevelFile:
        """As one edit of its file, which is not overwritten unasked if it has changed since."""
        try:
            work = LevelFile(draft.path)
            work.seen = draft.seen
        except BadInput:
            work = LevelFile()
        work.history.do(replace(draft.level, backdrop=work.level.backdrop))
        with suppress(OSError):  # another editor may have taken it meanwhile
            self._lock.acquire()
            draft.file.replace(self._file)
        return work

    def _write(self, path: Path | None, seen: str, level: Level) -> None:
        with suppress(OSError):  # a draft with no lock is better than none
            self._lock.acquire()
        text = dump_level(replace(level, backdrop=None))
        stored = _Stored(path=str(path) if path else None, seen=seen, time=time(), level=text)
        write_file(self._file, json.dumps(stored.model_dump()).encode())


def _lock_of(file: Path) -> BaseFileLock:
    return FileLock(file.with_suffix(".lock"), blocking=False, thread_local=False)


def _free(lock: BaseFileLock) -> None:
    lock.release(force=True)
    with suppress(OSError):
        Path(lock.lock_file).unlink()


def _read(file: Path) -> Draft:
    stored = _Stored.model_validate(json.loads(read_file(file, MAX_MEGABYTES)))
    level = Source(stored.level.encode(), NO_FILE).level
    return Draft(file, Path(stored.path) if stored.path else None, stored.seen, stored.time, level)
