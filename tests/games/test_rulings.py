"""Rulings on loans, the last round, the older tax, doubles and going back."""

import pytest
from msgspec.structs import replace

from companion import engine
from companion.advice.odds import landing_odds
from companion.games.property.actions import AskTax, PayTenth
from companion.model.actions import Roll
from companion.model.layout import Card
from companion.model.state import LastRound
from companion.notation.writing import write_play
from companion.present.prompt import View
from companion.present.questions import question
from companion.present.screens import screens_of
from tests.playing import cash, game, play, refused, seen, shop
from tests.tables import THREE, ana, asks, built, house, owns, visit

FOUR = "Ana, Bo, Cy, Di"
HOTEL_OF_CY = owns("Cy", 1, 3) + built(5, 1, 3)


def loans(table):
    return [tuple(loan.values()) for loan in seen(table)["loans"]]


def test_a_bankrupt_lenders_loans_pass_to_the_creditor():
    deals = "loan Cy Bo 100\nloan Ana Bo 1000\nloan Ana Cy 300\nloan Ana Di 150 repay 170\nloan Di Ana 10\n"
    table = game(HOTEL_OF_CY + deals + "roll 1 2\nbankrupt", players=FOUR)
    assert loans(table) == [("Cy", "Bo", 1100), ("Cy", "Di", 170)]


def test_an_inherited_loan_counts_when_the_bankruptcy_ends_a_short_game():
    deal = "deal 1, 3, 5\ndeal 37, 39, 15\ndeal 6, 8, 25\n"
    lines = deal + "set cash Ana 1000\nloan Ana Bo 1000\n" + visit("Ana", 6) + "bankrupt"
    assert loans(house("short-game", lines, THREE)) == [("Cy", "Bo", 1000)]


def test_the_confirmations_name_each_loan():
    table = game(HOTEL_OF_CY + "loan Ana Bo 1400\nloan Cy Ana 20\nroll 1 2", players=THREE)
    view = View(table.history, table.state)
    asking = next(c for row in question(view).answers for c in row if c.name == "bankrupt").opens(view)
    fates = ["Bo now owes 1,400 to Cy instead of Ana.", "Ana no longer owes Cy 20."]
    leaving = screens_of(table.state.layout).leaving_rule
    assert asking.parts[0].sentences[-2:] == leaving(table.state, 0)[-2:] == fates
    assert leaving(table.state, 1)[-1] == "Bo no longer owes Ana 1,400."


@pytest.mark.parametrize("going", ["roll 1 3\nbankrupt", "leave Ana"])
def test_loans_end_when_the_bank_gets_the_estate(going):
    assert loans(game(f"loan Ana Bo 1400\n{going}", players=THREE)) == []


def turns_left(table, roll):
    """Who rolls from now until the game is over. Each starts from GO."""
    names = []
    while (pending := asks(table)) and pending[0] == "roll" and len(names) < 9:
        names.append(pending[1])
        play(table, f"set position {pending[1]} 0\n{roll}")
    return ", ".join(names)


@pytest.mark.parametrize(
    ("lines", "owed"),
    [
        ("time-up\nleave Ana", "Bo, Cy, Di"),
        ("set cash Ana 0\ntime-up\nroll 1 3\nbankrupt", "Bo, Cy, Di"),
        ("roll 4 6\ntime-up\nleave Ana\nleave Cy", "Bo, Di"),
        ("roll 4 6\ntime-up\nset seats Di, Cy, Ana, Bo", "Bo, Di, Cy"),
        ("roll 4 6\ntime-up\nset seats Bo, Ana, Cy, Di", "Bo, Cy, Di"),
        ("roll 4 6\nset seats Di, Cy, Ana, Bo\ntime-up", "Bo, Di, Cy"),
        ("roll 4 6\nset seats Bo, Cy, Ana, Di\nroll 4 6\ntime-up", "Cy, Di"),
        ("roll 4 6\nroll 4 6\nroll 4 6\nroll 4 6\ntime-up", "Ana, Bo, Cy, Di"),
        ("time-up\nset away Bo yes\nroll 4 6\nset away Bo no", "Cy, Di"),
        ("time-up\nset turn Cy", "Cy, Di"),
        ("time-up\nset mode bank\nland Ana 10\nland Bo 10\nset mode follow", "Bo, Cy, Di"),
    ],
)
def test_when_time_is_up_everyone_gets_the_turn_that_they_are_owed(lines, owed):
    table = game(lines, players=FOUR)
    assert turns_left(table, "roll 4 6") == owed and table.state.winners


