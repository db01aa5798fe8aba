"""Taps a roll over whole games, from the home screen to the winner, each as the first game with its box."""

import os
import sys
import tempfile

from tests.ui.by_touch import Players, start_game
from tests.ui.driver import Banker

GAMES = 5
TARGET = 2.0


def main() -> int:
    worst = 0.0
    for box in ("blackpink", "target", "classic", "classic-uk"):
        counts = []
        for seed in range(GAMES):
            with tempfile.TemporaryDirectory() as folder:
                os.environ["BANKER_HOME"] = folder
                with Banker() as banker:
                    start_game(banker, box, ["Ana", "Bo", "민지", "Ștefan"])
                    players = Players(banker, seed)
                    players.play_to_the_end()
                    counts.append((banker.taps, players.rolls))
        taps, rolls = map(sum, zip(*counts, strict=True))
        each = sorted(taps / rolls for taps, rolls in counts)
        worst = max(worst, taps / rolls)
        print(f"{box}: {taps / rolls:.2f} taps a roll in {rolls:,}; games {each[0]:.2f} to {each[-1]:.2f}")
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
