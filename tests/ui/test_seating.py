"""The players change, by touch."""

from companion.notation.state_json import state_json
from tests.playing import game


def test_a_new_name_and_piece(sit):
    banker = sit(game("roll 1 2\nbuy"))
    banker.tap("player-0", "seat", "piece-rocket", "player-name")
    banker.type("Mia")
    banker.tap("rename")
    assert (banker.state.players[0].name, banker.state.players[0].look) == ("Mia", 6)
    assert banker.texts().count("Mia") == 2, "on her panel and on her deed"


def test_a_latecomer_needs_no_keyboard_and_undo_takes_them_away(sit):
    banker = sit(game())
    banker.tap("menu", "more", "players", "join", "join")
    assert state_json(banker.state)["order"] == ["Ana", "Bo", "Car"]
    banker.tap("player-2", "pays", "undo")
    assert "player-2" not in banker.targets()
    banker.roll(1, 2)


def test_new_seats_and_away(sit):
    banker = sit(game(players="Ana, Bo, Cy"))
    banker.tap("menu", "more", "players", "seats", "pick-0", "player-2", "reseat")
    assert state_json(banker.state)["order"] == ["Ana", "Cy", "Bo"]
    banker.tap("player-0", "seat", "set-away")
    assert banker.sees("Cy, what did you roll?")
    assert banker.sees("Away")
