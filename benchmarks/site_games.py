"""Plays each record of a folder in the site and here, and compares them. Readings of devices need the app."""

import re
import sys
from pathlib import Path

from companion.notation.record_file import record_lines
from tests.site.records import difference
from tests.site.visiting import benchmarked, tablet, visit


def main(records: Path) -> int:
    found = sorted(records.glob("*.game"))
    typed = [file for file in found if not any(re.match(r"(?i)at\s", line) for line in record_lines(file))]
    with (
        benchmarked() as (host, playwright, chromium, folder),
        tablet(playwright, chromium, folder / "profile") as browser,
    ):
        finger = visit(browser, host.url)
        differences = {file.name: difference(finger, file, folder) for file in typed}
    for name, what in differences.items():
        print(f"{name}: {what or 'the same'}")
    same = list(differences.values()).count(None)
    print(f"{same} of {len(typed)} end the same; {len(found) - len(typed)} more have readings")
    return 1 if any(differences.values()) or not typed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
