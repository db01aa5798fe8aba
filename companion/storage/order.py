"""The order in which games were last played. It is written down, since clocks get set back."""

import os
from contextlib import suppress
from pathlib import Path

from companion.errors import BankerError
from companion.storage.files import bin_folder, home, read_bytes, write_bytes

SUFFIX = ".banker"


def shelf() -> Path:
    return home() / "games"


def _is_game(entry: os.DirEntry[str]) -> bool:
    try:
        return os.path.normcase(entry.name).endswith(SUFFIX) and entry.name[0] != "." and entry.is_file()
    except OSError:
        return False


def files_in(*folders: Path) -> list[str]:
    """Their games, the last played first. Those that the list lacks come last."""
    found: dict[str, str] = {}
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            start = f"{folder.name}/"
            found |= {start + entry.name: entry.path for entry in entries if _is_game(entry)}
    listed = [found.pop(line) for line in _listed() if line in found]
    return listed + sorted(found.values(), key=lambda file: (_last_written(file), file), reverse=True)


def last_played_first() -> list[Path]:
    """The games on the shelf and in the bin."""
    return list(map(Path, files_in(shelf(), bin_folder())))


def put_first(save: Path) -> None:
    """Does nothing for a save that is not on the shelf."""
    path = shelf() / save.name
    if os.path.realpath(path) == os.path.realpath(save) and _listed()[:1] != [_line(path)]:
        write_order([path, *(other for other in last_played_first() if other != path)])


def _line(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def write_order(paths: list[Path]) -> None:
    # No action is refused for the sake of the list.
    with suppress(BankerError):
        write_bytes(home() / "played.txt", os.fsencode("".join(f"{_line(path)}\n" for path in paths)))


def _listed() -> list[str]:
    try:
        return list(map(os.fsdecode, read_bytes(home() / "played.txt", 5_000_000).splitlines()))
    except (BankerError, ValueError):
        return []


def _last_written(file: str) -> int:
    try:
        return os.stat(file).st_mtime_ns  # noqa: PTH116
    except OSError:
        return 0
