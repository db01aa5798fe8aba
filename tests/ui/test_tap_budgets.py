"""Each task within its taps, counted in real touches."""

import pytest

from companion.games.property.state import Deed
from companion.storage.games import new_path
from tests.playing import cash, game, seen, shop
from tests.ui.by_touch import start_game
from tests.ui.starting_scenes import EXAMPLE, known_store

FOUR = ["Ana", "Bo", "민지", "Ștefan"]


def names(banker):
    return [player.name for player in banker.state.players]


def test_resuming_takes_one_tap(sit):
    game("roll 1 2", path=new_path()).close()
    banker = sit()
    banker.tap("resume")
    assert (banker.taps, seen(banker.app.table)["pending"]["kind"]) == (1, "buy")


def test_four_new_players_take_six_taps_and_the_same_again_two(sit):
    start_game(sit(), "classic", ["Old", "Timers"])
    banker = sit()
    start_game(banker, "blackpink", FOUR)
    assert (banker.taps, names(banker)) == (6, FOUR)
    banker = sit()
    banker.tap("new-blackpink", "start")
    assert (banker.taps, names(banker), banker.state.layout.id) == (2, FOUR, "blackpink")


def test_a_first_game_of_four_takes_four_taps_and_no_keyboard(sit):
    banker = sit()
    for tap in ("new-blackpink", "add", "add", "start"):
        assert not any(getattr(target, "focus", False) for target in banker.targets().values())
        banker.tap(tap)
    assert (banker.taps, names(banker)) == (4, ["Cat", "Dog", "Car", "Boat"])


def test_the_calculator_scores_the_rule_books_example_within_seven_taps(sit):
    known_store()
    banker = sit()
    banker.tap("calculator-target")
    banker.taps = 0
    banker.tap(*EXAMPLE)
    assert {"13", "26"} <= set(banker.texts())
    assert banker.taps <= 7


@pytest.mark.parametrize(
    ("before", "throw", "after"),
    [
        ("set position Ana 36", (1, 3), [1700, 1500]),
        ("set owner 3 Bo", (1, 2), [1496, 1504]),
        ("", (1, 3), [1300, 1500]),
        ("set position Ana 27", (1, 2), [1500, 1500]),
    ],
    ids=["salary", "rent", "tax", "jail"],
)
def test_a_roll_takes_one_tap_and_what_follows_none(sit, before, throw, after):
    banker = sit(game(before))
    banker.roll(*throw)
    assert (banker.taps, cash(banker.app.table)) == (1, after)
    assert banker.sees("Bo, what did you roll?")


def test_the_red_card_deal_dash_and_the_cart_take_no_tap(sit):
    banker = sit(shop())
    banker.roll(1, 3)
    state = seen(banker.app.table)
    assert (banker.taps, state["red_card"], state["players"]["Ana"]["cart"]) == (1, "Ana", [11])
    assert banker.sees("Bo, what did you roll?")


OWNED = "set owner 6 Ana && set owner 8 Ana && set owner 9 Ana && set owner 39 Bo"
CART = "set owner 26 Ana && set owner 27 Ana && set position Ana 14\nroll 2 4"
TASKS = {
    "buy": (game, "roll 1 2", ["buy"], 1, lambda s: s.deeds[3] == Deed(0)),
    "take": (shop, "set owner 6 Bo\nroll 2 4", ["take"], 1, lambda s: s.owner(6) == 0),
    "stop": (shop, "set position Ana 18\nroll 2 4", ["stop"], 1, lambda s: s.players[0].position == 20),
    "go on": (shop, "set position Ana 18\nroll 2 4", ["continue"], 1, lambda s: s.players[0].position == 24),
    "known card": (game, "roll 3 4", ["card-collect-150"], 1, lambda s: s.players[0].cash == 1650),
    "other card": (game, "roll 3 4", ["effect-pay", "amount-50"], 2, lambda s: s.players[0].cash == 1450),
    "shop card": (shop, "roll 3 4", ["effect-collect", "amount-50"], 2, lambda s: s.players[0].cash == 300),
    "auction": (
        game,
        "roll 1 2",
        ["decline", "pick-1", "key-1", "key-4", "key-0", "sold"],
        6,
        lambda s: (s.owner(3), s.players[1].cash) == (1, 1360),
    ),
    "three houses": (game, OWNED, ["space-8", "build-round", "close"], 3, lambda s: s.pieces() == (3, 0)),
    "mortgage": (game, OWNED, ["space-6", "mortgage"], 2, lambda s: s.deeds[6].mortgaged),
    "redeem": (game, f"{OWNED}\nmortgage 6", ["space-6", "redeem"], 2, lambda s: not s.deeds[6].mortgaged),
    "swap": (game, OWNED, ["space-6", "trade", "space-39", "agree"], 4, lambda s: s.holdings(1) == [6]),
    "best checkout": (shop, CART, ["checkout"], 1, lambda s: s.players[0].savings == 8),
    "circle": (shop, "roll 2 3", ["circle-3", "space-39"], 2, lambda s: s.circles[39] == (3,)),
    "usual circle": (shop, "roll 2 3", ["space-39"], 1, lambda s: s.circles[39] == (2,)),
    "undo": (game, "roll 1 3", ["undo"], 1, lambda s: s.players[0].cash == 1500),
    "bank only rent": (
        game,
        f"{OWNED}\nset mode bank",
        ["player-0", "space-39"],
        2,
        lambda s: s.players[1].cash == 1550,
    ),
    "bank only salary": (game, "set mode bank", ["salary-1"], 1, lambda s: s.players[1].cash == 1700),
}


@pytest.mark.parametrize("task", TASKS)
def test_task(sit, task):
    make, before, taps, budget, done = TASKS[task]
    banker = sit(make(before))
    assert not done(banker.state)
    banker.tap(*taps)
    assert done(banker.state)
    assert banker.taps <= budget
    # No further tap is needed to get back to the game.
    assert not banker.app.page.opened


def test_just_the_money_takes_four_taps_from_home_to_four_players_with_cash(sit):
    banker = sit()
    banker.tap("new-money", "add", "add", "start")
    assert (banker.taps, cash(banker.app.table)) == (4, [1500] * 4)


DRAG = ("player-0", "player-1")
TYPED = ["key-3", "key-7", "key-5", "pay"]
PAYMENTS = {
    "salary": (["salary-1"], 1, [1500, 1700, 1280]),
    "usual": ([*DRAG, "amount-150"], 3, [1350, 1650, 1280]),
    "recent": ([*DRAG, "amount-220"], 3, [1280, 1720, 1280]),
    "usual, dragged": ([DRAG, "amount-150"], 2, [1350, 1650, 1280]),
    "typed": ([*DRAG, *TYPED], 6, [1125, 1875, 1280]),
    "typed, dragged": ([DRAG, *TYPED], 5, [1125, 1875, 1280]),
    "everyone": (["pick-everyone", "player-0", "amount-10"], 3, [1520, 1490, 1270]),
}


@pytest.mark.parametrize("task", PAYMENTS)
def test_just_the_money(sit, task):
    touches, budget, after = PAYMENTS[task]
    banker = sit(game("pay Cy bank 220", "money", "Ana, Bo, Cy"))
    for touch in touches:
        banker.drag(*touch) if touch == DRAG else banker.tap(touch)
    assert cash(banker.app.table) == after
    assert banker.taps <= budget
    assert banker.sees("Who pays?")
