"""Taps a roll, from the home screen to the winner, in a box's first ten games. Learning it is counted.

Give the names of rows to play only those.
"""

import os
import sys
import tempfile
from typing import NamedTuple

from tests.ui.by_touch import Players, start_game
from tests.ui.driver import Banker

GAMES = 10
TARGET = 2.0
# We know few of the Target box's amounts, so its first game must read them from the board.
FIRST_GAME_TARGETS = {"target": 3.0}


class Row(NamedTuple):
    name: str
    box: str
    # What is tapped at set-up for the first game. Later games remember the rules, but not a clock or a stake.
    first: tuple[str, ...] = ()
    later: tuple[str, ...] = ()
    eager: bool = False
    # Those that the roll itself takes beyond one.
    more_taps: int = 0


_TIMED = ("length-timed",)
_STAKE = ("pot-stake", "key-5", "key-00", "enter")
ROWS = (
    *(Row(box, box) for box in ("blackpink", "target", "classic", "classic-uk")),
    Row("blackpink, eager traders", "blackpink", eager=True),
    Row("classic, Speed Die", "classic", ("more-rules", "option-speed-die"), more_taps=1),
    Row("classic, short game", "classic", ("length-short",)),
    Row("classic, timed game", "classic", _TIMED, _TIMED),
    Row(
        "classic, tax choice and stake",
        "classic",
        ("more-rules", "option-tax-choice", "option-parking-pot", *_STAKE),
        ("more-rules", *_STAKE),
    ),
    Row("junior", "junior"),
)


def play(row: Row) -> list[tuple[int, int]]:
    """Each game's taps and rolls."""
    counts = []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BANKER_HOME"] = folder
        for seed in range(GAMES):
            with Banker() as banker:
                start_game(banker, row.box, ["Ana", "Bo", "민지", "Ștefan"], row.later if seed else row.first)
                players = Players(banker, seed, eager=row.eager, timed=row.first == _TIMED)
                players.play_to_the_end()
                counts.append((banker.taps, players.rolls))
    return counts


def meets(row: str, counts: list[tuple[int, int]], target: float) -> bool:
    taps, rolls = map(sum, zip(*counts, strict=True))
    met = taps / rolls <= target
    print(f"{row}: {taps / rolls:.2f} taps a roll in {rolls:,} (target {target}){'' if met else ' MISSED'}")
    return met


def main() -> int:
    results = []
    for row in ROWS:
        if sys.argv[1:] and row.name not in sys.argv[1:]:
            continue
        counts, first_target = play(row), FIRST_GAME_TARGETS.get(row.box, TARGET)
        results.append(meets(f"{row.name}, first game", counts[:1], first_target + row.more_taps))
        results.append(meets(f"{row.name}, all {GAMES} games", counts, TARGET + row.more_taps))
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
