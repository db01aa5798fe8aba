"""A saved game and its one writer."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from companion.errors import SaveError
from companion.model.actions import Redo, Undo
from companion.model.history import History
from companion.model.limits import MOST_GAME_BYTES, MOST_SAVE_BYTES
from companion.storage.files import (
    SIDE_ENDINGS,
    beside,
    check_free,
    check_size,
    set_aside,
    side_files,
    write_bytes,
    writing,
)
from companion.storage.formats import NEWEST_FORMAT
from companion.storage.log import BROKEN, PAGE, Entry, Row, file_of, row_of, rows_of
from companion.storage.order import put_first
from companion.storage.reading import connect, load
from companion.text.language import _

_PRAGMAS = (
    # Also takes in the write-ahead log of a save of formats 1 to 3.
    "journal_mode = DELETE",
    # On Windows, a journal that another program has open cannot be deleted, and would undo its commit.
    "journal_mode = TRUNCATE",
    "synchronous = EXTRA",
    # Without this, macOS leaves a commit in the drive's cache.
    "fullfsync = ON",
)
_BREAK_SECONDS = 15 * 60


class InUse(SaveError):
    """Another writer has the save."""


class Answer(NamedTuple):
    """What a request was told: the revision that it led to, or why it was refused."""

    revision: int
    refusal: str | None = None


class Save:
    """Between commits it holds an empty transaction: SQLite then lets in readers, and no second writer."""

    def __init__(self, path: Path) -> None:
        # SQLite may write to the file only once it is known to be sound.
        self.game, self.history, _played_at = load(path)
        self.path, self._place = path, path.absolute()
        self._revision, self._played = self.history.revision, False
        for file in (path, path.resolve().parent, *(beside(path, ending) for ending in SIDE_ENDINGS)):
            if file.exists() and not os.access(file, os.W_OK):
                raise SaveError(_("{file}: this save is write-protected.", file=file))
        with self._writing():
            self._database = connect(path, "mode=rw")
            try:
                self._database.execute("PRAGMA busy_timeout = 0")
                for pragma in _PRAGMAS:
                    self._database.execute(f"PRAGMA {pragma}")
                self._lock()
                # A commit waits for readers.
                self._database.execute("PRAGMA busy_timeout = 5000")
            except BaseException:
                self._database.close()
                raise

    @classmethod
    def create(cls, path: Path, history: History) -> "Save":
        """A new save that holds this game. It appears whole or not at all, and never over another file."""
        with writing(path, *BROKEN):
            # A mistyped folder is refused, not made.
            path.parent.stat()
            write_new(path, rows_of(history))
        put_first(path)
        return cls(path)

    def _lock(self) -> None:
        """Take the lock afresh, and make sure that nobody has played since we last had it."""
        self._database.rollback()
        self._database.execute("BEGIN IMMEDIATE")
        if self._number("SELECT max(revision) FROM log") != self._revision:
            self._database.rollback()
            raise self._in_use()

    def _in_use(self) -> InUse:
        return InUse(_("{file}: this game is open in another window.", file=self.path))

    def _number(self, query: str, *values: int) -> int:
        return int(self._database.execute(query, values).fetchone()[0])

    def append(self, entry: Entry, rules: str, request: str | None) -> None:
        """Return only once the entry is on the disk."""
        with self._transaction() as database:
            crc = self._number("SELECT crc FROM log WHERE revision = ?", self._revision)
            row = row_of(self._revision + 1, entry, crc, rules)
            database.execute("INSERT INTO log VALUES (?, ?, ?, ?)", row)
            if request is not None:
                database.execute("REPLACE INTO requests VALUES (?, ?, NULL)", (request, row[0]))
            # Only once, since it makes SQLite compile every statement again.
            if not self._played:
                database.execute(f"PRAGMA user_version = {NEWEST_FORMAT}")
            self._commit(MOST_SAVE_BYTES if isinstance(entry.action, Undo | Redo) else MOST_GAME_BYTES)
            self._revision += 1
        if not self._played:
            self._played = True
            put_first(self._place)

    def note_refusal(self, request: str, answer: Answer) -> None:
        with self._transaction() as database:
            database.execute("INSERT OR IGNORE INTO requests VALUES (?, ?, ?)", (request, *answer))
            self._commit(MOST_SAVE_BYTES)

    def _commit(self, most_bytes: int) -> None:
        if self._number("PRAGMA page_count") * PAGE > most_bytes:
            raise SaveError(
                _(
                    "{file}: this save has reached its limit of {most} MB. "
                    "It can still be undone and exported.",
                    file=self.path,
                    most=MOST_GAME_BYTES // 1_000_000,
                )
            )
        self._database.commit()

    def minutes_played(self) -> int:
        """From the times of its actions. A long gap between two is a break, and does not count."""
        with self._writing():
            times = [at for (at,) in self._database.execute("SELECT at FROM log ORDER BY revision")]
        gaps = (later - earlier for earlier, later in pairwise(times))
        return round(sum(gap for gap in gaps if 0 < gap <= _BREAK_SECONDS) / 60)

    def answer(self, request: str) -> Answer | None:
        with self._writing():
            query = "SELECT revision, refusal FROM requests WHERE id = ?"
            row = self._database.execute(query, (request,)).fetchone()
        return Answer(*row) if row else None

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with writing(self.path, sqlite3.Error, *BROKEN):
            try:
                yield
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_READONLY_DBMOVED:
                    raise SaveError(
                        _("{file}: this save has been moved or deleted.", file=self.path)
                    ) from None
                raise self._in_use() if error.sqlite_errorcode == sqlite3.SQLITE_BUSY else error from None

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._writing():
            # On POSIX the lock is gone if this process has closed another handle on the file.
            self._lock()
            try:
                yield self._database
            finally:
                # What was committed must be answered. The next action meets the fault.
                with suppress(sqlite3.Error, InUse):
                    self._lock()

    def give_way(self) -> None:
        """A newer game has begun. Closing this one does not make it the last played."""
        self._played = False

    def close(self) -> None:
        with suppress(sqlite3.Error):
            self._database.rollback()
            # Takes the empty journal away.
            self._database.execute("PRAGMA journal_mode = DELETE")
        self._database.close()
        if self._played:
            self._played = False
            put_first(self._place)


def make_room(path: Path) -> None:
    """Free a name of what an earlier file left there, which SQLite would mix into the new one."""
    check_free(path)
    for file in side_files(path).values():
        set_aside(file)


def write_new(path: Path, rows: list[Row]) -> None:
    image = file_of(rows)
    check_size(path, len(image), MOST_SAVE_BYTES)
    make_room(path)
    write_bytes(path, image, new=True)
