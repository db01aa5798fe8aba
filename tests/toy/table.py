"""The toy game, put among the real ones for the length of a test."""

import json
from pathlib import Path

from companion import games
from tests.playing import game

KINDS = ["go", "oven", "blank", "oven", "chance", "jail", "oven", "blank", "oven", "parking", "blank", "oven"]


def starter(monkeypatch, tmp_path):
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(Path(__file__).with_name("games"))])
    board = tmp_path / "bakery.json"
    spaces = [{"name": kind.title(), "kind": kind} for kind in KINDS]
    board.write_text(
        json.dumps({"format": 4, "id": "bakery", "name": "Bakery", "rules": "bakery", "spaces": spaces})
    )
    return lambda lines="", path=None: game(lines, board.as_posix(), path=path)


def buns(table):
    return [player.buns for player in table.state.players]
