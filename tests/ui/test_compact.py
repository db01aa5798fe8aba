"""The layout for phones."""

import pytest

from tests.playing import game
from tests.ui import phone_games
from tests.ui.scenes import CHECKOUT, midgame, store
from tests.ui.screens import PHONES

UPRIGHT, ON_THE_SIDE, TABLET = (360, 740), (740, 360), (1280, 800)


@pytest.fixture
def hold(monkeypatch):
    """The window cannot change its size, so the system's bars take the rest of it."""
    from companion.ui.android import screen

    def hold(size, banker=None):
        monkeypatch.setattr(screen, "edges", lambda: (0, 0, TABLET[0] - size[0], TABLET[1] - size[1]))
        if banker:
            banker.app.refresh()
            banker.frame()

    hold(UPRIGHT)
    return hold


def spaces(banker):
    return {int(name[6:]) for name in banker.targets() if name.startswith("space-")}


@pytest.mark.parametrize(
    ("pixels", "density", "expected"),
    [
        ((1080, 2220), 3, (3, True)),
        ((2745, 1236), 3, (3, True)),
        ((720, 1280), 2, (2, True)),
        ((1200, 1920), 2, (2, True)),
        ((1920, 1200), 2, (2, False)),
        ((1920, 1104), 2, (1.84, False)),
        ((1920, 1200), 1, (1.5, False)),
    ],
)
def test_a_phone_is_not_a_shrunken_tablet(sit, pixels, density, expected):
    from companion.ui.app import fitting

    assert fitting(*pixels, density) == expected


@pytest.mark.parametrize("size", [UPRIGHT, ON_THE_SIDE])
def test_a_roll_is_one_tap_and_the_board_is_one_more(sit, hold, size):
    hold(size)
    banker = sit(game("set owner 3 Bo"))
    assert not spaces(banker)
    banker.roll(1, 2)
    assert banker.taps == 1
    banker.settle()
    assert banker.sees("1,496")
    banker.tap("show-board")
    assert spaces(banker) == set(range(40))
    banker.tap("space-3")
    assert "mortgage" in banker.targets()
    assert not spaces(banker)


def test_the_board_gives_way_to_the_back_button_and_to_the_next_question(sit, hold):
    from tests.playing import play

    banker = sit(game(""))
    banker.tap("show-board")
    banker.press(27)
    assert "total-3" in banker.targets()
    banker.tap("show-board")
    play(banker.app.table, "roll 1 2")
    banker.frame()
    assert "buy" in banker.targets()


def test_a_question_that_needs_a_space_shows_them_unasked(sit, hold):
    banker = sit(game("", "target"))
    assert spaces(banker) == set(banker.state.layout.find("item"))
    banker.tap("space-3")
    assert (banker.taps, bool(banker.state.circles[3])) == (1, True)


def test_a_trade_lists_the_deeds_that_can_change_hands(sit, hold):
    banker = sit(game("set owner 1 Ana && set owner 39 Bo"))
    banker.tap("space-1", "trade")
    assert spaces(banker) == {1, 39}
    banker.tap("space-39", "agree")
    assert (banker.state.owner(1), banker.state.owner(39)) == (1, 0)


def test_the_cart_is_a_tap_from_its_receipt(sit, hold):
    banker = sit(store(CHECKOUT))
    assert banker.sees("Pay 175 and save 26")
    banker.tap("cart", "item-1", "receipt")
    assert banker.sees("Pay 170 and save 24")


def test_turning_the_screen_keeps_what_was_typed(sit, hold):
    banker = sit(midgame("roll 1 2\ndecline"))
    banker.tap("pick-0", "key-1", "key-4")
    for size in (ON_THE_SIDE, TABLET, UPRIGHT):
        hold(size, banker)
        assert banker.sees("Sold to Ana for 14")
        assert bool(spaces(banker)) == (size == TABLET)


@pytest.mark.parametrize(("screen", "box"), [(PHONES[0], "target"), (PHONES[1], "blackpink")])
def test_a_whole_game_by_touch(screen, box):
    run = phone_games.run_on(screen, box)
    assert run.returncode == 0, run.stderr
