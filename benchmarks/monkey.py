"""20,000 monkey touches in each game: no crash, no stuck screen, a balanced ledger and level memory."""

import ctypes
import gc
import os
import sys
import tempfile
from statistics import median

from benchmarks.memory import GAMES, resident_mb
from tests.ui.monkey import Monkey

TOUCHES = 20_000
# Caches fill in the first half; the second may add this much.
MOST_GROWTH_MB = 5
READINGS = 10


def play_quarter(monkey: Monkey, touches: int) -> float:
    """The median memory, since one reading swings by up to 9 MB with the game in hand."""
    start, sizes = monkey.touches, []
    for reading in range(1, READINGS + 1):
        monkey.play(start + touches * reading // READINGS - monkey.touches)
        gc.collect()
        # Freed memory that the C library merely keeps at hand is no growth.
        ctypes.CDLL(None).malloc_trim(0)
        sizes.append(resident_mb())
    return median(sizes)


def main() -> int:
    seed, touches = (*map(int, sys.argv[1:]), *(1, TOUCHES)[len(sys.argv) - 1 :])
    level = True
    for box, language in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["BANKER_HOME"] = folder
            with Monkey(box, seed) as monkey:
                monkey.banker.app.change_settings(language=language)
                sizes = [play_quarter(monkey, touches // 4) for _quarter in range(4)]
        growth = sizes[3] - sizes[1]
        level &= growth < MOST_GROWTH_MB
        print(
            f"{box}: {monkey.touches:,} touches on {len(monkey.screens)} kinds of screen, "
            f"{monkey.games} games, {monkey.committed:,} actions ({monkey.by_phone} by phone); no fault; "
            f"memory by quarter {', '.join(f'{size:.0f}' for size in sizes)} MB: "
            f"{growth:.1f} more in the second half (target under {MOST_GROWTH_MB})"
        )
    return int(not level)


if __name__ == "__main__":
    sys.exit(main())
