"""The order in which games were last played. It is written down, since clocks get set back."""

import os
from contextlib import suppress
from pathlib import Path

from companion.errors import BankerError
from companion.storage.files import bin_folder, home, is_file, read_bytes, write_bytes

SUFFIX = ".banker"


def shelf() -> Path:
    return home() / "games"


def last_played_first() -> list[Path]:
    """The games on the shelf and in the bin. Those that the list lacks come last."""
    found: list[Path] = []
    for folder in (shelf(), bin_folder()):
        with suppress(OSError):
            found += filter(is_file, folder.glob(f"[!.]*{SUFFIX}"))
    places = {path: place for place, path in enumerate(_listed())}
    unlisted = sorted(set(found) - set(places), key=lambda path: (_last_written(path), path), reverse=True)
    return sorted(set(found) & set(places), key=places.__getitem__) + unlisted


def put_first(save: Path) -> None:
    """Does nothing for a save that is not on the shelf."""
    path = shelf() / save.name
    if os.path.realpath(path) == os.path.realpath(save) and _listed()[:1] != [path]:
        write_order([path, *(other for other in last_played_first() if other != path)])


def write_order(paths: list[Path]) -> None:
    # No action is refused for the sake of the list.
    with suppress(BankerError):
        lines = (os.fsencode(f"{path.parent.name}/{path.name}\n") for path in paths)
        write_bytes(home() / "played.txt", b"".join(lines))


def _listed() -> list[Path]:
    folder = home()
    try:
        return [
            folder / os.fsdecode(line) for line in read_bytes(folder / "played.txt", 5_000_000).splitlines()
        ]
    except (BankerError, ValueError):
        return []


def _last_written(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
