"""Set-up, by touch."""

from random import Random

import pytest

from companion.editions.boxes import shipped
from companion.model.actions import Join, Set, SetName
from companion.present.starting import roll_off
from companion.storage import games
from tests.ui.by_touch import start_game


def names(banker):
    return [player.name for player in banker.state.players]


def test_whoever_played_before_is_one_tap_also_if_renamed_or_late(sit):
    banker = sit()
    banker.tap("new-classic", "start")
    banker.app.table.submit(SetName(0, "Ana"))
    banker.app.table.submit(Join("Bo"))
    banker = sit()
    banker.tap("new-classic", "start")
    assert names(banker) == ["Ana", "Dog", "Bo"]
    start_game(sit(), "classic", ["Cy", "Di"])
    banker = sit()
    banker.tap("new-classic")
    assert "earlier-Dog" not in banker.targets()
    banker.tap("earlier-Bo", "remove-0", "earlier-Ana", "start")
    assert names(banker) == ["Di", "Bo", "Ana"]


def test_an_unnamed_player_follows_their_piece_and_two_always_stay(sit):
    banker = sit()
    banker.tap("new-target", "add", "add")
    assert "add" not in banker.targets()
    banker.tap("remove-3", "remove-2", "remove-1", "look-0", "start")
    assert len(names(banker)) == 2
    assert "Cat" not in names(banker)


def test_the_roll_off_seats_the_highest_first(sit, monkeypatch):
    monkeypatch.setattr("companion.present.lobby.players.SystemRandom", lambda: Random(0))
    highest, totals = roll_off(3, Random(0))
    banker = sit()
    banker.tap("new-classic", "add", "roll-off")
    assert all(banker.sees(str(rolled[-1])) for rolled in totals)
    banker.tap("start")
    assert highest != 0
    assert names(banker)[0] == ["Cat", "Dog", "Car"][highest]


def test_only_those_level_at_the_top_roll_again():
    rerolled = 0
    for seed in range(100):
        highest, totals = roll_off(4, Random(seed))
        assert all(totals[highest] > other for other in totals if other is not totals[highest])
        assert all((len(t) > 1) <= (t[0] == totals[highest][0]) for t in totals)
        rerolled += len(totals[highest]) > 1
    assert rerolled


@pytest.mark.parametrize(
    ("box", "before"), [("target", []), ("junior", ["add"]), ("classic", ["more-rules", "option-speed-die"])]
)
def test_the_starting_cash_is_what_was_typed_and_the_box_keeps_its_own(sit, box, before):
    banker = sit()
    banker.tap(f"new-{box}", *before, "start-cash", "key-0", "enter")
    assert banker.said.startswith("The least is")
    banker.digits(3000)
    banker.tap("enter", "start")
    assert {player.cash for player in banker.state.players} == {3000}
    assert banker.app.table.box.amounts == shipped(box).amounts


def test_blackpink_shows_claiming_rent_as_the_printed_rule_and_folds_the_rest(sit):
    banker = sit()
    banker.tap("new-blackpink")
    assert banker.sees("Pay rent automatically")
    assert [name for name in banker.targets() if name.startswith("option-")] == ["option-claim-rent"]
    banker.tap("option-claim-rent")
    assert not banker.sees("The rule book says")
    banker.tap("without-claim-rent")
    assert banker.sees("The rule book says")
    banker.tap("option-claim-rent", "more-rules", "option-no-deals", "option-tax-choice", "start")
    assert banker.state.options == {"claim-rent", "no-deals", "tax-choice"}


def test_a_timed_game_and_a_stake_are_the_first_steps(sit):
    banker = sit()
    banker.tap(
        "new-classic", "length-short", "length-timed", "minutes-45", "more-rules", "option-parking-pot"
    )
    banker.tap("pot-stake", "key-5", "key-00", "enter", "start")
    assert [step.action for step in banker.app.table.history.steps] == [
        Set("minutes", 45),
        Set("pot-stake", 500),
    ]
    assert (banker.state.pot, "short-game" in banker.state.options) == (500, False)


def test_each_box_remembers_its_own_players_and_way_of_banking(sit):
    start_game(sit(), "classic", ["Ana", "Bo", "Cy"], ["mode-bank"])
    start_game(sit(), "junior", ["Di", "Ed"])
    for _with_and_without_the_saves in range(2):
        for box, players, mode in (
            ("classic", ["Ana", "Bo", "Cy"], "bank"),
            ("junior", ["Di", "Ed"], "follow"),
        ):
            banker = sit()
            banker.tap(f"new-{box}", "start")
            assert (names(banker), banker.state.mode) == (players, mode)
        banker.app.go_home()
        for path in games.saved_games():
            games.delete(path)


def test_just_the_money_has_nobody_who_starts_and_remembers_its_amounts(sit):
    banker = sit()
    banker.tap("new-money")
    assert not banker.sees("Goes first")
    banker.tap("start-cash", "key-9", "key-00", "enter", "salary", "key-7", "enter", "start")
    banker = sit()
    banker.tap("new-money", "start")
    assert (banker.state.players[0].cash, banker.state.layout.amounts.salary) == (900, 7)


def test_junior_asks_nothing_of_length_or_rolling_off(sit):
    banker = sit()
    banker.tap("new-junior")
    assert not {"roll-off", "length-short", "more-rules"} & banker.targets().keys()
