"""Something else, and Junior's pictures, by touch."""

import pytest

from companion.editions import boxes
from companion.model.layout import CardPart
from tests.playing import cash, game, play
from tests.tables import ana, asks, visit

TARGET_CARD = "circle 3 x2\ncircle 11 x2\ncircle 21 x2\ncircle 31 x3\n"


def test_a_target_card_is_put_together_once_and_is_one_tap_in_the_next_game(sit):
    lines = TARGET_CARD + visit("Ana", boxes.shipped("target").find("chance")[0])
    banker = sit(game(lines, "target"))
    banker.tap("something-else", "do-it")
    assert banker.said == "First tap what happens."
    banker.tap("add-pay", "amount-5", "add-token", "amount-3", "add-red-card", "add-savings", "amount-other")
    banker.digits(15)
    banker.tap("enter", "remove-0", "card-label")
    banker.type("Big day")
    banker.tap("do-it")

    def got():
        player = banker.state.players[0]
        return player.cash, player.circles, player.savings, banker.state.red_card

    assert got() == (250, (3,), 15, 0)
    banker = sit(game(lines, "target"))
    assert banker.sees("Big day")
    banker.tap("card-other-token-x3-and-red-card-and-savings-15")
    assert got() == (250, (3,), 15, 0)


def test_a_card_can_ask_for_its_deed_each_time(sit):
    table = game(visit("Ana", 7), "blackpink")
    banker = sit(table)
    banker.tap("something-else", "add-gain", "space-20")
    assert "Nobody can own" in banker.said
    banker.tap("space-39", "anew-0", "do-it")
    play(table, visit("Bo", 7))
    banker.frame()
    banker.tap("card-other-gain-chosen-0", "space-37")
    assert [table.state.owner(space) for space in (39, 37)] == [0, 1]


def test_a_space_is_told_after_the_landing_and_offered_at_the_next(sit):
    table = game("set position Ana 15 && set position Bo 15 && set turn Bo\nroll 2 3")
    banker = sit(table)
    banker.tap("space-20", "something-else", "add-collect", "amount-100", "do-it")
    assert cash(table) == [1500, 1600]
    banker.roll(2, 3)
    assert banker.sees("Collect 100")
    banker.tap("as-printed")
    assert (cash(table), asks(table)) == ([1600, 1600], ("roll", "Bo"))
    banker.tap("space-20", "something-else", "forget")
    assert table.box.spaces[20].parts == ()


def test_an_unknown_space_can_be_something_else(sit):
    table = game(TARGET_CARD + "roll 2 3", "target")
    sit(table).tap("something-else", "add-savings", "amount-2", "do-it")
    assert (ana(table).savings, asks(table)) == (2, ("roll", "Bo"))
    assert table.box.spaces[5].parts == (CardPart("savings", 2),)


def test_the_editor_shows_and_removes_what_was_remembered(sit):
    play(sit(game()).app.table, "roll 3 4\ncard other collect 5 and gain 39\nprinted Bo 20 pay 3")
    banker = sit()
    banker.tap("boxes", "edit-classic", "space-20")
    assert banker.sees("It also says: Pay 3")
    banker.tap("forget-parts", "tab-decks", "card-16")
    assert banker.sees("Collect 5 · Get Boardwalk for free")
    banker.tap("forget-card")
    sit()
    box, shipped = boxes.box("classic"), boxes.shipped("classic")
    assert (box.chance, box.spaces) == (shipped.chance, shipped.spaces)


@pytest.mark.parametrize(
    ("taps", "line"),
    [
        (["card-collect-2"], "card collect 2"),
        (["card-forward-5", "forward-4"], "card forward 4"),
        (["free-2", "picture-13"], "card free 13"),
        (["effect-other", "card-free", "space-13"], "card free 13"),
        (["card-pass", "pass-1", "card-pay-2", "picture-22"], "card pass Bo\ncard pay 2\nmove to 22"),
        (["effect-other", "something-else", "add-jail-free", "do-it"], "card other jail-free"),
    ],
)
def test_junior_is_played_by_pictures(sit, taps, line):
    banker = sit(game("", "junior"))
    banker.tap("roll-3", *taps)
    assert banker.state == game(f"roll 3\n{line}", "junior").state


def test_no_screen_of_junior_offers_what_it_lacks(sit):
    banker, seen = sit(game("roll 1\nroll 2", "junior")), []
    for taps in ([], ["space-1"], ["mend"], ["player-0"], ["menu"], ["more"], ["ways"], ["rule"]):
        if taps and taps[0] in ("menu", "rule", "player-0"):
            banker = sit(game("roll 1\nroll 2", "junior"))
        banker.tap(*taps)
        seen += [*banker.texts(), *banker.targets()]
    words = " ".join(seen).lower()
    assert "burgers" in words
    assert not [word for word in ("trade", "mortgage", "auction", "odds", "doubles", "loan") if word in words]
