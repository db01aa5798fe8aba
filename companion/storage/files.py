"""The user's data folder, and reading and writing whole files safely."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec
import platformdirs

from companion.errors import BadInput, SaveError
from companion.storage.formats import NEWEST_FORMAT, stamped
from companion.storage.notices import note
from companion.text.language import _

T = TypeVar("T")


def home() -> Path:
    chosen = os.environ.get("BANKER_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("tabletop-banker", appauthor=False)


def bin_folder() -> Path:
    """Where deleted games and editions go. Nothing empties it."""
    return home() / "deleted"


def exists(path: Path) -> bool:
    """Whether a name is taken. Unlike pathlib's, this never raises."""
    return os.path.lexists(path)


def is_file(path: Path) -> bool:
    """Unlike pathlib's, this never raises."""
    return os.path.isfile(path)  # noqa: PTH113


SIDE_ENDINGS = ("-journal", "-wal")


def beside(save: Path, ending: str) -> Path:
    """One of SQLite's side files, which lie where a link leads."""
    return Path(os.path.realpath(save) + ending)


def side_files(save: Path) -> dict[str, Path]:
    """What a crash left, by its ending: a journal, or the write-ahead log of formats 1 to 3."""
    files = {}
    for ending in SIDE_ENDINGS:
        # An empty one holds nothing, and a writer may take its own away at any moment.
        with suppress(FileNotFoundError):
            if (file := beside(save, ending)).stat().st_size:
                files[ending] = file
    return files


def read_bytes(path: Path, most: int, *, cut: bool = False) -> bytes:
    """A file of more than `most` bytes is refused, or with `cut` read only that far."""
    try:
        if path.is_dir():
            raise BadInput(_("{file}: this is a folder, not a file.", file=path))
        with path.open("rb") as file:
            data = file.read(most if cut else most + 1)
    except (OSError, ValueError) as error:
        raise BadInput(_("{file}: cannot be read ({cause}).", file=path, cause=cause_of(error))) from None
    check_size(path, len(data), most)
    return data


def check_size(path: Path, size: int, most: int) -> None:
    if size > most:
        raise BadInput(_("{file}: the file is larger than {most} MB.", file=path, most=most // 1_000_000))


@contextmanager
def writing(path: Path, *faults: type[Exception]) -> Iterator[None]:
    """Turn the system's refusal, or one of `faults`, into a `SaveError` that names the file."""
    caught: tuple[type[Exception], ...] = (OSError, *faults)
    try:
        yield
    except caught as error:
        raise SaveError(_("{file}: cannot be written ({cause}).", file=path, cause=cause_of(error))) from None


def check_free(path: Path) -> None:
    if exists(path):
        raise SaveError(_("{file}: a file of that name already exists.", file=path))


def write_bytes(path: Path, data: bytes, *, new: bool = False) -> None:
    """Write a file whole, or not at all. A `new` one replaces no other."""
    with writing(path):
        make_folder(path.parent)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as scratch:
            draft = Path(scratch, "draft")
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if new:
                check_free(path)
            draft.replace(path)
        sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    new = [step for step in (folder, *folder.parents) if not exists(step)]
    folder.mkdir(parents=True, exist_ok=True)
    for step in new:
        sync_folder(step.parent)


def sync_folder(folder: Path) -> None:
    """A new name outlives a power cut only once its folder is on the disk."""
    # Windows and some file systems cannot do this, and SQLite goes on there too.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


class _Versioned(msgspec.Struct):
    format: int


def decode_json(data: bytes, kind: type[T]) -> T:
    """Read one of our own JSON files, which all begin with their format version."""
    try:
        if msgspec.json.decode(data, type=_Versioned).format > NEWEST_FORMAT:
            raise BadInput(_("It was made by a newer version of the app. Please update."))
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInput(str(error)[:200]) from None


def write_json(path: Path, value: msgspec.Struct) -> None:
    write_bytes(path, msgspec.json.format(msgspec.json.encode(stamped(value))))


def load_or_set_aside(path: Path, kind: type[T]) -> T | None:
    """A small stored file, or None. A bad one is renamed, so that writing a new one loses nothing."""
    if not exists(path):
        return None
    try:
        return decode_json(read_bytes(path, 5_000_000), kind)
    except BadInput as error:
        try:
            kept = set_aside(path)
        except SaveError:
            # A folder that refuses this refuses the overwriting too.
            kept = path
        tell_of_kept(path, kept, error)
        return None


def tell_of_kept(path: Path, kept: Path, why: BadInput) -> None:
    note(_("{name} could not be used and is kept as {file}. {why}", name=path.name, file=kept, why=why))


def set_aside(path: Path) -> Path:
    with writing(path):
        return path.rename(unused(path.with_name(path.name + ".unreadable")))


def unused(path: Path) -> Path:
    """The path itself if it is free, else with a number added."""
    candidate, n = path, 1
    while exists(candidate):
        n += 1
        candidate = path.with_stem(f"{path.stem}-{n}")
    return candidate
