"""A saved game and its one writer."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from companion.errors import SaveError
from companion.model.history import History
from companion.model.limits import MOST_SAVE_BYTES
from companion.storage.files import beside, exists, set_aside, write_bytes, writing
from companion.storage.handles import borrow, identity, is_at
from companion.storage.lock import Lock
from companion.storage.log import BROKEN, SAVE_FORMAT, Entry, Loaded, Row, file_of, row_of, rows_of
from companion.storage.snapshot import check_kind, is_save, load
from companion.storage.wal import PAGE
from companion.text.language import _

__all__ = ["SAVE_FORMAT", "Answer", "Entry", "Loaded", "Save", "is_save", "load", "make_room", "write_new"]

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    # Without this, macOS leaves a commit in the drive's cache.
    "fullfsync = ON",
    # A short log is quick to check on opening.
    "wal_autocheckpoint = 128",
    f"max_page_count = {MOST_SAVE_BYTES // PAGE}",
)


class Answer(NamedTuple):
    """What a request was told: the revision that it led to, or why it was refused."""

    revision: int
    refusal: str | None = None


class Save:
    def __init__(self, path: Path, lock: Lock) -> None:
        self.path, self._place = path, path.absolute()
        # SQLite gets the file only once it is known to be sound: merely opening and closing it can write.
        self.game, self.history, _played_at = load(path)
        with self._writing(), ExitStack() as held:
            # SQLite would open it for reading, and leave write-protected side files in our way.
            for file in (path, beside(path, "-wal"), beside(path, "-shm")):
                if exists(file) and not os.access(file, os.W_OK):
                    raise SaveError(_("{file}: this save is write-protected.", file=file))
            held.callback(lock.release)
            held.enter_context(borrow(path))
            self._file = identity(path)
            self._database = sqlite3.connect(self._place, timeout=1, check_same_thread=False)
            held.callback(self._database.close)
            for pragma in _PRAGMAS:
                self._database.execute(f"PRAGMA {pragma}")
            self._held = held.pop_all()

    @classmethod
    def open(cls, path: Path) -> "Save":
        check_kind(path)
        return cls._locked(path, None)

    @classmethod
    def create(cls, path: Path, history: History) -> "Save":
        """A new save that holds this game. It appears whole or not at all, and never over another file."""
        return cls._locked(path, history)

    @classmethod
    def _locked(cls, path: Path, new: History | None) -> "Save":
        lock = Lock(path)
        try:
            if new:
                with writing(path, *BROKEN):
                    write_new(path, rows_of(new))
            return cls(path, lock)
        except BaseException:
            lock.release()
            raise

    def append(self, revision: int, entry: Entry, request: str | None) -> None:
        """Return only once the entry is on the disk."""
        # Writing to a deleted file succeeds, and keeps nothing.
        if not is_at(self._place, self._file):
            raise SaveError(_("{file}: this save has been moved or deleted.", file=self.path))
        with self._writing(), self._database as database:
            (crc,) = database.execute("SELECT crc FROM log WHERE revision = ?", (revision - 1,)).fetchone()
            # A commit that reported failure may have left its row; the game went on without it.
            database.execute("REPLACE INTO log VALUES (?, ?, ?, ?)", row_of(revision, entry, crc))
            if request is not None:
                database.execute("REPLACE INTO requests VALUES (?, ?, NULL)", (request, revision))

    def note_refusal(self, request: str, answer: Answer) -> None:
        with self._writing(), self._database as database:
            database.execute("INSERT OR IGNORE INTO requests VALUES (?, ?, ?)", (request, *answer))

    def answer(self, request: str) -> Answer | None:
        with self._writing():
            query = "SELECT revision, refusal FROM requests WHERE id = ?"
            row = self._database.execute(query, (request,)).fetchone()
        return Answer(*row) if row else None

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with writing(self.path, sqlite3.Error, *BROKEN):
            yield

    def close(self) -> None:
        self._held.close()


def make_room(path: Path) -> None:
    """Free a name of what an earlier file left there, which SQLite would mix into the new one."""
    if exists(path):
        raise SaveError(_("{file}: a file of that name already exists.", file=path))
    for ending in ("-wal", "-journal"):
        if exists(beside(path, ending)):
            set_aside(beside(path, ending))
    with writing(path):
        beside(path, "-shm").unlink(missing_ok=True)


def write_new(path: Path, rows: list[Row]) -> None:
    make_room(path)
    write_bytes(path, file_of(rows))
