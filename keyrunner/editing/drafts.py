"""Unsaved work, kept in the user's data folder so that it outlives a crash."""

import json
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import time
from typing import NamedTuple
from uuid import uuid4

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
    """Each editor has a file of its own, written in a thread so that no frame waits for a disk."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file = folder / f"{uuid4().hex}.json"
        self._writer = ThreadPoolExecutor(1)
        self._written: Future[None] | None = None

    def keep(self, work: LevelFile) -> None:
        """Bring the draft up to date; saved work needs none."""
        if work.unsaved:
            self._written = self._writer.submit(
                _write, self._file, work.path, work.seen, work.level
            )
        else:
            self.discard()

    def discard(self, draft: Draft | None = None) -> None:
        self._writer.submit((draft.file if draft else self._file).unlink, missing_ok=True)

    def failure(self) -> BaseException | None:
        """Why the last draft could not be written."""
        return self._written.exception() if self._written and self._written.done() else None

    def wait(self) -> None:
        self._writer.submit(int).result()

    def newest(self, path: Path | None) -> Draft | None:
        """The latest left of this file; with no file, the latest of any."""
        self.wait()
        drafts = []
        for file in self._folder.glob("*.json"):
            with suppress(ValueError):  # a damaged one is left where it is
                drafts.append(_read(file))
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
        self._file = draft.file
        return work


def _write(file: Path, path: Path | None, seen: str, level: Level) -> None:
    text = dump_level(replace(level, backdrop=None))
    stored = _Stored(path=str(path) if path else None, seen=seen, time=time(), level=text)
    write_file(file, json.dumps(stored.model_dump()).encode())


def _read(file: Path) -> Draft:
    stored = _Stored.model_validate(json.loads(read_file(file, MAX_MEGABYTES)))
    level = Source(stored.level.encode(), NO_FILE).level
    return Draft(file, Path(stored.path) if stored.path else None, stored.seen, stored.time, level)
