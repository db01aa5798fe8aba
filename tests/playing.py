"""Games for tests, played by the lines of a record."""

from pathlib import Path
from typing import get_args

import pytest

from companion.errors import BadInput, Refused
from companion.model.finding import game_names
from companion.model.stored import stored_of
from companion.notation.header import Header
from companion.notation.reading import read_line
from companion.notation.state_json import state_json
from companion.storage.wins import results, win_counts
from companion.table import Table

BOARDS = Path(__file__).with_name("boards")
STORE = "corner-shop.csv"
SET_UP = "circle 3 x2\ncircle 11 x2\ncircle 21 x2\ncircle 31 x3"


def new_setup(layout="classic", players="Ana, Bo", *header):
    lines = Header(BOARDS)
    for line in (f"layout {layout}", f"players {players}", *header):
        assert lines.read(line)
    return lines.setup()


def play(table, lines):
    for line in lines.splitlines():
        if action := read_line(line, table.history):
            table.submit(action)
    return table


def game(lines="", layout="classic", players="Ana, Bo", header=(), path=None):
    return play(Table.start(new_setup(layout, players, *header), path), lines)


def shop(lines="", players="Ana, Bo", path=None):
    """A shopping game on a made-up board, with its four tokens placed."""
    return game(f"{SET_UP}\n{lines}", STORE, players, path=path)


def seen(table):
    return state_json(table.state)


def cash(table):
    return [player.cash for player in table.state.players]


def standings(box=None):
    """The stored wins, over all boxes or one."""
    return win_counts([result for result in results().values() if box in (None, result.box)])


def refused(table, line):
    """Why a line is refused; it must change nothing."""
    before = table.state
    with pytest.raises((Refused, BadInput)) as caught:
        play(table, line)
    assert table.state is before
    return str(caught.value)


def stored_kinds(part):
    """Every struct that any game can store as a "single" action or a "task"."""
    return {kind for rules in game_names() for kind in get_args(getattr(stored_of(rules), part))}
