"""The user's data folder, and reading and writing whole files safely."""

import os
import stat
import tempfile
from pathlib import Path
from typing import TypeVar

import msgspec
import platformdirs

from companion.errors import BadInput, SaveError
from companion.text.language import _

T = TypeVar("T")


def home() -> Path:
    chosen = os.environ.get("BANKER_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("tabletop-banker", appauthor=False)


def read_bytes(path: Path, most: int) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise BadInput(_("{file}: this is a folder, not a file.", file=path))
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise BadInput(_("{file}: cannot be read ({cause}).", file=path, cause=cause_of(error))) from None
    if len(data) > most:
        raise BadInput(_("{file}: the file is larger than {most} MB.", file=path, most=most // 1_000_000))
    return data


def write_bytes(path: Path, data: bytes) -> None:
    """Replace a file whole, or not at all."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as scratch:
            draft = Path(scratch, "draft")
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise SaveError(_("{file}: cannot be written ({cause}).", file=path, cause=cause_of(error))) from None


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


class _Versioned(msgspec.Struct):
    format: int


def decode_json(data: bytes, kind: type[T], newest: int) -> T:
    """Read one of our own JSON files, which all begin with their format version."""
    try:
        if msgspec.json.decode(data, type=_Versioned).format > newest:
            raise BadInput(_("It was made by a newer version of the app. Please update."))
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInput(str(error)[:200]) from None


def load_or_set_aside(path: Path, kind: type[T], newest: int) -> T | None:
    """A small stored file, or None. A bad one is renamed, so that writing a new one loses nothing."""
    if not path.exists():
        return None
    try:
        return decode_json(read_bytes(path, 5_000_000), kind, newest)
    except BadInput:
        set_aside(path)
        return None


def set_aside(path: Path) -> None:
    try:
        path.rename(unused(path.with_name(path.name + ".unreadable")))
    except OSError:
        # A folder that refuses this refuses the overwriting too.
        return


def unused(path: Path) -> Path:
    """The path itself if it is free, else with a number added."""
    candidate, n = path, 1
    while candidate.exists():
        n += 1
        candidate = path.with_stem(f"{path.stem}-{n}")
    return candidate
