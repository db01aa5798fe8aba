"""The shelf of saved games in the user's data folder, and the bin beside it."""

import os
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from companion.errors import BadInput
from companion.model.limits import MOST_SAVE_BYTES
from companion.storage.files import (
    beside,
    bin_folder,
    home,
    is_file,
    make_folder,
    read_bytes,
    sync_folder,
    unused,
    write_bytes,
    writing,
)
from companion.storage.lock import Lock
from companion.storage.log import Row
from companion.storage.save import make_room, write_new
from companion.storage.snapshot import game_id, read
from companion.text.language import _

SUFFIX = ".banker"


def _shelf() -> Path:
    return home() / "games"


def seats_file(game: str) -> Path:
    """Where the phones' tokens for a game are kept. Its copies on this device share them."""
    return home() / "phones" / f"{quote(game, safe='')[:64]}.json"


def _free_path(folder: Path, name: str) -> Path:
    with writing(folder):
        make_folder(folder)
    return unused(folder / name)


def new_path() -> Path:
    return _free_path(_shelf(), time.strftime("%Y-%m-%d-%H%M%S") + SUFFIX)


def saved_games() -> list[Path]:
    """The game last played comes first."""
    return _games_in(_shelf())


def deleted_games() -> list[Path]:
    """The game last played comes first."""
    return _games_in(bin_folder())


def _games_in(folder: Path) -> list[Path]:
    try:
        found = [path for path in folder.glob(f"[!.]*{SUFFIX}") if is_file(path)]
    except OSError:
        return []
    return sorted(found, key=lambda path: (_last_written(path), path), reverse=True)


def _last_written(path: Path) -> int:
    times = [0]
    # After a crash the newest actions are still in the write-ahead log.
    for file in (path, beside(path, "-wal")):
        with suppress(OSError):
            status = file.stat()
            times.append(status.st_mtime_ns if status.st_size else 0)
    return max(times)


def delete(path: Path) -> Path:
    """Move a game to the bin. An open game is refused. Its phones lose their seats."""
    binned = _move(path, bin_folder())
    game = game_id(binned)
    if game and is_file(seats_file(game)) and game not in map(game_id, saved_games()):
        with suppress(OSError):
            seats_file(game).unlink()
    return binned


def restore(path: Path) -> Path:
    """Bring a game back from the bin."""
    return _move(path, _shelf())


def _move(path: Path, folder: Path) -> Path:
    if not is_file(path) or path.suffix != SUFFIX:
        raise BadInput(_("{file}: there is no such save.", file=path))
    target, log = _free_path(folder, path.name), beside(path, "-wal")
    with Lock(path), Lock(target), writing(path):
        make_room(target)
        # The log is copied ahead, so that the game is whole at one place or the other at every moment.
        if is_file(log):
            write_bytes(beside(target, "-wal"), read_bytes(log, MOST_SAVE_BYTES))
            os.utime(beside(target, "-wal"), ns=(log.stat().st_mtime_ns,) * 2)
        path.rename(target)
        sync_folder(folder)
        sync_folder(path.parent)
        log.unlink(missing_ok=True)
        beside(path, "-shm").unlink(missing_ok=True)
    return target


def copy_out(path: Path, folder: Path) -> Path:
    """The game as one file for another device, even while it is open. Phones' request ids stay behind."""
    rows, _game = read(path)
    copy = _free_path(folder, path.stem + SUFFIX)
    write_new(copy, rows)
    return copy


def bring_in(file: Path) -> Path:
    """Put a copy of a save on the shelf. It keeps its id, so its win counts once."""
    rows, _game = read(file)
    return shelve(rows)


def shelve(rows: list[Row]) -> Path:
    path = new_path()
    with Lock(path):
        write_new(path, rows)
    return path
