"""Deals and the variants from phones, by the page's own taps."""

import pytest

from companion.games.property.state import FreeLandings, Lent
from companion.model.actions import Roll
from companion.notation.writing import write_action
from companion.wallet.holders import BANKER
from companion.wallet.served_table import BrowserTap
from tests.playing import cash, game
from tests.tables import THREE, asks, house, owns, visit
from tests.wallet.paging import Page, served

IN_DEBT = owns("Bo", 37, 39) + owns("Ana", 5) + "set cash Ana 60\n" + visit("Ana", 39)


def accept(phones, table, seat):
    (offer,) = phones.snapshot.offers
    line = write_action(offer.action, table.state)
    assert (
        phones.tap(
            seat, BrowserTap(line=line, id=f"yes-{seat}", revision=table.revision, offer=offer.id)
        ).status
        == 200
    )


def test_a_debtor_offers_a_deed_for_the_debt_and_the_creditor_decides():
    table = game(IN_DEBT, players=THREE)
    phones = served(table)
    assert not Page(phones, 2).choices
    Page(phones, 0).tap("settle", "space:5", "agree")
    assert table.state.debts
    accept(phones, table, 1)
    assert (table.state.debts, table.state.owner(5)) == ((), 1)


def test_a_creditor_drops_a_debt_alone_but_takes_nothing_unasked():
    table = game(IN_DEBT, players=THREE)
    phones = served(table)
    Page(phones, 1).tap("settle", "all-cash", "agree")
    assert table.state.debts and cash(table)[0] == 60
    Page(phones, 1).tap("settle", "forgive")
    assert not table.state.debts


def test_a_phone_cannot_give_away_what_a_creditor_is_owed():
    ana = Page(served(game(IN_DEBT, players=THREE)), 0, "trade")
    ana.tap("pick-2", "space:5")
    assert "Only the banker" in ana.choices["agree"]["refusal"] and not ana.choices["agree"]["line"]


def test_a_loan_and_free_landings_wait_for_the_other_side():
    table = game()
    phones = served(table)
    ana = Page(phones, 0, "trade")
    ana.tap("more", "promise-0", "times-2", "attach", "more", "loan-1")
    ana.type(amount=300)
    ana.tap("attach", "agree")
    assert not table.state.loans
    accept(phones, table, 1)
    assert (table.state.promises, table.state.loans) == ((FreeLandings(0, 1, 2),), (Lent(1, 0, 300),))
    ana = Page(phones, 0, "pay")
    ana.tap("pick-1")
    ana.type(amount=100)
    ana.tap("repay")
    assert table.state.loans == (Lent(1, 0, 200),)


def test_the_speed_die_is_entered_in_two_taps_and_the_bus_in_one():
    table = house("speed-die", "set lapped Ana yes")
    phones = served(table)
    Page(phones, 0).tap("roll-22", "speed-bus")
    assert table.history.steps[-1].action == Roll(2, 2, "bus")
    Page(phones, 0).tap("bus-4", "roll-33", "speed-3", "space:39")
    assert (table.state.players[0].position, asks(table)) == (39, ("buy", "Ana"))


def test_a_player_enters_their_own_deal_and_cannot_have_the_app_deal():
    table = house("short-game")
    ana = Page(served(table), 0)
    assert "deal-for-us" not in ana.choices
    ana.tap("space:1", "space:5", "space:39")
    assert (table.state.holdings(0), asks(table)) == ([1, 5, 39], ("deal", "Bo"))


@pytest.mark.parametrize(
    ("holder", "root", "taps"), [(1, "pay", ()), (BANKER, "question", ("beside:player:1", "pays"))]
)
def test_the_main_button_of_a_payment_to_ones_lender_repays(holder, root, taps):
    table = game("loan Ana Bo 250")
    page = Page(served(table), holder, root)
    page.path["taps"] = [{"name": name, "revision": table.revision} for name in taps]
    page.tap("pick-0")
    page.type(amount=50)
    (main,) = (shown for shown in page.choices.values() if shown["weight"] == "primary")
    assert (main["label"], main["line"]) == ("Pay Ana back 50", "repay Bo Ana 50")
    page.tap("add-note", "pay")
    assert (cash(table), table.state.loans) == ([1300, 1700], (Lent(0, 1, 250),))
