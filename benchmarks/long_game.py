"""A game of 20,000 actions: resuming it, acting and undoing in it, and replaying its record."""

import gc
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from companion.model.actions import Undo
from companion.notation.writing import write_record
from companion.replay import replay
from companion.table import Table
from tests.storage import endless

SHORT, TENTH, LONG = 200, 2_000, 20_000
# "About ten times."
MOST_GROWTH = 12
# Seconds by the clock, and of CPU.
Taken = tuple[float, float]


def timed(job: Callable[[], object]) -> Taken:
    began, used = time.perf_counter(), time.process_time()
    result = job()
    taken = time.perf_counter() - began, time.process_time() - used
    if isinstance(result, Table):
        result.close()
    return taken


def medians(jobs: list[Callable[[], object]], runs: int) -> list[Taken]:
    """The jobs take turns, so that a busy moment of the machine falls on all alike."""
    rounds = []
    for _ in range(runs):
        gc.collect()
        rounds.append([timed(job) for job in jobs])
    return [middle(times) for times in zip(*rounds, strict=True)]


def middle(times: Sequence[Taken]) -> Taken:
    return median(wall for wall, _cpu in times), median(cpu for _wall, cpu in times)


def resuming(path: Path) -> bool:
    ((wall, cpu),) = medians([partial(Table.open, path)], 7)
    print(f"resume {LONG:,} actions ({path.stat().st_size / 1e6:.1f} MB): {wall:.3f} s, {cpu:.3f} s of CPU")
    return wall < 0.5


def acting(short: Path, long: Path) -> bool:
    times: dict[str, tuple[list[Taken], ...]] = {"action": ([], []), "undo": ([], [])}
    with Table.open(short) as early, Table.open(long) as late:
        for _ in range(300):
            for side, table in enumerate((early, late)):
                times["action"][side].append(
                    timed(partial(table.submit, endless.next_action(table, undo=False)))
                )
                times["undo"][side].append(timed(partial(table.submit, Undo())))
    held = True
    for name, sides in times.items():
        (wall, cpu), (late_wall, late_cpu) = map(middle, sides)
        print(
            f"{name}: {wall * 1000:.2f} ms at {SHORT}, {late_wall * 1000:.2f} ms at {LONG:,}"
            f" (×{late_wall / wall:.2f}; CPU ×{late_cpu / cpu:.2f})"
        )
        held &= late_wall <= 2 * wall
    return held


def peak_memory(record: Path) -> int:
    # Empties Python's free lists, whose reuse is not traced and would flatter the shorter game.
    gc.collect()
    tracemalloc.start()
    replay(record)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def replaying(tenth: Path, long: Path) -> bool:
    (_wall, cpu), (_wall, long_cpu) = medians([partial(replay, tenth), partial(replay, long)], 5)
    memory, long_memory = peak_memory(tenth), peak_memory(long)
    print(
        f"replay {TENTH:,} and {LONG:,} actions, CPU: {cpu:.3f} and {long_cpu:.3f} s (×{long_cpu / cpu:.1f})"
    )
    print(f"peak memory: {memory / 1e6:.1f} and {long_memory / 1e6:.1f} MB (×{long_memory / memory:.1f})")
    return max(long_cpu / cpu, long_memory / memory) <= MOST_GROWTH


def write_games(folder: Path) -> None:
    table = endless.start()
    for length in (SHORT, TENTH, LONG):
        history = endless.play_to(table, length, undo=False).history
        Table.save_as(history, folder / f"{length}.banker").close()
        (folder / f"{length}.game").write_text("\n".join(write_record(history)), encoding="utf-8")


def main() -> int:
    # The system's temporary folder may be in memory, where a flush is free.
    with tempfile.TemporaryDirectory(dir=".", prefix=".benchmark-") as name:
        folder = Path(name)
        write_games(folder)
        held = [
            resuming(folder / f"{LONG}.banker"),
            acting(folder / f"{SHORT}.banker", folder / f"{LONG}.banker"),
            replaying(folder / f"{TENTH}.game", folder / f"{LONG}.game"),
        ]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
