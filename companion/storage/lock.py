"""One writer for each save."""

import sqlite3
from pathlib import Path

from companion.errors import SaveError
from companion.text.language import _


class Lock:
    """An exclusive transaction on an empty database beside the save. It dies with its process.

    Nothing else may open that file: closing any handle on it would drop the lock.
    """

    def __init__(self, save: Path) -> None:
        path = save.resolve().with_name(f".{save.resolve().name}.lock")
        connection = None
        try:
            connection = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
            connection.execute("PRAGMA journal_mode=OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if connection:
                connection.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise SaveError(_("{file}: this game is open in another window.", file=save)) from None
            raise SaveError(_("{file}: cannot be written ({cause}).", file=save, cause=error)) from None
        self._connection = connection

    def release(self) -> None:
        self._connection.close()
