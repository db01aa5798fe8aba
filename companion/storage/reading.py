"""Reading a save without changing it, even while it is being played.

SQLite does the reading: on POSIX, closing any other handle on the file would drop this process's lock on it.
"""

import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from shutil import copyfile
from urllib.parse import quote

import msgspec

from companion.errors import BadInput, Damaged, SaveError
from companion.model.limits import MOST_SAVE_BYTES
from companion.storage.files import beside, check_size, is_file, read_bytes, side_files, writing
from companion.storage.formats import NEWEST_FORMAT
from companion.storage.log import APPLICATION_ID, BROKEN, PAGE, SCHEMA, Loaded, Row, checked, file_of, game_in
from companion.text.language import _

_SQLITE = b"SQLite format 3\0"


def connect(path: Path, how: str) -> sqlite3.Connection:
    address = f"file:{quote(os.fsencode(path.absolute()), safe='')}?{how}"
    return sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)


def game_id(path: Path) -> str | None:
    """Quick, since the game is not loaded, and good for most damaged saves too."""
    with suppress(sqlite3.Error, *BROKEN), closing(connect(path, "immutable=1")) as database:
        database.execute("PRAGMA writable_schema = ON")
        with database.blobopen("spare", "entry", 0, readonly=True) as opening:
            return str(msgspec.json.decode(opening.read())["game"])
    return None


def is_save(path: Path) -> bool:
    """Whether a file is to be opened as a save, even a damaged one, rather than read as a record."""
    with suppress(BadInput):
        # Asked first, because opening a pipe would wait for ever.
        if is_file(path):
            head = _SQLITE if game_id(path) else read_bytes(path, 64 * PAGE, cut=True)
            return head.startswith(_SQLITE) or _is_ours(head)
    return False


def _is_ours(image: bytes) -> bool:
    return b"\0" in image and (image[68:72] == APPLICATION_ID or b'{"game":"' in image[: 64 * PAGE])


def _image(path: Path, how: str) -> bytes:
    with closing(connect(path, how)) as database:
        # Else SQLite refuses all of a file that is cut short.
        database.execute("PRAGMA writable_schema = ON")
        database.execute("BEGIN")
        database.execute("PRAGMA schema_version")
        return database.serialize()


def images(path: Path) -> tuple[bytes, bytes]:
    """The file alone, and the file once SQLite has applied what a crash left beside it."""
    if not is_file(path):
        raise BadInput(_("{file}: there is no such save.", file=path))
    check_size(path, path.stat().st_size, MOST_SAVE_BYTES)
    try:
        alone = _image(path, "immutable=1")
    except (sqlite3.Error, MemoryError):
        alone = read_bytes(path, MOST_SAVE_BYTES)
    if not _is_ours(alone):
        raise BadInput(_("{file}: this is not a saved game.", file=path))
    # Formats 1 to 3 are in write-ahead mode, where even a reader would leave files beside the save.
    if alone[18:20] == b"\1\1" and not is_file(beside(path, "-wal")):
        with suppress(sqlite3.Error):
            return (alone := _image(path, "mode=ro")), alone
    if not side_files(path):
        return alone, alone
    # Applying them is writing, so it is done to a copy.
    with writing(path), tempfile.TemporaryDirectory() as scratch:
        copy = copyfile(path, Path(scratch, "copy"))
        for ending, file in side_files(path).items():
            copyfile(file, beside(copy, ending))
        with suppress(sqlite3.Error, MemoryError):
            return alone, _image(copy, "mode=rw")
    return alone, b""


def format_of(image: bytes) -> int:
    return int.from_bytes(image[60:64], signed=True) if image.startswith(_SQLITE) else 0


def check_not_newer(path: Path, image: bytes) -> None:
    if format_of(image) > NEWEST_FORMAT:
        raise SaveError(_("{file}: saved by a newer version of the app. Please update.", file=path))


def read(path: Path) -> tuple[list[Row], Loaded]:
    alone, whole = images(path)
    check_not_newer(path, whole)
    try:
        rows = _rows(whole)
        own = [] if alone is whole else sound_rows(alone)[0]
        # A journal takes back the one action that was being written.
        own = own[:-1] if "-journal" in side_files(path) else own
        if rows[: len(own)] != own:
            raise ValueError("what a crash left beside it belongs to another file")
        return rows, game_in(rows)
    except (sqlite3.Error, MemoryError, *BROKEN) as error:
        cause = " ".join(str(error).split())[:80]
        raise Damaged(_("{file}: this save is damaged ({cause}).", file=path, cause=cause)) from None


def load(path: Path) -> Loaded:
    return read(path)[1]


def _rows(image: bytes) -> list[Row]:
    if format_of(image) < 1 or image[68:72] != APPLICATION_ID or image[18:20] not in (b"\1\1", b"\2\2"):
        raise ValueError("its header is broken")
    with closing(sqlite3.connect(":memory:")) as database:
        # SQLite opens a copy in memory only if it is not marked as having a write-ahead log.
        database.deserialize(b"".join((image[:18], b"\1\1", memoryview(image)[20:])))
        if tuple(sql for (sql,) in database.execute("SELECT sql FROM sqlite_master")) != SCHEMA:
            raise ValueError("its tables are not a save's")
        if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise ValueError("its pages do not fit together")
        return database.execute("SELECT * FROM log ORDER BY revision").fetchall()


def sound_rows(image: bytes) -> tuple[list[Row], int]:
    """The rows before the first that is unreadable or fails its checksum, and the last revision in sight."""
    rows: list[Row] = []
    first_page, last = file_of([])[:PAGE], 0
    with closing(sqlite3.connect(":memory:")) as database:
        # Every save has the same first page but for its count of pages, which SQLite works out when it is 0.
        database.deserialize(first_page[:28] + bytes(4) + first_page[32:] + image[PAGE:])
        with suppress(sqlite3.Error):
            last = database.execute("SELECT max(revision) FROM log").fetchone()[0] or 0
        for opening in ("log", "spare"):
            queries = (f"SELECT * FROM {'log' if n else opening} WHERE revision = {n}" for n in count())
            with suppress(sqlite3.Error, *BROKEN):
                rows += checked(database.execute(query).fetchone() for query in queries)
            if rows:
                break
    return rows, last
