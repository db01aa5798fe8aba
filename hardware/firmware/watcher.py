"""Turns single looks through an unreliable reader into the tag that the base rests on."""

from mfrc522 import Reader, ReaderFault
from tags import read_tag

NO_TAG = "-"
_SIGHTINGS_TO_SETTLE = 2
_MISSES_TO_LIFT = 3
_FAILURES_TO_FAULT = 3


class Watcher:
    """`tag` is an id or NO_TAG. It is None while that is not known: at the start, and in a fault."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.tag: str | None = None
        self.faulty = False
        self._started = False
        self._failures = 0
        self._candidate: str | None = None
        self._sightings = 0
        self._misses = 0

    def look(self) -> None:
        try:
            if not self._started:
                self._reader.restart()
            seen = read_tag(self._reader)
        except (ReaderFault, OSError):
            self._started = False
            self._failures += 1
            if self._failures >= _FAILURES_TO_FAULT:
                self.tag, self.faulty = None, True
                self._sightings = self._misses = 0
            return
        self._started, self._failures = True, 0
        self._debounce(seen)

    def _debounce(self, seen: str | None) -> None:
        self._sightings = self._sightings + 1 if seen == self._candidate else 1
        self._candidate = seen
        if seen and (seen == self.tag or self._sightings >= _SIGHTINGS_TO_SETTLE):
            self.tag, self._misses = seen, 0
        else:
            self._misses += 1
            if self._misses >= _MISSES_TO_LIFT:
                self.tag = NO_TAG
        if self.tag is not None:
            self.faulty = False
