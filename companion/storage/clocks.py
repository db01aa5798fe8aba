"""How long each timed game has been played. It is kept beside the saves, where Undo cannot reach it."""

from typing import Annotated

import msgspec

from companion.storage.files import home, load_or_set_aside, write_json
from companion.storage.formats import NEWEST_FORMAT

_MOST_GAMES = 100


class Elapsed(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    seconds: Annotated[int, msgspec.Meta(ge=0, le=10**9)] = 0
    paused: bool = False


class ClocksFile(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    format: int
    # By game id, the last played last.
    games: dict[str, Elapsed]


def _readings() -> dict[str, Elapsed]:
    clocks = load_or_set_aside(home() / "clocks.json", ClocksFile)
    return clocks.games if clocks else {}


def read_clock(game: str) -> Elapsed:
    return _readings().get(game, Elapsed())


def keep_clock(game: str, reading: Elapsed) -> None:
    """Raises `SaveError`."""
    others = [entry for entry in _readings().items() if entry[0] != game][1 - _MOST_GAMES :]
    write_json(home() / "clocks.json", ClocksFile(NEWEST_FORMAT, dict([*others, (game, reading)])))
