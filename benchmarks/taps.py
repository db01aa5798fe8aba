"""Taps a roll, from the home screen to the winner, over a box's first five games. Learning it is counted."""

import os
import sys
import tempfile

from tests.ui.by_touch import Players, start_game
from tests.ui.driver import Banker

GAMES = 5
TARGET = 2.0
# The share of trade offers that are accepted. Where all are, a game is shorter and far busier; that row is
# printed, and not held to the target.
USUAL = 0.25
ROWS = [*((box, USUAL) for box in ("blackpink", "target", "classic", "classic-uk")), ("blackpink", 1.0)]


def main() -> int:
    worst = 0.0
    for box, agreeing in ROWS:
        counts = []
        with tempfile.TemporaryDirectory() as folder:
            os.environ["BANKER_HOME"] = folder
            for seed in range(GAMES):
                with Banker() as banker:
                    start_game(banker, box, ["Ana", "Bo", "민지", "Ștefan"])
                    players = Players(banker, seed, agreeing)
                    players.play_to_the_end()
                    counts.append((banker.taps, players.rolls))
        taps, rolls = map(sum, zip(*counts, strict=True))
        each = ", ".join(f"{taps / rolls:.2f}" for taps, rolls in counts)
        worst = max(worst, taps / rolls * (agreeing == USUAL))
        print(f"{box}, {agreeing:.0%} agree: {taps / rolls:.2f} taps a roll in {rolls:,}; by game {each}")
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
