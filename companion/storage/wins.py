"""Who has won how often. Each game counts once, by its id, and only while it has a winner."""

import threading
from collections import Counter
from typing import NamedTuple

import msgspec

from companion.model.state import State
from companion.storage.files import home, load_or_set_aside, write_json
from companion.storage.formats import NEWEST_FORMAT
from companion.text.typed import fold

_writing = threading.Lock()


class _Result(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    box: str
    players: tuple[str, ...]
    winners: tuple[str, ...]


class WinsFile(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    format: int
    # By game id, in the order in which they ended.
    games: dict[str, _Result]


class WinCount(NamedTuple):
    name: str
    played: int
    # A shared win counts for each winner.
    won: int


def _results() -> dict[str, _Result]:
    wins = load_or_set_aside(home() / "wins.json", WinsFile)
    return wins.games if wins else {}


def record_result(game: str, state: State) -> None:
    """Call when a game's winners change, by undo too, and on opening it. Raises `SaveError`."""
    names = tuple(player.name for player in state.players)
    result = _Result(state.layout.id, names, tuple(names[seat] for seat in state.winners))
    with _writing:
        results = _results()
        if results.get(game) == (result if result.winners else None):
            return
        results.pop(game, None)
        if result.winners:
            results[game] = result
        write_json(home() / "wins.json", WinsFile(NEWEST_FORMAT, results))


def standings(box: str | None = None) -> list[WinCount]:
    """Most wins first, over all boxes or one. Names match in any letter case, and show as last spelled."""
    results = [result for result in _results().values() if box in (None, result.box)]
    names = {fold(name): name for result in results for name in result.players}
    played = Counter(fold(name) for result in results for name in result.players)
    won = Counter(fold(name) for result in results for name in result.winners)
    order = sorted(names, key=lambda key: (-won[key], played[key], key))
    return [WinCount(names[key], played[key], won[key]) for key in order]
