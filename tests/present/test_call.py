"""What the call says, and what it puts first."""

import pytest
from msgspec.structs import replace

from companion.editions.boxes import shipped
from companion.model.state import Setup
from companion.notation.reading import read_line
from companion.present.call import call_of, spoken_call
from companion.present.hand_overs import hand_overs
from companion.present.notes import opening_notes
from companion.table import Table
from companion.text.language import LANGUAGES, speaking
from tests.playing import game, play, shop
from tests.random_play import play_randomly

THREE = "Ana, Bo, Cy"
BROWN = "set owner 1 Ana && set owner 3 Ana\n"
DEBT = "set owner 3 Bo && set owner 5 Ana && set cash Ana 1\nmortgage 5\nset cash Ana 1\nroll 1 2\n"


def said(table):
    return call_of(table.history).sentences


@pytest.mark.parametrize(
    ("lines", "headline"),
    [
        ("set owner 3 Bo && set position Ana 39\nroll 1 3", "Ana paid Bo 4"),
        (DEBT, "Ana owes Bo 4"),
        (DEBT + "bankrupt", "Ana is bankrupt"),
        (DEBT + "bankrupt\nleave Cy", "Bo wins!"),
        ("roll 1 2\ndecline\nsold", "The auction ended with no sale"),
        ("roll 3 4\ncard collect-each 10", "Bo and Cy each paid Ana 10"),
        ("roll 1 2\nbuy\nlearn 39 price 410", "Ana paid 60"),
        (BROWN + "trade Ana gives 1, 3; Bo gives cash 90", "Ana traded with Bo"),
        ("roll 1 3\nundo", "Undone: Ana's roll of 1 + 3"),
        ("roll 1 3\nundo\nredo", "Redone: Ana's roll of 1 + 3"),
    ],
)
def test_the_main_event_takes_the_headline(lines, headline):
    assert call_of(game(lines, players=THREE).history).main.text == headline


@pytest.mark.parametrize(
    ("lines", "sentence"),
    [
        ("roll 4 6", "Ana rolled 4 + 6: Just visiting"),
        (BROWN + "mortgage 1", "Turn Mediterranean Avenue face down"),
        (
            BROWN + "set buildings 1 4 && set buildings 3 4\nbuild 3",
            "On Baltic Avenue, swap 4 houses for a hotel",
        ),
        (DEBT + "bankrupt", "Ana hands Reading Railroad to Bo"),
        ("roll 1 3\nundo", "Ana +200"),
        ("roll 1 3\nundo", "Ana is on GO"),
    ],
)
def test_it_says_what_hands_must_do(lines, sentence):
    assert sentence in said(game(lines, players=THREE))


def test_a_lapsed_claim_is_an_event():
    table = game("set owner 3 Bo\nroll 1 2\nroll 4 6", header=["option claim-rent on"])
    assert call_of(table.history).main.text == "Too late for Bo to claim 4"


def test_an_amendment_says_what_is_different_now():
    table = game("roll 1 3")
    table.submit(read_line("amend 1: roll 4 6", table.history))
    assert said(table) == ["Fixed", "Ana +200", "Ana is on Jail"]


