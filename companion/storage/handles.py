"""One handle a file for the whole process.

On POSIX, closing any handle on a file drops every lock that the process has on it, SQLite's too
(sqlite.org/howtocorrupt.html, 2.2). A writer keeps the handle open, and readers borrow it.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

Identity = tuple[int, int | Path]


class Handle:
    def __init__(self, path: Path) -> None:
        self.file = path.open("rb", buffering=0)
        self.users = 0

    def read(self, most: int) -> bytes:
        """The file from its beginning, up to `most` bytes."""
        with _guard:
            self.file.seek(0)
            parts = []
            while most and (part := self.file.read(min(most, 1 << 20))):
                parts.append(part)
                most -= len(part)
        return b"".join(parts)


_guard = threading.RLock()
_handles: dict[Identity, Handle] = {}


def identity(path: Path) -> Identity:
    status = path.stat()
    # Some of Windows' drives number no files.
    return status.st_dev, status.st_ino or path.resolve()


def is_at(path: Path, file: Identity | None) -> bool:
    try:
        return identity(path) == file
    except OSError:
        return False


@contextmanager
def borrow(path: Path) -> Iterator[Handle]:
    with _guard:
        key = identity(path)
        handle = _handles[key] = _handles.get(key) or Handle(path)
        handle.users += 1
    try:
        yield handle
    finally:
        with _guard:
            handle.users -= 1
            if not handle.users:
                _handles.pop(key).file.close()
