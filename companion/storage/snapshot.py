"""Reading a save without touching it: its bytes are copied into memory, and SQLite sees only the copy."""

import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from companion.errors import BadInput, Damaged, SaveError
from companion.model.limits import MOST_SAVE_BYTES
from companion.storage import wal
from companion.storage.files import beside, is_file, read_bytes
from companion.storage.formats import NEWEST_FORMAT
from companion.storage.log import APPLICATION_ID, BROKEN, SCHEMA, Loaded, Row, game_in
from companion.text.language import _

_SQLITE = b"SQLite format 3\0"
_TRIES = 50


class Snapshot(NamedTuple):
    database: bytes
    wal: bytes


def is_save(path: Path) -> bool:
    """Whether a file is to be opened as a save, even a damaged one, rather than read as a record."""
    try:
        head = _head(path)
    except BadInput:
        return False
    return head.startswith(_SQLITE) or _is_ours(head)


def game_id(path: Path) -> str | None:
    """Quick, since the game is not loaded, and good for most damaged saves too."""
    try:
        found = re.search(rb'\{"game":"(\w+)"', _head(path))
    except BadInput:
        return None
    return found[1].decode() if found else None


def _head(path: Path) -> bytes:
    # Asked first, because opening a pipe would wait for ever.
    if not is_file(path):
        raise BadInput(_("{file}: there is no such save.", file=path))
    return read_bytes(path, 64 * wal.PAGE, cut=True)


def _is_ours(head: bytes) -> bool:
    return b"\0" in head and (head[68:72] == APPLICATION_ID or b'{"game":"' in head)


def check_kind(path: Path) -> None:
    head = _head(path)
    if not _is_ours(head) and not _wal_of(path, wal.HEADER):
        raise BadInput(_("{file}: this is not a saved game.", file=path))


def _version(image: bytes) -> int:
    return int.from_bytes(image[60:64], signed=True)


def check_not_newer(path: Path, snapshot: Snapshot) -> None:
    image = snapshot.database
    with suppress(ValueError):
        image = wal.laid_over(*snapshot)
    if not image.startswith(_SQLITE) or _version(image) <= NEWEST_FORMAT:
        return
    raise SaveError(_("{file}: saved by a newer version of the app. Please update.", file=path))


def _wal_of(path: Path, most: int) -> bytes:
    log = beside(path, "-wal")
    if not is_file(log):
        return b""
    try:
        return read_bytes(log, most, cut=True)
    except BadInput as error:
        # A writer that closes takes its log away.
        if isinstance(error.__context__, FileNotFoundError):
            return b""
        raise


def take(path: Path) -> Snapshot:
    """The save and its write-ahead log as they were at one moment, even while they are being written."""
    check_kind(path)
    for _try in range(_TRIES):
        header = _wal_of(path, wal.HEADER)
        snapshot = Snapshot(read_bytes(path, MOST_SAVE_BYTES), _wal_of(path, MOST_SAVE_BYTES))
        # Until the log starts afresh, with a new header, it holds every page that changed in the file.
        same_log = header == snapshot.wal[: wal.HEADER] == _wal_of(path, wal.HEADER)
        if same_log and (header or snapshot.database == read_bytes(path, MOST_SAVE_BYTES)):
            return snapshot
    raise _keeps_changing(path)


def _keeps_changing(path: Path) -> SaveError:
    return SaveError(_("{file}: it keeps changing. Try again in a moment.", file=path))


def read(path: Path) -> tuple[list[Row], Loaded]:
    snapshot = take(path)
    for _try in range(_TRIES):
        try:
            rows = _rows(snapshot)
            return rows, game_in(rows)
        except (sqlite3.Error, MemoryError, *BROKEN) as error:
            # A commit caught half written looks like damage, but only once.
            before, snapshot = snapshot, take(path)
            if snapshot == before:
                check_not_newer(path, snapshot)
                cause = " ".join(str(error).split())[:80]
                raise Damaged(_("{file}: this save is damaged ({cause}).", file=path, cause=cause)) from None
    raise _keeps_changing(path)


def load(path: Path) -> Loaded:
    """Read a save without changing it, even while it is being played."""
    return read(path)[1]


def _in_memory(image: bytes) -> "closing[sqlite3.Connection]":
    if not image.startswith(_SQLITE) or image[68:72] != APPLICATION_ID:
        raise ValueError("its header is broken")
    if len(image) % wal.PAGE or image[16:20] not in (b"\x10\0\1\1", b"\x10\0\2\2"):
        raise ValueError("its pages are not whole")
    if _version(image) > NEWEST_FORMAT:
        raise ValueError("it claims a newer version, but holds nothing new")
    if _version(image) < 1:
        raise ValueError("its version is broken")
    database = sqlite3.connect(":memory:")
    try:
        # SQLite opens a copy in memory only if it is not marked as having a write-ahead log.
        database.deserialize(b"".join((image[:18], b"\1\1", memoryview(image)[20:])))
        if tuple(sql for (sql,) in database.execute("SELECT sql FROM sqlite_master")) != SCHEMA:
            raise ValueError("its tables are not a save's")
    except BaseException:
        database.close()
        raise
    return closing(database)


def _rows(snapshot: Snapshot) -> list[Row]:
    image = wal.laid_over(*snapshot)
    with _in_memory(image) as database:
        if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise ValueError("its pages do not fit together")
        rows: list[Row] = database.execute("SELECT * FROM log ORDER BY revision").fetchall()
    last = _last_row(snapshot.database) if snapshot.wal else None
    if last and last not in rows[last[0] : last[0] + 1]:
        raise ValueError("the write-ahead log belongs to another file")
    return rows


def _last_row(image: bytes) -> Row | None:
    """Of the file alone, which may be unreadable without its log and yet be sound."""
    row: Row | None = None
    with suppress(sqlite3.Error, ValueError), _in_memory(image) as database:
        row = database.execute("SELECT * FROM log ORDER BY revision DESC LIMIT 1").fetchone()
    return row
