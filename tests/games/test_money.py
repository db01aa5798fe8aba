"""Just the money: its lines, its ways on for a player who cannot pay, and its records."""

import pytest

from companion.editions.boxes import find_layout, new_id
from companion.errors import Refused
from companion.notation.writing import write_record
from companion.present.prompt import View, choices_in
from companion.present.questions import question
from companion.storage.games import new_path
from companion.storage.reading import load
from tests.playing import cash, game, play, seen


def money(lines=""):
    return game(lines, "money", "Ana, Bo, Cy")


def tapped(table, *names, amount=None):
    """The prompt that these taps lead to. The last of them may act."""
    ask = question
    for name in names:
        choice = next(
            c for c in choices_in(ask(View(table.history, table.state, amount=amount))) if c.name == name
        )
        assert not choice.refusal
        ask = choice.becomes or question
        if choice.action:
            table.submit(choice.action)
    return ask(View(table.history, table.state))


def test_payments_a_salary_and_the_pot():
    table = money("pay Ana Bo 150\nsalary Cy\npay-each Ana 50\ncollect-each Cy 10\npay Bo pot 75")
    assert (cash(table), seen(table)["pot"], seen(table)["pending"]["kind"]) == (
        [1240, 1615, 1770],
        75,
        "bank",
    )


@pytest.mark.parametrize(
    "line",
    ["pay-each Ana 751", "collect-each Ana 101", "pay-each Ana 0", "bankrupt Ana to Ana", "pay pot Ana 1",
     "roll 1 2", "set mode follow", "set turn Bo", "set jailed Bo yes", "set option parking-pot off"],
)  # fmt: skip
def test_a_refused_line_moves_nothing(line):
    table = money("set cash Cy 100")
    with pytest.raises(Refused):
        play(table, line)
    assert cash(table) == [1500, 1500, 100]


def test_the_creditor_gets_the_cash_and_the_last_player_left_wins():
    table = money("bankrupt Bo to Ana")
    assert (cash(table), seen(table)["winners"]) == ([3000, 0, 1500], [])
    play(table, "bankrupt Ana to bank")
    assert (cash(table), seen(table)["winners"]) == ([0, 0, 1500], ["Cy"])


def test_an_amended_game_is_exported_as_it_stands():
    table = money("pay Ana Bo 150\nbankrupt Bo to Ana\namend 1: pay Ana Cy 150\nfinish")
    assert list(write_record(table.history)) == [
        "layout money", "players Ana, Bo, Cy", "", "pay Ana Cy 150", "bankrupt Bo to Ana", "finish",
    ]  # fmt: skip
    assert (cash(table), seen(table)["winners"]) == ([2850, 0, 1650], ["Ana"])


@pytest.mark.parametrize(
    ("taps", "after"),
    [
        (("pick-0", "pick-1", "amount-100", "from-the-bank"), [0, 1600, 1500]),
        (("pick-0", "pick-1", "amount-100", "bankrupt-0"), [0, 1530, 1500]),
        (("pick-0", "pick-everyone", "amount-50", "from-the-bank"), [0, 1550, 1550]),
        (("pick-0", "pick-everyone", "amount-50", "bankrupt-0"), [0, 1500, 1500]),
        (("pick-everyone", "pick-1", "amount-50", "from-the-bank"), [0, 1600, 1450]),
        (("pick-everyone", "pick-1", "amount-50", "bankrupt-0"), [0, 1580, 1450]),
        (("pick-everyone", "pick-pot", "amount-50", "bankrupt-0"), [0, 1450, 1450]),
    ],
)
def test_a_player_who_is_short_has_a_way_on(taps, after):
    table = money("set cash Ana 30")
    tapped(table, *taps)
    assert cash(table) == after


def test_recent_amounts_and_the_whole_pot_have_keys():
    table = money("pay Ana pot 75\npay Bo pot 220")
    assert [key.label for key in tapped(table).payment.recent] == ["75", "220"]
    tapped(table, "pick-pot", "pick-2", "amount-295")
    assert (cash(table)[2], table.state.pot) == (1795, 0)


def test_no_amount_moves_another():
    table, usual = money(), ["50", "100", "150", "200", "10", "20", "25", "500"]
    for amount, recent, latest in (
        (75, ["75", "–"], "75"),
        (20, ["75", "–"], "75"),
        (33, ["75", "33"], "33"),
        (75, ["75", "33"], "75"),
        (44, ["75", "44"], "44"),
        *[(10, ["75", "44"], "44")] * 45,
    ):
        play(table, f"pay Ana Bo {amount}")
        keys = tapped(table).payment
        assert [key.label for key in (*keys.usual, *keys.recent)] == usual + recent
        assert keys.recent[keys.latest].label == latest


def test_its_save_opens_again():
    game("pay-each Ana 50\nbankrupt Cy to pot", "money", "Ana, Bo, Cy", path=(path := new_path())).close()
    state = load(path).history.state
    assert ([player.cash for player in state.players], state.pot, state.seats) == (
        [1400, 1550, 0],
        1550,
        [0, 1],
    )


def test_no_box_of_the_users_takes_its_name(tmp_path):
    assert (new_id("Money"), find_layout("money", tmp_path).spaces) == ("my-money", ())
