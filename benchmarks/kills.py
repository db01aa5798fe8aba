"""Kills the writer of a save 1,000 times. No answered action may be lost, and none half done."""

import sys
import tempfile
import time
from pathlib import Path

from tests.storage.killing import kill_writers


def main() -> int:
    began = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        counts = kill_writers(Path(folder), 1000)
    for name, count in counts.items():
        print(f"{name}: {count:,}")
    print(f"took {time.perf_counter() - began:.0f} s")
    return 1 if counts["lost"] or counts["half done"] else 0


if __name__ == "__main__":
    sys.exit(main())
