"""SQLite's write-ahead log (sqlite.org/fileformat.html, 4), where the newest actions wait after a crash.

SQLite takes a broken frame for the log's end, and writes over all that follows. We look first.
"""

import struct
from itertools import pairwise
from typing import NamedTuple

PAGE = 4096
HEADER = 32
_FRAME = struct.Struct(f">II8sII{PAGE}s")
_WORDS = {b"\x37\x7f\x06\x82": "<II", b"\x37\x7f\x06\x83": ">II"}


class Frame(NamedTuple):
    number: int
    # In the last frame of a commit, the pages that the database then has; else 0.
    pages: int
    salt: bytes
    checksum: tuple[int, int]
    page: bytes


def frames(wal: bytes) -> list[Frame]:
    """Every frame, good or not."""
    fields = (_FRAME.unpack_from(wal, at) for at in range(HEADER, len(wal) - _FRAME.size + 1, _FRAME.size))
    return [Frame(number, pages, salt, (a, b), page) for number, pages, salt, a, b, page in fields]


def _checksum(words: str, data: bytes, start: tuple[int, int]) -> tuple[int, int]:
    a, b = start
    for x, y in struct.iter_unpack(words, data):
        a = (a + x + b) & 0xFFFFFFFF
        b = (b + y + a) & 0xFFFFFFFF
    return a, b


def committed(wal: bytes) -> list[Frame]:
    """The frames that SQLite will use. `ValueError` if that would drop a finished commit."""
    if len(wal) <= HEADER:
        return []
    words, salt = _WORDS.get(wal[:4]), wal[16:24]
    checksum = struct.unpack_from(">II", wal, 24)
    if words is None or _checksum(words, wal[:24], (0, 0)) != checksum:
        raise ValueError("the write-ahead log's header is broken")

    def follows(frame: Frame, before: tuple[int, int]) -> bool:
        data = struct.pack(">II", frame.number, frame.pages) + frame.page
        return frame.salt == salt and _checksum(words, data, before) == frame.checksum

    found, end = frames(wal), 0
    for count, frame in enumerate(found, 1):
        if not follows(frame, checksum):
            break
        checksum, end = frame.checksum, count if frame.pages else end
    # A crash can tear the last commit only. One that another was begun after had reached the disk.
    if any(frame.pages and follows(after, frame.checksum) for frame, after in pairwise(found[end:])):
        raise ValueError("the write-ahead log is broken")
    return found[:end]


def laid_over(database: bytes, wal: bytes) -> bytes:
    """The database with the log's commits in it."""
    newer = committed(wal)
    if not newer:
        return database
    size = newer[-1].pages * PAGE
    # A save never shrinks, and each page that it gains is in the log.
    if not len(database) <= size <= len(database) + len(newer) * PAGE:
        raise ValueError("the write-ahead log does not fit the file")
    image = bytearray(database.ljust(size, b"\0"))
    for frame in newer:
        if 0 < frame.number * PAGE <= size:
            image[(frame.number - 1) * PAGE : frame.number * PAGE] = frame.page
    return bytes(image)
