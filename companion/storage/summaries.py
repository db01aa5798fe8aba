"""A little about each of many large files, kept while the file is unchanged.

It is only a cache, so it has no format: whatever is missing, stale or damaged is made again.
"""

import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Generic, TypeVar

import msgspec

from companion.errors import BankerError
from companion.storage.files import home, read_bytes, write_bytes

T = TypeVar("T")
Stamp = tuple[int, ...]
_MOST_BYTES = 50_000_000


def stamp_of(*files: str | os.PathLike[str]) -> Stamp:
    """It changes when one of the files does. An empty file counts as none."""
    stamp: list[int] = []
    for file in files:
        with suppress(OSError):
            if (facts := os.stat(file)).st_size:  # noqa: PTH116
                stamp += facts.st_size, facts.st_mtime_ns
    return tuple(stamp)


def _checksum(data: bytes) -> bytes:
    return b"%08x" % zlib.crc32(data)


class Summaries(Generic[T]):
    """Take a file's stamp before reading it, so that a change meanwhile leaves the summary stale."""

    def __init__(self, name: str, kind: type[T]) -> None:
        self._path, self._is_changed = home() / "summaries" / name, False
        self._known: dict[str, tuple[Stamp, T]] = {}
        entries: Any = dict[str, tuple[Stamp, kind]]  # type: ignore[valid-type]
        with suppress(BankerError, msgspec.DecodeError):
            data = read_bytes(self._path, _MOST_BYTES)
            if data[:8] == _checksum(data[8:]):
                self._known = msgspec.json.decode(data[8:], type=entries)

    def get(self, key: str, stamp: Stamp) -> T | None:
        known = self._known.get(ascii(key))
        return known[1] if known and known[0] == stamp else None

    def put(self, key: str, stamp: Stamp, summary: T) -> None:
        # A file's name need not be text that JSON can hold.
        self._known[ascii(key)], self._is_changed = (stamp, summary), True

    def forget(self, key: str) -> None:
        self._is_changed |= self._known.pop(ascii(key), None) is not None

    def store(self, present: Callable[[], Iterable[str]]) -> None:
        """Keep those whose keys are still `present`. A disk that refuses costs only time."""
        if self._is_changed:
            self._is_changed = False
            data = msgspec.json.encode({k: self._known[k] for k in map(ascii, present()) if k in self._known})
            with suppress(BankerError):
                write_bytes(self._path, _checksum(data) + data)
