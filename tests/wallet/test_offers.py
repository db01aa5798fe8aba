"""An offer keeps the terms that it was made with, and never goes without a word."""

from companion.wallet import views
from companion.wallet.served_table import BrowserTap
from tests.playing import cash, game, play
from tests.tables import owns, visit
from tests.wallet.paging import served


def cards(phones, seat):
    return views.screen(phones.snapshot, seat)["offers"]


def offered(phones, seat, line):
    return phones.tap(seat, BrowserTap(line, line)).body["offer"]


def test_a_declined_settlement_is_never_one_for_a_later_debt():
    table = game(owns("Bo", 39) + owns("Ana", 37) + "set cash Ana 10\n" + visit("Ana", 39))
    phones = served(table)
    phones.drop_offer(1, offered(phones, 0, "settle 0"))
    (declined,) = cards(phones, 0)
    assert declined["terms"] == ["Bo lets Ana off the 50 owed"] and declined["again"]
    play(table, "pay bank Ana 40\nset cash Bo 0\n" + visit("Bo", 37))
    assert table.state.debts[0].creditor == 0
    (card,) = cards(phones, 0)
    assert (card["terms"], card.get("again")) == (declined["terms"], None)
    play(table, "settle 0\n" + visit("Ana", 39))
    assert table.state.debts[0].amount == 50 and "again" not in cards(phones, 0)[0]


def test_of_two_offers_that_cross_the_other_stays():
    table = game(owns("Ana", 1) + owns("Bo", 3))
    phones = served(table)
    first = offered(phones, 0, line := "trade Ana gives 1; Bo gives cash 9")
    second = offered(phones, 1, "trade Bo gives 3; Ana gives cash 20")
    assert phones.tap(1, BrowserTap(line, "yes", offer=first)).status == 200
    (card,) = cards(phones, 0)
    assert phones.tap(0, BrowserTap(card["accept"]["line"], "yes", offer=second)).status == 200
    assert cash(table) == [1489, 1511]


def test_a_counter_offer_that_the_accepted_one_overtook_is_told_to_both():
    phones = served(game(owns("Ana", 1)))
    first = offered(phones, 0, line := "trade Ana gives 1; Bo gives cash 9")
    offered(phones, 1, "trade Ana gives 1; Bo gives cash 5")
    phones.tap(1, BrowserTap(line, "yes", offer=first))
    assert [card["title"] for seat in (0, 1) for card in cards(phones, seat)] == ["The offer has expired"] * 2


def test_an_offer_that_goes_with_a_revoked_phone_is_told():
    phones = served(game())
    offered(phones, 0, "loan Ana Bo 5")
    phones.revoke(0)
    assert [card["title"] for card in cards(phones, 1)] == ["Ana cancelled the offer"]
