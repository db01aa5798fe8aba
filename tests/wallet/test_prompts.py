import msgspec
import pytest

from companion.wallet.paths import MOST_TAPS, Path
from companion.wallet.served_table import BrowserTap
from companion.wallet.views.prompts import prompt_at
from tests.playing import cash, game, play, shop
from tests.wallet.calling import call
from tests.wallet.paging import Page, served

THREE = "Ana, Bo, Cy"
BROWNS = "set owner 1 Ana\nset owner 3 Ana"


def test_a_question_has_choices_for_the_asked_seat_only():
    table = served(game("roll 1 2"))
    assert [list(Page(table, seat).choices) for seat in (0, 1)] == [["buy", "decline"], []]
    assert Page(table, 1).prompt["title"] == "Ana, will you buy?"


def test_what_the_tablet_or_another_seat_must_do_is_left_out():
    table = served(game(BROWNS))
    assert "roll-for-us" not in Page(table, 0).choices
    assert {"build", "mortgage"} <= set(Page(table, 0, root=1).choices)
    assert not any(choice["line"] for choice in Page(table, 1, root=1).choices.values())


def test_a_trade_is_put_together_by_taps_and_stays_an_offer():
    table = game(f"{BROWNS}\nset owner 5 Cy", players=THREE)
    phones = served(table)
    ana = Page(phones, 0, "trade")
    ana.tap("space:1", "space:3", "space:5", "space:1", "cash-2")
    ana.type(amount=30)
    ana.tap("enter", "cash-0")
    ana.type(amount=7)
    ana.tap("enter")
    assert ana.choices["agree"]["label"] == "Send the offer"
    ana.tap("agree")
    (offer,) = phones.snapshot.offers
    sides = [(side.player, side.cash, side.spaces) for side in offer.action.sides]
    assert sides == [(0, 7, (3,)), (2, 30, (5,))]
    assert cash(table) == [1500] * 3


def test_each_payee_can_be_picked():
    table = served(game("set option parking-pot on", players=THREE))
    lines = []
    for name in [name for name in Page(table, 0, "pay").choices if name.startswith("pick")]:
        ana = Page(table, 0, "pay")
        ana.type(amount=5)
        ana.tap(name)
        lines.append(ana.choices["pay"]["line"])
    assert lines == [f"pay Ana {payee} 5" for payee in ("bank", "pot", "Bo", "Cy")]


def test_a_form_outlasts_a_rivals_payment_but_not_its_question():
    table = game("roll 3 4")
    ana = Page(served(table), 0)
    ana.tap("effect-repairs")
    ana.type(amount=25)
    ana.tap("enter")
    ana.type(amount=100)
    play(table, "pay Bo bank 1")
    assert ana.choices["enter"]["line"] == "card repairs 25 100"
    play(table, "card none\nroll 3 4")
    assert ana.prompt["title"] == "Bo, which card?"


def test_a_changed_cart_brings_the_best_basket_back():
    table = shop("set owner 1 Ana\nset owner 13 Ana\nset owner 21 Ana\nset position Ana 15\nroll 2 3")
    ana = Page(served(table), 0)
    ana.tap("item-1")
    assert not ana.choices["best"]["refusal"]
    play(table, "trade Ana gives 13; Bo gives cash 1")
    assert "The most you can save" in ana.choices["best"]["refusal"]


@pytest.mark.parametrize("name", ["gone", "space:99", "space:x", "space:2", ""])
def test_a_tap_that_is_not_offered_ends_the_path(name):
    taps = [{"name": each, "revision": 2} for each in ("space:1", name, "space:3")]
    path = msgspec.convert({"root": "trade", "taps": taps}, Path)
    followed = prompt_at(served(game(BROWNS)).snapshot, 0, path)["path"]
    assert [tap.name for tap in followed.taps] == ["space:1"]


def test_a_bad_path_is_refused_and_a_space_off_the_board_has_no_prompt(serve):
    phones = serve(game())
    long = {"root": "pay", "taps": [{"name": "pick-1", "revision": 0}] * (MOST_TAPS + 1)}
    for path in ({}, {"root": "menu"}, {"root": -1}, {"root": "pay", "typed": {"amount": -1}}, long):
        assert call(phones.url, "/api/prompt", phones.token(0), path)[0] == 400
    assert call(phones.url, "/api/prompt", phones.token(0), {"root": 40})[1]["prompt"] is None


def test_a_path_does_neither_anothers_business_nor_more_than_its_line():
    table = game(BROWNS)
    phones = served(table)
    assert phones.tap(1, BrowserTap("mortgage 1", "a", path=Path(1), choice="mortgage")).status == 403
    assert phones.tap(0, BrowserTap("pay Ana Bo 1", "b", path=Path(1), choice="mortgage")).status == 200
    assert cash(table) == [1499, 1501]


@pytest.mark.parametrize("advises", [False, True])
def test_advice_follows_the_setting(advises):
    ana = Page(served(game("roll 1 2"), advises), 0)
    assert ("advice" in ana.choices) == advises
