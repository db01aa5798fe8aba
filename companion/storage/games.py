"""The shelf of saved games in the user's data folder."""

import time
from pathlib import Path

from companion.errors import SaveError
from companion.storage.files import cause_of, home, unused
from companion.text.language import _

SUFFIX = ".banker"


def _shelf() -> Path:
    return home() / "games"


def new_path() -> Path:
    try:
        _shelf().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaveError(
            _("{file}: cannot be written ({cause}).", file=_shelf(), cause=cause_of(error))
        ) from None
    return unused(_shelf() / (time.strftime("%Y-%m-%d-%H%M%S") + SUFFIX))


def saved_games() -> list[Path]:
    """The game last played comes first."""
    return sorted(_shelf().glob(f"*{SUFFIX}"), key=_last_written, reverse=True)


def _last_written(path: Path) -> int:
    # After a crash the newest actions are still in the write-ahead log.
    files = (file.stat() for file in (path, path.with_name(path.name + "-wal")) if file.exists())
    return max((file.st_mtime_ns for file in files if file.st_size), default=0)
