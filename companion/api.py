"""The public Python surface: a game, spoken to in the lines of a record and read as JSON."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any, Self

from companion.editions.boxes import find_layout
from companion.engine.checks import check_new_names
from companion.errors import BadInput, BankerError, Refused, SaveError
from companion.model.history import History
from companion.model.state import Setup
from companion.notation.state_json import game_json
from companion.notation.writing import write_record
from companion.replay import Follower, replay
from companion.table import Table
from companion.text.typed import tidy

__all__ = ["BadInput", "BankerError", "Game", "Refused", "SaveError"]


class Game:
    """Made by `start`, `open` or `replay`."""

    def __init__(self, _table: Table) -> None:
        self._table, self._follower = _table, Follower(_table)

    @classmethod
    def start(cls, layout: str, players: Iterable[str], save: str | PathLike[str] | None = None) -> Self:
        """`layout` is an id or a board file. With no `save`, the game lives in memory."""
        board = find_layout(layout, Path())
        setup = Setup(board, tuple(map(tidy, players)), board.options)
        check_new_names(setup.names)
        return cls(Table.start(setup, None if save is None else Path(save)))

    @classmethod
    def open(cls, save: str | PathLike[str]) -> Self:
        return cls(Table.open(Path(save)))

    @classmethod
    def replay(cls, record: str | PathLike[str]) -> Self:
        return cls(replay(Path(record)))

    @property
    def state(self) -> dict[str, Any]:
        with self._table.lock:
            return game_json(self._table.history)

    @property
    def history(self) -> History:
        """With its `state` and `setup`, what the functions of advice, story and simulate take."""
        return self._table.snapshot()

    def play(self, line: str) -> dict[str, Any]:
        """Act on one line, and return the state once it is stored."""
        self._follower.follow(line)
        return self.state

    def record(self) -> str:
        return "".join(f"{line}\n" for line in write_record(self.history))

    def close(self) -> None:
        self._table.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
