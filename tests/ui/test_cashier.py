"""Target's calculator and questions, and naming what is on a board, by touch."""

import pytest
from msgspec.structs import replace

from companion.editions import boxes
from companion.model.state import Setup
from companion.notation.writing import write_record
from companion.replay import replay
from companion.storage.games import saved_games
from companion.table import Table
from companion.text.language import choose_language
from companion.text.names import space_name
from tests.playing import STORE, game, play, shop
from tests.ui.scenes import target
from tests.ui.starting_scenes import EXAMPLE, known_store


@pytest.fixture
def calculator(sit):
    known_store()
    banker = sit()
    banker.tap("calculator-target")
    return banker


def test_the_calculator_takes_one_basket_after_another_and_saves_no_game(calculator):
    for _shopper in range(3):
        calculator.tap(*EXAMPLE)
        assert calculator.sees("Pay 175, and save")
        assert calculator.sees("Savings tokens")
        calculator.tap("next")
        assert not calculator.sees("Pay ")
    calculator.tap("back")
    assert ("new-target" in calculator.targets(), saved_games()) == (True, [])


def test_a_budget_gives_the_best_basket_and_a_useless_token_stays(calculator):
    calculator.tap(*EXAMPLE, "budget", "key-1", "key-5", "key-0", "enter")
    assert all(map(calculator.sees, ("Pay 140, and save", "Back on the shelf: Kennel.")))
    calculator.tap("next", "item-26", "item-27", "add-2")
    assert calculator.sees("Not needed: ×2.")


def test_the_calculator_learns_an_item_and_can_correct_it(sit):
    banker = sit()
    banker.tap("calculator-target", "item-6", "known", "known-Bike", "key-3", "key-5", "enter")
    assert banker.sees("Pay 35, and save")
    banker.tap("correct", "item-6", "key-7", "key-2", "enter", "key-4", "enter")
    assert banker.sees("Pay 72, and save")
    banker.tap("back")
    item = boxes.box("target").loose_items[-1]
    assert (item.name, item.price, item.savings) == ("Bike", 72, 4)


@pytest.mark.parametrize("name_first", [True, False])
def test_an_items_name_may_come_before_or_after_its_amounts_and_is_never_translated(sit, name_first):
    banker = sit(target("roll 2 4"))
    banker.tap(*["price-30"] * (not name_first), "item-name")
    banker.type("Bike")
    banker.tap(*["price-30"] * name_first, "savings-2")
    layout = banker.state.layout
    assert (layout.spaces[6].price, layout.spaces[6].savings) == (30, 2)
    choose_language("ro")
    assert space_name(layout, 6) == "Bike"
    assert space_name(layout.with_space(6, replace(layout.spaces[6], name="Jail")), 6) == "Jail"
    assert space_name(layout, 10) != "Jail"


def test_an_item_left_without_a_name_can_be_named_at_the_checkout(sit):
    banker = sit(target("learn 6 price 30 savings 2 && set owner 6 Ana && set position Ana 14\nroll 2 4"))
    banker.tap("name-it", "suggest-Shampoo")
    assert banker.state.layout.spaces[6].name == "Shampoo"
    assert "checkout" in banker.targets()
    assert "name-it" not in banker.targets()


def test_a_third_triple_token_is_warned_of_and_still_allowed(sit):
    banker = sit(game("circle 3 x3", "target"))
    banker.tap("circle-3")
    assert not banker.sees("all have been drawn")
    banker.tap("space-11", "circle-3")
    assert banker.sees("This box has only 2 ×3")
    banker.tap("space-21", "space-31")
    assert [banker.state.circles[space] for space in (11, 21, 31)] == [(3,), (3,), (2,)]


def test_a_circle_space_may_turn_out_to_be_something_else(sit):
    banker = sit(target("set position Ana 6\nroll 2 4"))
    banker.tap("not-a-circle", "kind-blank")
    assert (banker.state.layout.spaces[12].kind, banker.state.circle_pile) == ("blank", 6)
    assert banker.sees("Bo, what did you roll?")


def test_bank_only_counts_the_first_tokens_and_asks_for_them_if_it_starts_following():
    table = game("", STORE, header=["mode bank"])
    assert table.state.circle_pile == 6
    play(table, "set mode follow\ncircle 3 x2\ncircle 11 x2\ncircle 21 x2\ncircle 31 x3")
    assert table.state.circle_pile == 6
    play(table, "set mode bank\nset mode follow\nroll 4 6")
    assert table.state.circle_pile == 6


def test_the_dice_pad_says_deal_dash_and_shows_a_token_beyond_a_stop(sit):
    assert sit(shop()).sees("Deal Dash to ×")
    assert sit(target("set position Ana 18")).sees("Token ×2, or stop")


@pytest.mark.parametrize(("tap", "holder"), [("continue-and-take", 0), ("continue-and-pass", 1)])
def test_going_on_answers_for_the_item_there_too(sit, tap, holder):
    banker = sit(shop("set owner 24 Bo && set position Ana 18\nroll 2 4"))
    banker.tap(tap)
    assert (banker.state.owner(24), banker.state.turn) == (holder, 1)


def test_a_stop_is_named_also_when_it_comes_with_its_roll(sit):
    assert sit(shop("set position Ana 18\nroll 4 2 && stop")).called("Ana stopped at Free Parking")


def test_everyone_checks_out_at_the_end_in_one_tap(sit):
    banker = sit(shop("set owner 26 Ana && set owner 27 Ana && set owner 1 Bo\nfinish"))
    banker.tap("checkout-all")
    assert ([player.savings for player in banker.state.players], banker.state.winners) == ([8, 1], (0,))


def test_a_city_is_named_on_landing_from_suggestions_each_offered_once(sit):
    banker = sit(game("roll 2 4", "blackpink"))
    banker.tap("name-it")
    assert banker.sees("Cities from a BLACKPINK tour")
    banker.tap("suggest-Seoul")
    assert "name-it" not in banker.targets()
    banker.tap("buy", "roll-35", "name-it")
    assert "suggest-Seoul" not in banker.targets()
    city = boxes.box("blackpink").spaces[6]
    assert (city.name, "name" in city.presumed, "price" in city.presumed) == ("Seoul", False, True)


def test_a_game_from_before_the_taxes_had_names_exports_and_replays(tmp_path):
    layout = boxes.shipped("blackpink")
    assert [layout.spaces[tax].name for tax in (4, 38)] == ["Late for the concert", "Lost lightstick"]
    for tax in (4, 38):
        layout = layout.with_space(tax, replace(layout.spaces[tax], name="Tax"))
    table = play(Table.start(Setup(layout, ("Ana", "Bo"))), "roll 1 3")
    (tmp_path / "old.game").write_text("\n".join(write_record(table.history)), encoding="utf-8")
    assert replay(tmp_path / "old.game").state == table.state
