"""A form does what was meant: nothing outlives it, no digit is lost, and a detour keeps what was entered."""

from itertools import permutations

import pytest

from companion.editions import boxes
from companion.model.state import Setup
from companion.storage.games import new_path
from companion.table import Table
from tests.playing import cash, game, play, shop

THREE = "Ana, Bo, Cy"
OWES = "set owner 3 Bo && set owner 1 Bo && set buildings 1 5 && set buildings 3 5\nset cash Ana 60\nroll 1 2"


@pytest.mark.parametrize("ending", ["pay", "player-1"])
def test_in_bank_only_a_payment_takes_the_selection_with_it(sit, ending):
    banker = sit(game("set owner 39 Ana", header=["mode bank"]))
    banker.tap("player-1", "pick-bank", "key-5", "key-0", ending, "space-39")
    assert cash(banker.app.table) == [1500, 1450 if ending == "pay" else 1500]
    banker.tap("mortgage")
    assert banker.state.deeds[39].mortgaged


@pytest.mark.parametrize("gap", [1, 5])
def test_settle_tapped_twice_forgives_nothing(sit, gap):
    banker = sit(game(OWES))
    debts, place = banker.state.debts, banker.place_of("settle")
    banker.touch(*place, at=banker.touch(*place).time_start + gap)
    assert banker.state.debts == debts != ()
    assert "forgive" in banker.targets()


def test_an_empty_settlement_is_not_the_main_button(sit):
    banker = sit(game(OWES))
    banker.tap("settle")
    banker.press(13)
    banker.tap("agree")
    assert banker.state.debts
    banker.tap("forgive")
    assert (banker.state.debts, cash(banker.app.table)) == ((), [60, 1500])


def type_by_keyboard(banker, digits):
    from tests.ui.driver import Window

    for digit in digits:
        Window.dispatch("on_key_down", ord(digit), 0, digit, [])
        Window.dispatch("on_key_up", ord(digit), 0)


def type_by_touch(banker, digits):
    from tests.ui.driver import Finger

    start = Finger(0, 0).time_start
    for n, place in enumerate([banker.place_of(f"key-{digit}") for digit in digits]):
        Finger(*place, start + n * 0.012).down().up()


def type_with_two_fingers(banker, digits):
    """The next finger is down before the last has lifted."""
    from tests.ui.driver import Finger

    for finger in [Finger(*banker.place_of(f"key-{digit}")).down() for digit in digits]:
        finger.up()
        banker.frame()


@pytest.mark.parametrize("typing", [type_by_keyboard, type_by_touch, type_with_two_fingers])
def test_digits_that_come_faster_than_frames_all_count(sit, typing):
    banker = sit(game("roll 1 2\ndecline"))
    banker.tap("pick-1")
    typing(banker, "130")
    banker.frame()
    banker.tap("sold")
    assert cash(banker.app.table) == [1500, 1370]


def test_a_first_digit_counts_though_it_lies_where_the_form_was_opened(sit):
    banker = sit(game())
    banker.tap("player-0", "pays")
    keys = {digit: banker.place_of(f"key-{digit}") for digit in range(1, 10)}
    banker.tap("back")
    pays = banker.targets()["pays"]
    digit, (x, y) = next(key for key in keys.items() if pays.collide_point(*key[1]))
    first = banker.touch(x + 24, y)
    banker.touch(x, y, at=first.time_start + 0.45)
    banker.tap("key-0", "pay")
    assert cash(banker.app.table) == [1500 - 10 * digit, 1500]


@pytest.mark.parametrize("turn", ["Ana", "Bo", "Cy"])
@pytest.mark.parametrize("order", list(permutations(["key-2 key-00", "pick-1", "space-8"])), ids=" ".join)
def test_the_buyer_pays_in_whatever_order_a_sale_is_entered(sit, turn, order):
    banker = sit(game(f"set owner 6 Cy && set owner 8 Cy && set turn {turn}", players=THREE))
    banker.tap("space-6", "trade", *" ".join(order).split(), "agree")
    assert cash(banker.app.table) == [1500, 1300, 1700]
    assert banker.state.holdings(1) == [6, 8]


def test_a_form_opens_empty_after_it_was_used_or_left(sit):
    banker = sit(game())
    for ending in ("pay", "close", "pay"):
        banker.tap("player-0", "pays", "key-5", ending)
    assert cash(banker.app.table) == [1490, 1500]


def test_a_bid_is_kept_while_its_bidder_mortgages_to_afford_it(sit):
    banker = sit(game("set owner 39 Bo && set cash Bo 20\nroll 1 2\ndecline"))
    banker.tap("pick-1", "key-9", "key-0", "space-39", "mortgage")
    banker.tap(*{"close"} & banker.targets().keys(), "sold")
    assert (banker.state.owner(3), cash(banker.app.table)) == (1, [1500, 130])


