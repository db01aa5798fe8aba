"""The pad of totals."""

from companion.model.actions import Roll
from tests.playing import game, seen, shop

TOTALS = [f"total-{total}" for total in range(2, 13)]


def last_roll(banker):
    return banker.app.table.history.steps[-1].action


def test_a_total_is_entered_as_it_is_said_and_the_keys_keep_their_places(sit):
    banker = sit(game())
    places = [banker.place_of(name) for name in TOTALS]
    banker.tap("total-10")
    assert last_roll(banker) == Roll.of_total(10) and banker.called("Ana rolled 10")
    banker.tap("roll-55")
    assert last_roll(banker) == Roll(5, 5) and banker.state.turn == 1
    assert [banker.place_of(name) for name in TOTALS] == places


def test_a_shopping_game_has_keys_for_a_one_at_five_six_and_seven(sit):
    banker = sit(shop())
    throws = {name[5:] for name in banker.targets() if name.startswith("roll-")}
    assert throws == {"14", "15", "16", "22", "33", "44", "55", "for-us"}
    banker.roll(5, 1)
    assert seen(banker.app.table)["red_card"] == "Ana"


def test_two_typed_faces_find_their_key(sit):
    banker = sit(game())
    for digits, meant in (("64", Roll.of_total(10)), ("55", Roll(5, 5)), ("66", Roll.of_total(12))):
        for digit in digits:
            banker.press(ord(digit))
        assert last_roll(banker) == meant
