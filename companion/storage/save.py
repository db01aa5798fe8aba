"""A saved game and its one writer."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from companion.errors import SaveError
from companion.model.history import History
from companion.model.limits import MOST_SAVE_BYTES
from companion.storage.files import beside, exists, set_aside, write_bytes, writing
from companion.storage.formats import NEWEST_FORMAT
from companion.storage.handles import borrow, identity, is_at
from companion.storage.lock import Lock
from companion.storage.log import BROKEN, Entry, Row, file_of, row_of, rows_of
from companion.storage.order import put_first
from companion.storage.snapshot import check_kind, is_save, load
from companion.storage.wal import PAGE
from companion.text.language import _

__all__ = ["Answer", "Entry", "Save", "is_save", "load", "make_room", "write_new"]

IDLE_SECONDS = 0.5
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
    """Commits go to SQLite's write-ahead log, and from there to the main file once the game is idle."""

    def __init__(self, path: Path, lock: Lock) -> None:
        self.path, self._place, self._wal = path, path.absolute(), beside(path, "-wal")
        # SQLite gets the file only once it is known to be sound: merely opening and closing it can write.
        self.game, self.history, _played_at = load(path)
        self._guard, self._closed = threading.RLock(), threading.Event()
        self._played = self._busy = self._behind = False
        with self._writing(), ExitStack() as held:
            # SQLite would open it for reading, and leave write-protected side files in our way.
            for file in (path, self._wal, beside(path, "-shm")):
                if exists(file) and not os.access(file, os.W_OK):
                    raise SaveError(_("{file}: this save is write-protected.", file=file))
            held.callback(lock.release)
            held.enter_context(borrow(path))
            self._file = identity(path)
            self._connection = held.enter_context(ExitStack())
            self._connect()
            if self._wal.stat().st_size:
                self._checkpoint_when_idle()
            self._held = held.pop_all()

    def _connect(self) -> None:
        self._database = sqlite3.connect(self._place, timeout=1, check_same_thread=False)
        self._connection.callback(self._database.close)
        for pragma in _PRAGMAS:
            self._database.execute(f"PRAGMA {pragma}")
        self._wal_handle = self._connection.enter_context(borrow(self._wal))
        self._wal_file = identity(self._wal)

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
                put_first(path)
            return cls(path, lock)
        except BaseException:
            lock.release()
            raise

    def append(self, revision: int, entry: Entry, request: str | None) -> None:
        """Return only once the entry is on the disk."""
        with self._guard:
            with self._transaction() as database:
                (crc,) = database.execute(
                    "SELECT crc FROM log WHERE revision = ?", (revision - 1,)
                ).fetchone()
                row = row_of(revision, entry, crc)
                # A commit that reported failure may have left its row; the game went on without it.
                database.execute("REPLACE INTO log VALUES (?, ?, ?, ?)", row)
                if request is not None:
                    database.execute("REPLACE INTO requests VALUES (?, ?, NULL)", (request, revision))
                if self._version() < NEWEST_FORMAT:
                    database.execute(f"PRAGMA user_version = {NEWEST_FORMAT}")
            if not self._played:
                self._played = True
                put_first(self._place)

    def _version(self) -> int:
        return int(self._database.execute("PRAGMA user_version").fetchone()[0])

    def note_refusal(self, request: str, answer: Answer) -> None:
        with self._transaction() as database:
            database.execute("INSERT OR IGNORE INTO requests VALUES (?, ?, ?)", (request, *answer))

    def answer(self, request: str) -> Answer | None:
        with self._writing():
            query = "SELECT revision, refusal FROM requests WHERE id = ?"
            row = self._database.execute(query, (request,)).fetchone()
        return Answer(*row) if row else None

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._guard, writing(self.path, sqlite3.Error, *BROKEN):
            yield

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._writing():
            # Writing to a deleted file succeeds, and keeps nothing.
            if not is_at(self._place, self._file):
                raise SaveError(_("{file}: this save has been moved or deleted.", file=self.path))
            self._restore_wal()
            with self._database as database:
                yield database
            self._restore_wal()
            self._checkpoint_when_idle()

    def _restore_wal(self) -> None:
        """Put back a write-ahead log that was moved, deleted or replaced, from the handle that we hold."""
        if is_at(self._wal, self._wal_file) or not is_at(self._place, self._file):
            return
        if not self._wal_handle.file.closed:
            write_bytes(self._wal, self._wal_handle.read(MOST_SAVE_BYTES))
        self._wal_file = (-1, -1)
        self._connection.close()
        self._connect()

    def _checkpoint_when_idle(self) -> None:
        self._busy = True
        if not self._behind:
            self._behind = True
            threading.Thread(target=self._wait_for_idle, name="checkpoint", daemon=True).start()

    def _wait_for_idle(self) -> None:
        while not self._closed.wait(IDLE_SECONDS):
            with self._guard:
                if not self._busy:
                    self.checkpoint()
                    return
                self._busy = False

    def checkpoint(self) -> None:
        """Bring the main file up to date. If that fails, the write-ahead log still holds everything."""
        with suppress(SaveError), self._writing():
            if not self._behind:
                return
            self._behind = False
            if self._played:
                put_first(self._place)
            with suppress(SaveError):
                self._restore_wal()
            self._database.execute("PRAGMA wal_checkpoint")
            # The next write starts the log afresh, which costs a flush: let it be this one, not a tap's.
            self._database.execute(f"PRAGMA user_version = {self._version()}")

    def close(self) -> None:
        with self._guard:
            self.checkpoint()
            self._closed.set()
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
