"""A saved game: an SQLite log of every action with its effects. Loading runs no rule."""

import sqlite3
import time
import uuid
import zlib
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import msgspec

from companion.errors import BadInput, SaveError
from companion.model.actions import Action
from companion.model.effects import Effect
from companion.model.history import History
from companion.model.state import Setup
from companion.storage.files import cause_of
from companion.storage.lock import Lock
from companion.text.language import _

SAVE_FORMAT = 1
_APPLICATION_ID = 0x54424E4B  # "TBNK"
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {SAVE_FORMAT};
CREATE TABLE log (revision INTEGER PRIMARY KEY, at REAL NOT NULL, entry BLOB NOT NULL, crc INTEGER NOT NULL);
CREATE TABLE requests (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, refusal TEXT) WITHOUT ROWID;
"""


class Opening(msgspec.Struct, frozen=True):
    """Revision 0 of the log."""

    game: str
    setup: Setup
    effects: tuple[Effect, ...]


class Entry(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    action: Action
    effects: tuple[Effect, ...] = ()


class Answer(NamedTuple):
    """What a request was told: the revision that it led to, or why it was refused."""

    revision: int
    refusal: str | None = None


class Loaded(NamedTuple):
    game: str
    history: History
    played_at: float


_encode = msgspec.json.Encoder().encode
_decode_entry = msgspec.json.Decoder(Entry).decode


def is_save(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(16) == b"SQLite format 3\0"
    except OSError:
        return False


def load(path: Path) -> Loaded:
    """Read a save without changing it, even while it is being played."""
    if not path.is_file():
        raise BadInput(_("{file}: there is no such save.", file=path))
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
                raise BadInput(_("{file}: this is not a saved game.", file=path))
            if database.execute("PRAGMA user_version").fetchone()[0] > SAVE_FORMAT:
                raise SaveError(_("{file}: saved by a newer version of the app. Please update.", file=path))
            return _read_log(database.execute("SELECT revision, at, entry, crc FROM log ORDER BY revision"))
    except (sqlite3.Error, ValueError, LookupError, TypeError) as error:
        raise SaveError(_("{file}: this save is damaged ({cause}).", file=path, cause=error)) from None


def _read_log(rows: sqlite3.Cursor) -> Loaded:
    opening, history, played_at = None, None, 0.0
    for expected, (revision, played_at, data, crc) in enumerate(rows):  # noqa: B007
        if revision != expected or zlib.crc32(data) != crc:
            raise ValueError(f"entry {expected}")
        if history is None:
            opening = msgspec.json.decode(data, type=Opening)
            history = History(opening.setup, opening.effects)
        else:
            entry = _decode_entry(data)
            history.add(entry.action, entry.effects)
    if opening is None or history is None:
        raise ValueError("entry 0")
    return Loaded(opening.game, history, played_at)


class Save:
    """The one writer of a save."""

    def __init__(self, path: Path, lock: Lock) -> None:
        self.path, self._lock = path, lock
        self.game, self.history, _played_at = load(path)
        try:
            self._database = sqlite3.connect(path, check_same_thread=False)
            self._database.execute("PRAGMA journal_mode=WAL")
            self._database.execute("PRAGMA synchronous=FULL")
        except sqlite3.Error as error:
            raise self._unwritable(error) from None

    @classmethod
    def open(cls, path: Path) -> "Save":
        if not is_save(path):
            load(path)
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
                _write_new(path, new)
            return cls(path, lock)
        except BaseException:
            lock.release()
            raise

    def append(self, revision: int, entry: Entry, request: str | None) -> None:
        """Return only once the entry is on the disk."""
        try:
            with self._database as database:
                _insert(database, revision, entry)
                if request is not None:
                    database.execute("REPLACE INTO requests VALUES (?, ?, NULL)", (request, revision))
        except sqlite3.Error as error:
            raise self._unwritable(error) from None

    def note_refusal(self, request: str, answer: Answer) -> None:
        try:
            with self._database as database:
                database.execute("REPLACE INTO requests VALUES (?, ?, ?)", (request, *answer))
        except sqlite3.Error as error:
            raise self._unwritable(error) from None

    def answer(self, request: str) -> Answer | None:
        try:
            row = self._database.execute(
                "SELECT revision, refusal FROM requests WHERE id = ?", (request,)
            ).fetchone()
        except sqlite3.Error as error:
            raise self._unwritable(error) from None
        return Answer(*row) if row else None

    def _unwritable(self, error: sqlite3.Error) -> SaveError:
        return SaveError(_("{file}: cannot be written ({cause}).", file=self.path, cause=error))

    def close(self) -> None:
        self._database.close()
        self._lock.release()


def _insert(database: sqlite3.Connection, revision: int, entry: Opening | Entry) -> None:
    data = _encode(entry)
    # A commit that reported failure may have left its row; the game went on without it.
    database.execute("REPLACE INTO log VALUES (?, ?, ?, ?)", (revision, time.time(), data, zlib.crc32(data)))


def _write_new(path: Path, history: History) -> None:
    if path.exists():
        raise SaveError(_("{file}: a file of that name already exists.", file=path))
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as database, database:
            database.executescript(_SCHEMA)
            _insert(database, 0, Opening(uuid.uuid4().hex, history.setup, history.opening))
            for revision, step in enumerate(history.steps, 1):
                _insert(database, revision, Entry(step.action, step.effects))
        draft.rename(path)
    except (OSError, sqlite3.Error) as error:
        raise SaveError(_("{file}: cannot be written ({cause}).", file=path, cause=cause_of(error))) from None