def test_the_shopping_games_hands():
    assert said(shop("set red-card Bo && set position Ana 1\nroll 1 2"))[1:4] == [
        "Bo passes the RedCard to Ana",
        "Ana dashed to Lead. Move the piece to Lead.",
        "Ana takes the Circle token ×2",
    ]
    table = shop("set owner 1 Ana && set circles Ana x2 && set position Ana 15\nroll 2 3\ncheckout 1 x2")
    assert said(table)[-2:] == ["Ana puts the token ×2 in the box", "Ana puts the cards back: Tea"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("make", [game, shop])
def test_everyone_whom_a_step_touches_is_named(make, language):
    def standing(state, seat):
        player = state.players[seat]
        return player.cash, player.out, player.away, make is shop and (player.savings, state.red_card == seat)

    table = make(players=THREE)
    with speaking(language):
        for _action in play_randomly(table, seed=ord(language[0]), steps=250):
            before, after, words = table.history.last.before, table.state, " ".join(said(table))
            for seat in range(min(len(before.players), len(after.players))):
                assert standing(before, seat) == standing(after, seat) or after.players[seat].name in words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("amount", [600_000, 1_250_000, 1_500, 1_200_500_000])
def test_short_amounts_are_spoken_in_full(language, amount):
    classic = shipped("classic")
    layout = replace(classic, amounts=replace(classic.amounts, start_cash=15_000_000))
    table = play(Table.start(Setup(layout, ("Ana", "Bo"))), f"pay bank Ana {amount}")
    with speaking(language):
        assert f" {amount}" in spoken_call(table.history, "money")[0]


@pytest.mark.parametrize("box", ["classic", "blackpink", "target", "junior"])
def test_the_opening_notes_add_up_and_can_give_change(box):
    layout = shipped(box)
    notes, piles = sorted(set(layout.amounts.notes)), opening_notes(layout, layout.amounts.start_cash)
    assert sum(notes[pile.place] * pile.many for pile in piles) == layout.amounts.start_cash
    assert piles[-1].place == 0


def test_a_refund_outlasts_a_second_undo_and_stays_for_the_turn():
    table = game("roll 1 2\nbuy\nundo", header=["mode paper"])
    (refund,) = hand_overs(table.history)
    play(table, "undo")
    assert hand_overs(table.history) == [refund] and refund.text == "The bank → Ana: 60"
    play(table, "roll 1 3\nundo\nroll 2 3\nbuy")
    listed = [each.text for each in hand_overs(table.history)]
    assert listed == ["Ana → the bank: 200", "The bank → Ana: 200", refund.text]
    assert hand_overs(table.history)[-1] == refund
    play(table, "roll 4 6")
    assert hand_overs(table.history) == []


def test_a_redo_takes_the_place_of_its_undo_and_the_latest_notes_come_first():
    table = game("roll 1 2\nbuy\nroll 2 3\nbuy\nundo\nundo\nundo", header=["mode paper"])
    paid, unpaid = "Only if it was already paid.", "Unless it is already paid."

    def listed():
        return [(each.text, each.remark) for each in hand_overs(table.history)]

    assert listed() == [("The bank → Ana: 60", paid), ("The bank → Bo: 200", paid)]
    play(table, "redo")
    assert listed() == [("Ana → the bank: 60", unpaid), ("The bank → Bo: 200", paid)]
    play(table, "redo\nredo")
    assert listed() == [("Bo → the bank: 200", unpaid), ("Ana → the bank: 60", unpaid)]


def test_a_fine_stays_on_the_list_after_the_roll_that_it_paid_for():
    table = game("set position Ana 10 && set jailed Ana yes && set owner 15 Bo", header=["mode paper"])
    play(table, "pay-fine\nroll 2 3")
    assert [each.text for each in hand_overs(table.history)] == ["Ana → the bank: 50", "Ana → Bo: 25"]


def test_the_notes_of_a_latecomer_who_was_undone_name_them_and_draw_no_piece():
    table = game("join Di\npay Ana Di 10\nundo\nredo\nundo\nundo", header=["mode paper"])
    listed = hand_overs(table.history)
    assert [each.text for each in listed] == ["Di → the bank: 1,500", "Di → Ana: 10"]
    assert max(party for each in listed for party in each.transfer.givers + each.transfer.takers) == 0


def test_undo_hands_the_notes_back():
    table = game("set owner 3 Bo && set position Ana 39\nroll 1 3", header=["mode paper"])
    assert [each.text for each in hand_overs(table.history)] == ["The bank → Ana: 200", "Ana → Bo: 4"]
    play(table, "undo")
    assert [each.text for each in hand_overs(table.history)] == ["Ana → the bank: 200", "Bo → Ana: 4"]


def test_going_back_several_steps_evens_all_out_at_once():
    table = game("set owner 3 Bo && set position Ana 39\nroll 1 3\nroll 4 6\nundo 2", header=["mode paper"])
    assert [each.text for each in hand_overs(table.history)] == ["Ana → the bank: 196", "Bo → the bank: 4"]


def test_a_redone_payment_is_not_listed_a_second_time():
    table = game("set position Ana 10 && set jailed Ana yes\npay-fine\nundo\nredo", header=["mode paper"])
    (fine,) = hand_overs(table.history)
    play(table, "roll 1 2\nbuy")
    assert [each.text for each in hand_overs(table.history)] == ["Ana → the bank: 140", fine.text]
    assert hand_overs(table.history)[-1] == fine