def test_a_basket_is_kept_while_an_item_is_named(sit):
    table = shop("set owner 1 Ana && set owner 13 Ana && set position Ana 15\nroll 2 3")
    banker = sit(table)
    banker.tap("item-1")
    left = table.state.players[0].cash - table.state.layout.spaces[13].price
    play(table, 'learn 13 name "Kite"')
    banker.frame()
    banker.tap("checkout")
    assert table.state.players[0].cash == left


def test_the_calculator_keeps_an_item_but_does_not_put_it_on_the_board(sit):
    banker = sit()
    banker.tap("calculator-target", "item-6", "known", "known-Bike", "key-3", "key-5", "enter", "back")
    assert boxes.box("target").spaces == boxes.shipped("target").spaces
    banker.tap("calculator-target", "item-6")
    assert banker.sees("Bike") and banker.sees("Pay 35, and save")


def test_undo_and_history_keep_their_places_when_there_is_something_to_redo(sit):
    banker = sit(game("roll 1 2\nbuy"))
    places = [banker.place_of(name) for name in ("undo", "redo", "history")]
    banker.tap("undo")
    assert [banker.place_of(name) for name in ("undo", "redo", "history")] == places


def test_the_button_of_a_trade_says_who_pays(sit):
    banker = sit(game("set owner 3 Bo"))
    banker.tap("space-3", "trade")
    banker.digits(55)
    assert banker.sees("Trade: Ana pays 55")


def test_a_latecomers_name_can_be_typed_at_once(sit):
    banker = sit(game())
    banker.tap("menu", "more", "players", "join")
    banker.type("Dee")
    banker.tap("join")
    assert banker.state.players[-1].name == "Dee"


@pytest.mark.parametrize("order", [("space-6", "space-39"), ("pick-1", "space-6", "space-39")], ids=" ".join)
@pytest.mark.parametrize("turn", ["Ana", "Cy"])
def test_typed_cash_stays_with_whoever_was_shown_to_give_it(sit, turn, order):
    banker = sit(game(f"set owner 6 Ana && set owner 39 Bo && set turn {turn}", players=THREE))
    banker.tap("player-0", "trade", "key-5", "key-0")
    assert banker.sees("Ana gives 50")
    banker.tap(*order, "agree")
    assert (cash(banker.app.table), banker.state.holdings(0)) == ([1450, 1550, 1500], [39])


def test_the_buyers_price_stays_the_buyers_when_a_deed_of_theirs_names_them(sit):
    banker = sit(game("set owner 6 Ana && set owner 39 Bo", players=THREE))
    banker.tap("space-6", "trade", "key-5", "key-0")
    assert banker.sees("The buyer pays 50")
    banker.tap("space-39", "agree")
    assert cash(banker.app.table) == [1550, 1450, 1500]


def test_a_run_of_taps_builds_round_after_round_and_never_reaches_the_dice(sit):
    banker = sit(game("set owner 6 Ana && set owner 8 Ana && set owner 9 Ana"))
    banker.tap("space-8")
    place = banker.place_of("build-round")
    at = banker.touch(*place).time_start
    for gap in (0.3, 0.3, 2, 2, 2, 5):
        banker.touch(*place, at=(at := at + gap))
    assert (banker.state.pieces(0), cash(banker.app.table)) == ((0, 3), [750, 1500])
    assert banker.state.players[0].position == 0


def test_after_play_again_home_resumes_the_new_game(sit):
    banker = sit(Table.start(Setup(boxes.shipped("classic"), ("Ana", "Bo")), new_path()))
    play(banker.app.table, "set cash Ana 2000\nfinish")
    banker.frame()
    banker.tap("play-again", "menu", "home", "resume")
    assert banker.state.pending


def test_a_trade_waits_while_history_is_looked_at_and_then_closes_for_good(sit):
    banker = sit(game("set owner 6 Ana"))
    banker.tap("space-6", "trade", "key-5", "history", "history", "close", "key-0")
    assert banker.sees("Trade: Bo pays 50")
    banker.tap("close")
    assert not banker.app.page.opened


def test_the_first_rent_says_how_to_let_someone_off(sit):
    banker = sit(game("set owner 3 Bo"))
    banker.app.change_settings(hints=True)
    banker.tap("total-3")
    assert banker.sees("To let someone off")
    banker.tap("total-3")
    assert not banker.sees("To let someone off")


def test_pay_each_with_too_little_cash_is_told_as_one_debt(sit):
    banker = sit(game("set cash Ana 20\nroll 3 4\ncard pay-each 30", players=THREE))
    assert banker.sees("Ana owes 60 in all") and banker.sees("First 30 to Bo")
    assert banker.sees("Ana owes Bo and Cy 30 each")
