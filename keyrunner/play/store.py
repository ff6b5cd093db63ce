"""Keeps the disk and its troubles away from the game.

The game reads and changes a copy of the records in memory. A thread takes the same changes to
the file, and brings back what any other game has put there. Changes wait until they are saved.
"""

import sqlite3
from collections import deque
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from threading import Lock
from time import monotonic
from typing import Any

from keyrunner.play import database
from keyrunner.play.database import Change, Damaged, Newer

SYNC_EVERY = 3.0  # seconds
OPENING_WAIT = 0.5
FLUSH_WAIT = 3.0


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._memory = database.blank()
        self._unsaved: list[Change] = []
        self._lock = Lock()  # over those two, and never held while the disk is busy
        self._notices: deque[str] = deque()
        self._trouble: str | None = None
        self._thread = ThreadPoolExecutor(1, "records")  # Python waits for it on the way out
        self._start_sync()
        wait([self._syncing], OPENING_WAIT)

    def read(self, query: str, *values: object) -> list[Any]:
        self._sync_if_due()
        with self._lock:
            return self._memory.execute(query, values).fetchall()

    def write(self, *changes: Change) -> None:
        with self._lock:
            database.apply(self._memory, changes)
            self._unsaved += changes
        self._start_sync()

    def take_notice(self) -> str | None:
        if self._trouble:
            self._sync_if_due()
        return self._notices.popleft() if self._notices else None

    def flush(self) -> bool:
        self._start_sync()
        wait([self._syncing], FLUSH_WAIT)
        return not self._unsaved

    def _sync_if_due(self) -> None:
        if self._syncing.done() and monotonic() > self._synced_at + SYNC_EVERY:
            self._start_sync()

    def _start_sync(self) -> None:
        self._synced_at = monotonic()
        self._syncing = self._thread.submit(self._sync)

    def _sync(self) -> None:
        try:
            self._exchange()
            self._trouble = None
        except Newer:
            self._report("Your records are from a newer keyrunner, so this one will save nothing.")
        except Damaged:
            self._report("Your records file is damaged; it will be kept, and a new one started.")
        except (sqlite3.Error, OSError) as error:
            self._report(f"Your records cannot be saved for now: {error}.")

    def _exchange(self) -> None:
        changes = self._unsaved.copy()
        try:
            fresh = database.load(self.path)
        except Damaged:
            if not changes:
                raise
            kept = database.set_aside(self.path)
            self._report(f"Your damaged records file is kept as {kept.name}.")
            fresh = database.blank()
        if changes:
            database.save(self.path, changes)
            database.apply(fresh, changes)
        with self._lock:
            del self._unsaved[: len(changes)]
            database.apply(fresh, self._unsaved)
            self._memory = fresh

    def _report(self, trouble: str) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self._notices.append(trouble)
