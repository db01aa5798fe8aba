"""Kills Chromium 100 times while the site plays. No action that was shown may be lost."""

import sys

from tests.site.killing import kill_browsers
from tests.site.visiting import benchmarked


def main() -> int:
    with benchmarked() as (host, playwright, chromium, folder):
        counts = kill_browsers(playwright, chromium, host.url, folder, 100)
    for name, count in counts.items():
        print(f"{name}: {count:,}")
    return 1 if counts["lost"] or counts["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())
