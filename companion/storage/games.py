"""The shelf of saved games in the user's data folder, and the bin beside it."""

import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from companion.errors import BadInput, BankerError
from companion.model.limits import MOST_SAVE_BYTES
from companion.storage.files import (
    beside,
    bin_folder,
    home,
    is_file,
    make_folder,
    read_bytes,
    side_files,
    sync_folder,
    unused,
    write_bytes,
    writing,
)
from companion.storage.log import Row
from companion.storage.order import SUFFIX, files_in, last_played_first, put_first, shelf, write_order
from companion.storage.reading import game_id, read
from companion.storage.save import InUse, Save, make_room, write_new
from companion.text.language import _


def seats_file(game: str) -> Path:
    """Where the phones' tokens for a game are kept. Its copies on this device share them."""
    return home() / "phones" / f"{quote(game, safe='')[:64]}.json"


def _free_path(folder: Path, name: str) -> Path:
    with writing(folder):
        make_folder(folder)
    return unused(folder / name)


def new_path() -> Path:
    return _free_path(shelf(), time.strftime("%Y-%m-%d-%H%M%S") + SUFFIX)


def saved_games() -> list[Path]:
    """The game last played comes first."""
    return list(map(Path, files_in(shelf())))


def deleted_games() -> list[Path]:
    """The game last played comes first."""
    return list(map(Path, files_in(bin_folder())))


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
    return _move(path, shelf())


def _move(path: Path, folder: Path) -> Path:
    if not is_file(path) or path.suffix != SUFFIX:
        raise BadInput(_("{file}: there is no such save.", file=path))
    try:
        Save(path).close()
    except InUse:
        raise
    except BankerError:
        # A game that cannot be played is moved as it is.
        pass
    target, left = _free_path(folder, path.name), side_files(path)
    with writing(path):
        make_room(target)
        order = [target if other.resolve() == path.resolve() else other for other in last_played_first()]
        # These are copied ahead, so that the game is whole at one place or the other at every moment.
        for ending, file in left.items():
            write_bytes(beside(target, ending), read_bytes(file, MOST_SAVE_BYTES))
        path.rename(target)
        sync_folder(folder)
        sync_folder(path.parent)
        for file in left.values():
            file.unlink()
    write_order(order)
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
    return add_to_shelf(rows)


def add_to_shelf(rows: list[Row]) -> Path:
    path = new_path()
    write_new(path, rows)
    put_first(path)
    return path
