"""The result of each finished game. A game counts once, by its id, and only while it has a winner."""

import threading
from collections import Counter
from typing import NamedTuple

import msgspec

from companion.storage.files import home, load_or_set_aside, write_json
from companion.storage.formats import NEWEST_FORMAT
from companion.text.typed import fold

_writing = threading.Lock()


class Result(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Formats 1 to 3 hold no scores and no length."""

    box: str
    players: tuple[str, ...]
    winners: tuple[str, ...]
    # In the order of `players`, with None for one who went out.
    scores: tuple[int | None, ...] = ()
    # Each is 0 where it is not known.
    turns: int = 0
    minutes: int = 0

    @property
    def scored(self) -> list[tuple[str, int]]:
        """Those who were still in, the best first."""
        kept = ((name, n) for name, n in zip(self.players, self.scores, strict=False) if n is not None)
        return sorted(kept, key=lambda each: (each[0] not in self.winners, -each[1]))


class WinsFile(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    format: int
    # By game id, in the order in which they ended.
    games: dict[str, Result]


class WinCount(NamedTuple):
    name: str
    played: int
    # A shared win counts for each winner.
    won: int


def results() -> dict[str, Result]:
    wins = load_or_set_aside(home() / "wins.json", WinsFile)
    return wins.games if wins else {}


def store_result(game: str, result: Result | None) -> None:
    """None takes the game out. Raises `SaveError`."""
    with _writing:
        games = results()
        if games.get(game) == result:
            return
        if result:
            games[game] = result
        else:
            del games[game]
        write_json(home() / "wins.json", WinsFile(NEWEST_FORMAT, games))


def best_before(game: str, box: str) -> int | None:
    """The highest score of the games with this box that ended before this one."""
    scores: list[int] = []
    for other, result in results().items():
        if other == game:
            break
        scores += (score for _name, score in result.scored if result.box == box)
    return max(scores, default=None)


def win_counts(games: list[Result]) -> list[WinCount]:
    """Most wins first. Names match in any letter case, and show as last spelled."""
    names = {fold(name): name for result in games for name in result.players}
    played = Counter(fold(name) for result in games for name in result.players)
    won = Counter(fold(name) for result in games for name in result.winners)
    order = sorted(names, key=lambda key: (-won[key], played[key], key))
    return [WinCount(names[key], played[key], won[key]) for key in order]
