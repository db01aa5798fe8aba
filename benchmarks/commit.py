"""An action with its rules and its commit must take under 5 ms at p95."""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import quantiles

from tests.storage import endless

ACTIONS = 3000
TARGET_MS = 5


def report(name: str, seconds: list[float]) -> float:
    cuts = [1000 * cut for cut in quantiles(seconds, n=100)]
    print(f"{name}: median {cuts[49]:.2f} ms, p95 {cuts[94]:.2f} ms, p99 {cuts[98]:.2f} ms")
    return cuts[94]


def bare_flushes(path: Path) -> list[float]:
    """What the disk alone costs, to tell a slow disk from slow code."""
    seconds = []
    with path.open("wb", buffering=0) as file:
        for _ in range(300):
            began = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            seconds.append(time.perf_counter() - began)
    return seconds


def main() -> int:
    wall, cpu = [], []
    # The system's temporary folder may be in memory, where a flush is free.
    with tempfile.TemporaryDirectory(dir=".", prefix=".benchmark-") as folder:
        with endless.start(Path(folder, "game.banker")) as table:
            for n in range(ACTIONS):
                action = endless.next_action(table)
                began, used = time.perf_counter(), time.process_time()
                table.submit(action, f"request {n}")
                wall.append(time.perf_counter() - began)
                cpu.append(time.process_time() - used)
        report("a bare flush of 4 KB", bare_flushes(Path(folder, "bare")))
    report("an action, CPU time", cpu)
    return 0 if report(f"an action with its commit ({ACTIONS:,} of them)", wall) < TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
