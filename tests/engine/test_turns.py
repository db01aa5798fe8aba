"""Rolls, doubles, jail and cards."""

import pytest

from companion import engine
from companion.games.property.actions import Bid, Build, Buy, Decline, Mortgage, Sell, SellAll, Sold
from companion.model import actions as a
from companion.model.layout import Card
from tests.playing import cash, game, play, refused, shop
from tests.tables import LANE, THREE, ana, asks, built, on_board, owns, visit

JAILED = "set jailed Ana yes\n"
FAILED_TWICE = JAILED + "roll 2 3\nset turn Ana\nroll 2 3\nset turn Ana\n"
AT_CHANCE = visit("Ana", 36)
both_games = pytest.mark.parametrize("start", [game, shop])


def test_everyone_starts_on_go_with_the_editions_cash():
    assert (cash(game()), cash(game(layout="blackpink")), cash(shop())) == ([1500] * 2, [1500] * 2, [250] * 2)
    assert ana(game()).position == 0


@both_games
def test_turns_go_round_in_seat_order(start):
    table = start(players=THREE)
    assert [asks(play(table, "roll 4 6"))[1] for _ in range(3)] == ["Bo", "Cy", "Ana"]


@both_games
@pytest.mark.parametrize("line", ["roll 0 3", "roll 3 7"])
def test_a_die_has_six_sides(start, line):
    assert refused(start(), line) == "A die shows 1 to 6."


def test_doubles_earn_another_roll_once_the_move_is_dealt_with():
    table = game("roll 3 3")
    assert "whether to buy" in refused(table, "roll 1 2")
    assert asks(play(table, "buy")) == ("roll", "Ana")


@both_games
def test_the_third_doubles_lead_to_jail_with_no_move_and_no_salary(start):
    table = start("roll 5 5\nset position Ana 0\nroll 5 5\nset position Ana 39\nroll 2 2")
    assert (ana(table).jailed, ana(table).position, cash(table)) == (True, 10, cash(start()))
    assert asks(table) == ("roll", "Bo")


@both_games
def test_going_to_jail_ends_the_turn_even_after_doubles(start):
    table = start("set position Ana 26\nroll 2 2")
    assert (ana(table).jailed, cash(table), asks(table)) == (True, cash(start()), ("roll", "Bo"))


@pytest.mark.parametrize(("start", "left"), [(game, 1450), (shop, 225)])
def test_the_fine_is_followed_by_an_ordinary_roll(start, left):
    table = start(JAILED + "pay-fine\nroll 5 5")
    assert (cash(table)[0], ana(table).position, asks(table)) == (left, 20, ("roll", "Ana"))


@both_games
def test_the_early_fine_is_refused_beyond_cash_and_out_of_jail(start):
    assert "has 24" in refused(start(JAILED + "set cash Ana 24"), "pay-fine")
    assert "not in jail" in refused(start(), "pay-fine")


@both_games
def test_a_jail_card_is_used_once(start):
    table = start(JAILED + "set jail-cards Ana 1\nuse-card")
    assert (ana(table).jailed, ana(table).jail_cards, asks(table)) == (False, 0, ("roll", "Ana"))
    assert "no jail card" in refused(play(table, JAILED), "use-card")


@both_games
def test_doubles_free_a_prisoner_and_earn_no_further_roll(start):
    table = start(JAILED + "roll 5 5")
    assert (ana(table).jailed, ana(table).position, asks(table)) == (False, 20, ("roll", "Bo"))


def test_after_the_third_try_a_property_player_pays_and_moves_by_that_roll():
    table = game(FAILED_TWICE)
    assert (ana(table).jailed, cash(table)[0]) == (True, 1500)
    play(table, "roll 4 6")
    assert (cash(table)[0], ana(table).position, asks(table)) == (1450, 20, ("roll", "Bo"))


def test_that_move_waits_while_the_fine_is_owed():
    table = game(FAILED_TWICE + "set cash Ana 10\nroll 4 6")
    assert (asks(table), ana(table).position) == (("debt", "Ana"), 10)
    assert ana(play(table, "pay Bo Ana 40")).position == 20


def test_after_the_third_try_a_shopper_pays_and_makes_an_ordinary_roll():
    table = shop(FAILED_TWICE + "roll 4 6")
    assert (cash(table)[0], ana(table).position, asks(table)) == (225, 10, ("roll", "Ana"))
    assert asks(play(table, "roll 2 2")) == ("roll", "Ana")


@pytest.mark.parametrize("space", [0, 2])
def test_passing_or_landing_on_go_pays_the_salary(space):
    assert cash(game(visit("Ana", space))) == [1700, 1500]


def test_tax_goes_to_the_bank_and_free_parking_does_nothing():
    assert cash(game("roll 1 3\n" + visit("Bo", 20))) == [1300, 1500]


