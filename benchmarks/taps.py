"""Taps a roll, from the home screen to the winner, over a box's first ten games. Learning it is counted."""

import os
import sys
import tempfile

from tests.ui.by_touch import Players, start_game
from tests.ui.driver import Banker

GAMES = 10
TARGET = 2.0


def taps_a_roll(box: str, *, eager: bool) -> float:
    counts = []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BANKER_HOME"] = folder
        for seed in range(GAMES):
            with Banker() as banker:
                start_game(banker, box, ["Ana", "Bo", "민지", "Ștefan"])
                players = Players(banker, seed, eager=eager)
                players.play_to_the_end()
                counts.append((banker.taps, players.rolls))
    taps, rolls = map(sum, zip(*counts, strict=True))
    each = ", ".join(f"{taps / rolls:.2f}" for taps, rolls in counts)
    print(f"{box}{', eager traders' * eager}: {taps / rolls:.2f} taps a roll in {rolls:,}; by game {each}")
    return taps / rolls


def main() -> int:
    worst = max(taps_a_roll(box, eager=False) for box in ("blackpink", "target", "classic", "classic-uk"))
    # The simulator's own bots, who trade far more: shown, and not held to the target.
    taps_a_roll("blackpink", eager=True)
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
