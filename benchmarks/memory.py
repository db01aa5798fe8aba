import resource
from pathlib import Path


def resident_mb() -> float:
    """What this process holds in memory now. Linux only."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6
