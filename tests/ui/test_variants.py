"""The Speed Die and the shorter games, by touch."""

import pytest

from companion.model.actions import Roll
from companion.storage.games import new_path
from companion.table import Table
from tests.playing import cash, game
from tests.tables import THREE, ana, asks, house


def speed(lines=""):
    return house("speed-die", "set lapped Ana yes\n" + lines)


@pytest.mark.parametrize("face", [1, 2, 3, "bus", "mr"])
def test_a_roll_with_the_speed_die_takes_two_taps(sit, face):
    banker = sit(speed())
    banker.tap("roll-44", f"speed-{face}")
    assert banker.app.table.history.steps[-1].action == Roll(4, 4, face) and not banker.app.page.opened


def test_before_go_it_takes_one(sit):
    banker = sit(house("speed-die"))
    banker.roll(4, 6)
    assert ana(banker.app.table).position == 10


def test_the_app_can_throw_all_three(sit):
    banker = sit(speed())
    banker.tap("roll-for-us")
    assert banker.app.table.history.steps[-1].action.speed


def test_the_bus_and_three_alike_take_one_tap_more(sit):
    banker = sit(speed("roll 3 5 bus"))
    assert banker.sees("Baltic Avenue · For sale")
    banker.tap("bus-5", "buy")
    assert banker.state.owner(5) == 0
    banker = sit(speed("roll 2 2 2"))
    banker.tap("space-39", "buy")
    assert banker.state.owner(39) == 0


def test_mr_monopolys_second_move_is_called(sit):
    banker = sit(speed())
    banker.tap("roll-46", "speed-mr")
    assert banker.called("Mr. Monopoly takes Ana on to St. Charles Place")


def test_the_deal_is_tapped_in_or_left_to_the_app(sit):
    banker = sit(house("short-game", players=THREE))
    banker.tap("space-1", "space-3", "space-3", "space-5", "space-39")
    assert banker.state.holdings(0) == [1, 5, 39] and banker.sees("What was Bo dealt?")
    banker.tap("space-1")
    assert "bank does not have" in banker.said
    banker.tap("deal-for-us")
    assert [len(banker.state.holdings(seat)) for seat in range(3)] == [3, 3, 3]
    assert asks(banker.app.table) == ("roll", "Ana")


def test_the_tenth_is_not_shown_before_it_is_chosen(sit):
    banker = sit(house("tax-choice", "set cash Ana 1230\nroll 1 3"))
    assert not banker.sees("123")
    banker.tap("pay-tenth")
    assert cash(banker.app.table) == [1107, 1500]


@pytest.fixture
def minutes_pass(sit, monkeypatch):
    from companion.ui.clock import GameClock

    now = [0.0]
    monkeypatch.setattr("companion.ui.clock.monotonic", lambda: now[0])

    def go_on(banker, minutes):
        now[0] += 60 * minutes
        next(add_on for add_on in banker.app.add_ons if isinstance(add_on, GameClock)).tick()
        banker.frame()

    return go_on


def test_the_clock_pauses_survives_a_restart_and_plays_the_round_out(sit, minutes_pass):
    path = new_path()
    banker = sit(game(path=path))
    banker.tap("menu", "more", "timing", "minutes-30", "total-10")
    minutes_pass(banker, 10)
    banker.tap("menu", "clock-pause")
    minutes_pass(banker, 60)
    assert banker.sees("20 min left") and not banker.app.page.opened
    sit()
    banker = sit(Table.open(path))
    minutes_pass(banker, 60)
    assert banker.sees("20 min left") and banker.sees("The clock is paused")
    banker.tap("clock-resume")
    minutes_pass(banker, 19.9)
    assert not banker.state.last_round
    minutes_pass(banker, 0.2)
    assert banker.sees("Time is up: the last round")
    banker.roll(4, 6)
    assert banker.state.winners


def test_undo_can_go_back_past_the_bell_and_more_time_can_be_given(sit, minutes_pass):
    banker = sit(game("set minutes 30\nroll 4 6", players=THREE))
    minutes_pass(banker, 45)
    banker.tap("undo")
    minutes_pass(banker, 1)
    banker.tap("undo", "total-10")
    assert (asks(banker.app.table), banker.state.last_round) == (("roll", "Bo"), None)
    minutes_pass(banker, 1)
    assert banker.state.last_round
    banker.tap("menu", "more", "timing", "more-time")
    assert banker.sees("10 min left") and not banker.state.last_round
