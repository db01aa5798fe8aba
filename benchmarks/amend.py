"""An amendment 50 steps back must be stored in under 50 ms, and one 5,000 back in under 2 s.

A writer that is killed while it amends must leave the old game or the new.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from companion.model.actions import Amend, Pay
from companion.model.state import BANK
from companion.storage.reading import load
from companion.table import Table
from tests.storage import endless
from tests.storage.killing import kill_writers

# Steps back, how many times, and the seconds allowed.
CASES = ((50, 40, 0.05), (5000, 5, 2.0))
KILLS = 100


def timed(table: Table, back: int) -> tuple[float, float]:
    place = len(table.history.steps) - back
    began, used = time.perf_counter(), time.process_time()
    table.submit(Amend(place, place, (Pay(BANK, 0, 1),)))
    return time.perf_counter() - began, time.process_time() - used


def main() -> int:
    is_met = True
    game = endless.play_to(endless.start(), 5100, undo=False).history
    # The system's temporary folder may be in memory, where a flush is free.
    with tempfile.TemporaryDirectory(dir=".", prefix=".benchmark-") as folder:
        path = Path(folder, "game.banker")
        with Table.save_as(game, path) as table:
            for back, times, allowed in CASES:
                wall, cpu = zip(*(timed(table, back) for _ in range(times)), strict=True)
                print(
                    f"{back:,} steps back, {times} times: median {1000 * median(wall):.1f} ms, "
                    f"worst {1000 * max(wall):.1f} ms, CPU {1000 * median(cpu):.1f} ms"
                )
                is_met &= max(wall) < allowed
        began = time.perf_counter()
        loaded, took = load(path).history, time.perf_counter() - began
        is_met &= loaded.steps == table.history.steps
        print(f"that save: {path.stat().st_size / 1e6:.1f} MB, read in {took:.2f} s")
        counts = kill_writers(Path(folder), KILLS, choose=endless.often_an_amendment)
    print(", ".join(f"{name}: {count:,}" for name, count in counts.items()))
    return 0 if is_met and not (counts["lost"] or counts["half done"]) else 1


if __name__ == "__main__":
    sys.exit(main())