@both_games
@pytest.mark.parametrize(
    ("card", "gains"),
    [
        ("collect 30", [30, 0, 0]),
        ("pay 30", [-30, 0, 0]),
        ("collect-each 10", [20, -10, -10]),
        ("pay-each 10", [-20, 10, 10]),
        ("none", [0, 0, 0]),
        ("jail", [0, 0, 0]),
    ],
)
def test_cards_move_money(start, card, gains):
    table = start(AT_CHANCE, players=THREE)
    before = cash(table)
    assert [now - then for now, then in zip(cash(play(table, f"card {card}")), before, strict=True)] == gains


def test_advance_pays_for_go_and_the_new_space_acts():
    assert cash(game(AT_CHANCE + "card advance 0"))[0] == 1700
    table = game(AT_CHANCE + "card advance 5")
    assert (cash(table)[0], asks(table)) == (1700, ("buy", "Ana"))


def test_back_pays_no_salary_and_the_new_space_acts():
    assert cash(game("roll 1 1\ncard back 2"))[0] == 1500
    assert cash(game("roll 1 1\ncard back 4"))[0] == 1400
    assert asks(game(AT_CHANCE + "card back 3")) == ("card", "Ana")


def test_jail_cards_jail_or_are_kept():
    assert ana(game(AT_CHANCE + "card jail")).jailed
    assert ana(game(AT_CHANCE + "card jail-free")).jail_cards == 1


def test_pay_each_goes_in_seat_order_from_the_next_player():
    table = game("set cash Bo 60\n" + visit("Bo", 36) + "card pay-each 50", players=THREE)
    assert (cash(table), asks(table)) == ([1500, 10, 1550], ("debt", "Bo"))


def test_repairs_charge_for_each_house_and_hotel():
    scene = owns("Ana", 1, 3) + built(4, 1) + built(5, 3) + owns("Bo", 37, 39) + built(2, 37)
    assert cash(game(scene + AT_CHANCE + "card repairs 25 100"))[0] == 1300


def test_each_game_refuses_the_others_cards_and_moves():
    assert "no such card" in refused(game(AT_CHANCE), "card savings 2")
    assert "no such card" in refused(shop(AT_CHANCE), "card nearest station")
    assert "cannot do that" in refused(game(), "checkout best")
    assert "cannot do that" in refused(shop(), "mortgage 1")


def test_a_board_shorter_than_the_roll_pays_for_every_lap():
    table = on_board(LANE, "set position Ana 3\nroll 5 6")
    assert (ana(table).position, cash(table)[0]) == (0, 440)


def test_with_no_jail_the_third_doubles_only_end_the_turn():
    table = on_board(LANE, "set position Ana 5\nroll 1 1\n" * 2 + "roll 1 1")
    assert (ana(table).position, ana(table).jailed, asks(table)) == (0, False, ("roll", "Bo"))
    assert "no jail" in refused(table, "set jailed Bo yes")
    assert "That card leads to a space" in refused(play(table, "roll 1 2"), "card jail")


def test_undo_takes_back_a_line_with_all_it_caused_and_redo_brings_it_back():
    table = game(owns("Bo", 3) + "set position Ana 38")
    before, after = table.state, play(table, "roll 2 3").state
    assert cash(table) == [1696, 1504]
    assert play(table, "undo").state == before
    assert play(table, "redo").state == after


def test_another_action_ends_the_chance_to_redo_but_a_refused_one_does_not():
    table = game("roll 1 2\nbuy\nundo 2")
    assert "nothing to undo" in refused(table, "undo")
    refused(table, "buy")
    assert asks(play(table, "redo")) == ("buy", "Ana")
    assert "nothing to redo" in refused(play(table, "decline"), "redo")


def test_joined_actions_happen_all_or_not_at_all_and_are_undone_as_one():
    table = game()
    assert "Nobody owns" in refused(table, "roll 1 2 && buy && mortgage 1")
    assert cash(play(table, "roll 1 2 && buy && mortgage 3")) == [1470, 1500]
    assert play(table, "undo").state == game().state


@pytest.mark.parametrize(
    ("scene", "action"),
    [
        ("", a.Together(())),
        ("", a.Learn(1, ())),
        ("roll 1 2\ndecline", Sold(40)),
        (f"pay bank Bo {10**12}\nroll 1 2\ndecline", Bid(1, 10**12 + 1)),
        (AT_CHANCE, a.Draw(Card("pay", -5))),
    ],
)
def test_an_action_that_no_record_could_hold_is_refused(scene, action):
    assert engine.refusal(game(scene).state, action)


def test_a_refusal_says_why_an_action_may_not_be_done():
    state = game(owns("Ana", 1) + "set cash Ana 10\nroll 1 2").state
    assert engine.refusal(state, Buy()) == "Ana has 10, but needs 60."
    asked = (Decline(), Build(1), Sell(1), SellAll(1), Mortgage(1))
    assert [action for action in asked if not engine.refusal(state, action)] == [Decline(), Mortgage(1)]
