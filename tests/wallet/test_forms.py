"""What a form promises in a browser, to somebody who does not wait for a slow link."""

import time

import pytest

from companion.wallet.holders import BANKER
from tests.playing import cash, game, play
from tests.wallet.browsing import IPAD
from tests.wallet.hasty import hasty

SIX = "Ana, Bo, Cy, Di, Ed, Flo"
CIRCLES = "circle 3 x2\ncircle 11 x2\ncircle 21 x2\ncircle 31 x3"
DEEDS = "set owner 1 Ana\nset owner 5 Bo"


@pytest.mark.parametrize("players", ["Ana, Bo", SIX], ids=["two", "six"])
def test_a_trades_keys_stay_where_they_first_stood(serve, join, players):
    table = game(DEEDS, players=players)
    with hasty(join, serve(table), BANKER, delay=(0, 0), **IPAD) as banker:
        banker.finger.tap("space:5", "trade")
        banker.rest(*"0123456789", "agree")
        for name in ("1", "5", "0", "agree"):
            banker.tap(name)
            banker.finger.wait()
    assert (cash(table)[:2], table.state.holdings(0)) == ([1350, 1650], [1, 5])


def test_a_price_typed_before_the_buyer_is_named_is_the_buyers(serve, join):
    table = game("set owner 5 Cy\nset turn Cy", players="Ana, Bo, Cy")
    join(serve(table).join_link(BANKER), **IPAD).tap("space:5", "trade", *"200", "pick-1", "agree")
    assert (cash(table), table.state.holdings(1)) == ([1500, 1300, 1700], [5])


def test_a_digit_is_not_carried_over_to_the_other_side(serve, join):
    table = game(DEEDS)
    with hasty(join, serve(table), BANKER, **IPAD) as banker:
        banker.finger.tap("space:5", "trade", "space:1", "cash-0")
        banker.rest()
        banker.tap("2", "0", "cash-1", "5", "agree")
        banker.rest()
    assert cash(table) == [1485, 1515]


def test_pay_counts_just_after_the_last_digit(serve, join):
    table = game()
    with hasty(join, serve(table), BANKER, **IPAD) as banker:
        banker.finger.tap("player:0", "pays")
        banker.rest()
        banker.tap("pick-1", *"125", "pay")
        banker.rest()
    assert cash(table) == [1375, 1625]


def test_a_phones_pay_opens_empty_however_it_was_left(serve, join):
    table = game()
    with hasty(join, serve(table), 0) as person:
        ana = person.finger
        ana.tap("Pay", "Bo")
        ana.type("10\n")
        ana.tap("Pay", "Bo")
        ana.type("7")
        ana.tap("Wallet", "Pay")
        ana.type("5\n")
    assert cash(table) == [1485, 1510]


def test_a_loan_is_not_made_again_by_the_next_trade(serve, join):
    table = game(DEEDS)
    phones = serve(table)
    bo = join(phones.join_link(1))
    with hasty(join, phones, 0) as person:
        ana = person.finger
        ana.tap("Trade", "more", "loan-0")
        ana.type("100\n")
        ana.tap("Send the offer")
        bo.tap("Accept")
        play(table, "roll 4 6\nroll 4 6")
        ana.tap("Trade", "Mediterranean Avenue", "Reading Railroad", "Send the offer")
        bo.tap("Accept")
    assert (cash(table), table.state.holdings(0)) == ([1400, 1600], [5])


@pytest.mark.parametrize("apart", [0, 0.4])
def test_undo_tapped_four_times_is_four_steps(serve, join, apart):
    table = game("pay Ana Bo 1\n" * 6)
    with hasty(join, serve(table), BANKER, **IPAD) as banker:
        for _tap in range(4):
            banker.tap("beside:undo")
            time.sleep(apart)
        banker.rest()
    assert cash(table) == [1498, 1502]


def test_naming_an_item_keeps_the_basket(serve, join):
    cart = "\n".join(f"learn {space} price 30 savings 2\nset owner {space} Ana" for space in (1, 6))
    table = game(f"{CIRCLES}\n{cart}\nset position Ana 14\nroll 2 4", "target")
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    ipad.tap("item-1")
    picked = ipad.text("[data-name=checkout]")
    ipad.tap("name-it")
    ipad.type("Kite\n")
    ipad.sees("Kite", ".items")
    assert ipad.text("[data-name=checkout]") == picked


def test_mortgaging_keeps_the_bankers_bid(serve, join):
    table = game("set owner 5 Bo\nset cash Bo 50\nroll 1 2\ndecline")
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    ipad.tap("pick-1", *"120", "space:5", "mortgage", "sold")
    assert (cash(table), table.state.holdings(1)) == ([1500, 30], [3, 5])


def test_mortgaging_keeps_a_phones_bid(serve, join):
    table = game("set owner 5 Bo\nset cash Bo 50\nroll 1 2\ndecline")
    bo = join(serve(table).join_link(1))
    bo.type("120")
    bo.tap("Reading Railroad", "mortgage", "Back", "Bid 120")
    assert table.state.pending.bid == 120


def test_back_closes_the_bankers_panels_one_at_a_time(serve, join):
    ipad = join(serve(game()).join_link(BANKER), **IPAD)
    ipad.tap("player:1", "pays", "5")
    for words in ("Collect…", "Ana, what did you roll?"):
        ipad.run("() => history.back()")
        ipad.sees(words, "aside")


def test_a_trade_and_its_cash_wait_while_history_is_looked_at(serve, join):
    table = game(DEEDS)
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    ipad.tap("player:0", "trade", *"50", "space:1", "History", "Close", "space:5", "agree")
    assert (cash(table), table.state.holdings(0)) == ([1450, 1550], [5])