@pytest.mark.parametrize(
    ("lines", "owed"),
    [
        ("", "Bo, Cy, Di, Ana"),
        ("set seats Bo, Ana, Cy, Di", "Bo, Cy, Di, Ana"),
        ("roll 4 6\nset seats Cy, Bo, Di, Ana", "Cy, Di, Ana"),
        ("leave Ana", "Bo, Cy, Di"),
        ("set turn Di\nset seats Di, Bo, Cy, Ana", "Di, Ana"),
    ],
)
def test_after_the_last_circle_token_everyone_plays_once_more_and_the_placer_last(lines, owed):
    table = shop(f"set circle-pile 0\nroll 4 6\n{lines}", FOUR)
    assert turns_left(table, "roll 4 6") == owed and table.state.winners


@pytest.mark.parametrize(
    ("start", "last_round", "rollers"),
    [(game, LastRound(1), [1, 2]), (shop, LastRound(0, begun=True), [1, 2, 0])],
)
def test_a_last_round_stored_without_who_is_owed_plays_on_by_the_seats(start, last_round, rollers):
    state = replace(start("roll 4 6\nset position Ana 0", players=THREE).state, last_round=last_round)
    for seat in rollers:
        assert state.pending.player == seat
        state = engine.perform(state, Roll(4, 6)).state
    assert state.winners


@pytest.mark.parametrize("meanwhile", ["loan Ana Bo 1000", "pay Ana Bo 1000"])
def test_the_older_tax_counts_worth_on_landing_and_does_not_show_it(meanwhile):
    table = house("tax-choice", f"roll 1 3\n{meanwhile}")
    assert seen(table)["pending"] == {"kind": "tax", "player": "Ana", "space": 4}
    assert cash(play(table, "pay-tenth"))[0] == 500 - 150


@pytest.mark.parametrize("lines", ["salary Ana\nland Ana 4", "land Ana 4\nsalary Ana\nsalary Bo"])
def test_in_bank_only_the_older_tax_counts_the_salary_whenever_it_is_entered(lines):
    assert cash(house("tax-choice", f"set mode bank\n{lines}\npay-tenth"))[0] == 1700 - 170


def test_a_tax_question_stored_without_the_worth_counts_it_at_the_choice():
    state = house("tax-choice", "roll 1 3").state
    state = replace(state, tasks=(AskTax(0, 4), *state.tasks[1:]))
    assert engine.perform(state, PayTenth()).state.players[0].cash == 1350


@pytest.mark.parametrize(("between", "jailed"), [("", True), ("land Ana 20\n", False)])
def test_bank_only_and_back_keeps_the_doubles_unless_someone_landed(between, jailed):
    table = game(f"roll 5 5\nroll 5 5\nset mode bank\n{between}set mode follow\nroll 4 4")
    assert ana(table).jailed is jailed


@pytest.mark.parametrize(("to", "left"), [(1, 1498), (39, 1450), (0, 1500)])
def test_a_card_sends_a_player_back_to_a_space_with_no_salary(to, left):
    table = game(owns("Bo", 1, 39) + visit("Ana", 33) + f"card back to {to}")
    assert (ana(table).position, ana(table).cash) == (to, left)
    step = table.history.steps[-1]
    assert write_play(step.action, step.before) == f"card back to {to}"


def test_a_card_cannot_send_a_player_back_off_the_board():
    assert "40" in refused(game(visit("Ana", 33)), "card back to 40")


def test_the_odds_follow_a_card_back_to_its_space():
    def odds(effect):
        return landing_odds(replace(game().state.layout, chest=(Card(effect, 1),)))

    assert odds("back-to") == odds("advance") != odds("collect")
