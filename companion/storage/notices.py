"""Stored files that could not be read and were passed over, for the app to tell the user of."""

import threading

_guard = threading.Lock()
_noted: set[str] = set()
_untold: list[str] = []


def note(sentence: str) -> None:
    with _guard:
        if sentence not in _noted:
            _noted.add(sentence)
            _untold.append(sentence)


def take_notices() -> list[str]:
    """What has come up since the last call. Each sentence comes once in a run of the app."""
    with _guard:
        untold = _untold.copy()
        _untold.clear()
    return untold
