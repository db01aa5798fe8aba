"""Slips at a live table that look like play. None may be paid for."""

import pytest

from tests.devices.refereeing import LIVE, SPEED_DIE, seated
from tests.playing import game

NEAR_PARKING = "set position Ana 16"


def counted_out(match, name, spaces):
    for space in spaces:
        match.move(name, space, then=0.3)
    return match


def test_the_next_players_throw_is_not_taken_for_one_that_was_missed():
    match = seated(LIVE).move("Ana", 5, then=1).throw(1, 4, then=9)
    assert (match.played, match.shown.detail) == ([], "The piece moved before the dice were rolled")
    match = counted_out(seated(LIVE), "Ana", (1, 2, 3)).throw(1, 4, then=0).move("Ana", 5, then=9)
    assert (match.played, match.finding.kind) == ([], "late")


def test_a_missed_roll_entered_by_hand_leaves_the_next_players_throw():
    match = seated(LIVE).move("Ana", 5, then=1).throw(2, 4).enter("roll 2 3")
    assert match.move("Bo", 6).played == ["roll 2 3", "roll 2 4"]


def test_a_roll_entered_by_hand_uses_up_the_throw_that_was_in_doubt():
    match = seated(LIVE).see("unsure 1 lost", "die 2 3", then=2).throw(2, 4).enter("roll 2 3")
    assert match.move("Bo", 6).played == ["roll 2 3", "roll 2 4"]


@pytest.mark.parametrize("devices", [LIVE, "dice"])
@pytest.mark.parametrize(
    "heard",
    [
        ("rolling 1", "rolling 2", "die 2 3"),
        ("rolling 2", "turned 1 2", "die 2 3"),
        ("rolling 2", "die 2 3", "turned 1 2"),
    ],
)
def test_a_throw_of_which_one_die_was_half_heard_is_a_question(devices, heard):
    match = seated(devices).see(*heard, then=6)
    assert (match.played, match.finding.kind) == ([], "doubt")


def test_a_throw_is_over_when_its_token_sets_off_though_a_die_rolls_again():
    match = seated(LIVE).throw(2, 3, then=0.5).see("rolling 2", then=0.3).see("lift Ana", then=0.3)
    assert match.see("die 2 6", "tag Ana 5", then=5).played == ["roll 2 3"]


def test_a_throw_is_known_as_soon_as_the_next_begins():
    match = seated(LIVE).throw(2, 3, then=0.5).see("rolling 1", "rolling 2")
    assert match.finding.throw.dice == (2, 3)


def test_an_idle_throw_like_the_real_one_is_not_left_for_the_next_player():
    match = seated(LIVE).see("lift Ana").throw(2, 3).throw(2, 3).see("tag Ana 5", then=6)
    assert (match.played, match.finding) == (["roll 2 3"], None)


def test_a_roll_entered_twice_is_taken_back_though_the_next_throw_is_the_same():
    match = seated(LIVE).throw(2, 3).see("lift Ana").throw(2, 3).see("tag Ana 5", then=2)
    assert match.enter("roll 2 3", then=0.1).played == ["roll 2 3"]
    assert match.move("Bo", 5).played == ["roll 2 3"] * 2


def test_a_token_knocked_one_space_on_has_not_rolled_a_one():
    match = seated(LIVE, table=game(layout="junior")).see("die 1 4", then=2).see("lift Ana", then=1)
    match.see("die 1 1", then=1).see("tag Bo 1", "tag Ana 4", then=3).see("tag Bo 0", then=9)
    assert match.played == ["roll 4"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_base_that_is_pushed_aside_has_still_landed(order):
    match = seated(LIVE, "set position Ana 18\nset position Bo 15", shopping=True).throw(3, 4)
    match.move("Ana", 20, then=2).see(*("lift Ana", "tag Bo 20")[::order], then=4)
    assert match.played == ["roll 3 4 && stop"]


def test_a_stop_after_doubles_is_not_lost_to_the_space_that_the_next_roll_passes():
    match = seated(LIVE, NEAR_PARKING, shopping=True).throw(3, 3).move("Ana", 20, then=0).throw(5, 4)
    counted_out(match, "Ana", range(21, 29))
    assert (match.played, match.finding.kind) == ([], "held")
    assert match.move("Ana", 29).played[0] == "roll 3 3 && stop"


def test_a_pause_on_a_stop_is_no_stop_unless_the_next_roll_leads_on_from_it():
    match = seated(LIVE, NEAR_PARKING, shopping=True).throw(3, 3).move("Ana", 20, then=0).throw(5, 4)
    assert counted_out(match, "Ana", range(21, 31)).move("Ana", 31, then=9).played == []


def test_a_card_space_is_a_rival_though_the_base_was_never_seen_on_its_own():
    match = seated(LIVE, table=game(layout="junior"), bases=False).see("die 1 6", then=2)
    match.see("die 1 3", then=2).see("tag Ana 3", then=1.4).move("Ana", 6, then=9)
    assert (match.played, match.finding.kind) == ([], "rivals")


def test_an_idle_throw_before_doubles_is_not_a_last_try_in_jail():
    jailed = "set position Ana 10\nset jailed Ana yes\nset jail-tries Ana 2"
    match = seated(LIVE, jailed, shopping=True).throw(1, 6).throw(3, 3).move("Ana", 16, then=9)
    assert (match.played, match.finding.kind) == ([], "rivals")


def test_idle_doubles_that_moved_no_prisoner_give_way_to_the_try():
    match = seated(LIVE, "set position Ana 10\nset jailed Ana yes").throw(2, 2).throw(5, 2, then=6)
    assert match.played == ["roll 5 2"]


def test_a_space_counted_over_is_not_where_the_bus_stopped():
    match = seated(LIVE, **SPEED_DIE).throw(5, 5)
    counted_out(match, "Ana", (1, 2, 3)).throw(1, 4, then=0)
    assert counted_out(match, "Ana", (4, 5)).move("Ana", 6, then=4).played == []


def test_a_base_found_on_the_white_total_may_have_taken_the_bus():
    match = seated(LIVE, **SPEED_DIE).throw(2, 3).see("lift Ana", then=4).see("found Ana 5", then=9)
    assert (match.played, match.finding.kind) == ([], "which")


def test_a_tap_that_may_be_the_next_players_is_a_question():
    match = seated(LIVE, bases=False).throw(2, 4).throw(2, 3).see("tap 5", then=9)
    assert (match.played, match.finding.kind) == ([], "rivals")
    match = seated(LIVE, "set position Bo 20", bases=False).throw(2, 4).throw(2, 3)
    assert match.see("tap 5", then=9).played == ["roll 2 3"]


def test_a_tap_ends_a_throw_though_the_die_rolls_again():
    match = seated(LIVE, table=game(layout="junior"), bases=False).see("die 1 2", then=0.5)
    assert match.see("rolling 1", then=0.5).see("tap 2", "die 1 3", then=2).played == ["roll 2"]


def test_a_long_rest_is_a_rival_to_a_later_one():
    match = seated(LIVE, **SPEED_DIE).throw(2, 3).see("lift Ana").enter("pay Bo bank 1")
    assert match.see("tag Ana 5", then=6).move("Ana", 7, then=9).played == ["pay Bo bank 1"]


def test_a_die_played_with_soon_after_a_throw_does_not_change_it():
    match = seated(LIVE, bases=False).throw(2, 3, then=0.7).see("rolling 2", then=1).see("die 2 6", then=2)
    assert match.see("tap 5", then=1).played == ["roll 2 3"]


def test_a_double_tap_is_not_the_next_players():
    match = seated(LIVE, bases=False).throw(2, 3).see("tap 5").throw(1, 4, then=1).see("tap 5", then=9)
    assert (match.played, match.see("tap 5").played[1:]) == (["roll 2 3"], ["roll 1 4"])


def test_a_tap_that_overtakes_the_movers_is_kept():
    match = seated(LIVE, "set position Bo 10", bases=False).throw(2, 3).throw(4, 6)
    assert match.see("tap 20", then=1).see("tap 5", then=1).played == ["roll 2 3", "roll 4 6"]


@pytest.mark.parametrize(("mended", "played"), [((), ["roll 2 4"]), (("tap 5",), [])])
def test_a_tap_that_may_be_a_miscount_waits_to_be_mended(mended, played):
    match = seated(LIVE, "set position Bo 20", bases=False).throw(2, 4).throw(2, 3).see("tap 6", then=3)
    assert (match.played, match.see(*mended, then=5).played) == ([], played)


def test_a_card_that_leads_to_the_other_end_of_the_bus_does_not_choose_it():
    match = seated(LIVE, **SPEED_DIE).enter("roll 2 3 bus").move("Ana", 2).move("Ana", 5, then=9)
    assert match.played == ["roll 2 3 bus"]


def test_a_token_that_follows_its_card_does_not_put_a_roll_entered_by_hand_in_doubt():
    match = seated(LIVE, **SPEED_DIE).throw(3, 4).move("Ana", 7).enter("roll 3 4 mr").move("Ana", 8)
    assert match.outlook.offer is None


@pytest.mark.parametrize(("end", "played"), [(9, ["roll 2 2", "roll 2 3"]), (11, [])])
def test_a_space_counted_over_bears_out_doubles_only_if_the_next_throw_leads_on(end, played):
    match = counted_out(seated(LIVE, "set owner 9 Bo").throw(2, 2), "Ana", (1, 2)).throw(2, 3, then=0)
    counted_out(match, "Ana", range(3, end))
    assert match.move("Ana", end, then=9).played == played


def test_a_token_that_has_left_a_stop_for_the_other_end_has_not_stopped():
    match = seated(LIVE, "set position Ana 19", shopping=True).move("Ana", 20, then=9).move("Ana", 29, then=1)
    assert match.enter("roll 5 5", then=9).played == ["roll 5 5"]


def test_gathering_up_the_dice_displaces_no_throw():
    match = (
        seated(LIVE).throw(2, 3).see("rolling 1", "rolling 2", then=1).see("die 1 4", "turned 2 6", then=4)
    )
    assert [aside.why for aside in match.outlook.set_aside] == ["half-heard"]
    assert match.move("Ana", 5).played == ["roll 2 3"]


@pytest.mark.parametrize("devices", [LIVE, "dice"])
def test_passing_the_dice_on_is_no_throw(devices):
    match = seated(devices).see("rolling 1", "rolling 2", then=1).see("turned 1 4", "turned 2 6", then=9)
    assert (match.finding, match.outlook.set_aside) == (None, ())


@pytest.mark.parametrize("devices", [LIVE, "dice"])
def test_the_dice_may_be_thrown_one_at_a_time(devices):
    match = seated(devices).see("die 1 2", then=0.5).see("turned 2 6", then=1).see("rolling 2", then=0.5)
    assert match.see("die 2 3", then=1).move("Ana", 5).played == ["roll 2 3"]


def test_a_token_may_be_lifted_while_a_die_topples():
    match = seated(LIVE).throw(2, 1, then=0.2).see("rolling 2", then=0.2).see("lift Ana", then=0.3)
    assert match.see("die 2 3", then=1).see("tag Ana 5", then=2).played == ["roll 2 3"]


def test_a_die_thrown_again_is_no_half_of_the_next_throw():
    match = seated(LIVE).throw(6, 2).see("die 1 3", then=1).move("Ana", 5, then=1).see("die 2 5", then=9)
    assert (match.played, match.finding) == (["roll 3 2"], None)


def test_doubles_and_then_a_stop_are_a_rival_to_a_throw_that_stops_there():
    match = seated(LIVE, NEAR_PARKING, shopping=True, bases=False).throw(6, 1).throw(1, 1).see("tag Ana 17")
    match.move("Ana", 18, then=0.3).throw(6, 4, then=0).move("Ana", 20, then=9)
    assert (match.played, match.finding.kind) == ([], "rivals")


def test_a_try_in_jail_that_ends_after_its_roll_is_asked_for_has_not_waited():
    match = seated(LIVE, "set position Bo 10\nset jailed Bo yes").throw(1, 2).move("Ana", 3)
    assert match.throw(1, 3, then=0.3).enter("buy", then=6).played[2:] == ["roll 1 3"]


def test_a_prisoner_who_moves_by_a_last_try_has_paid():
    jailed = "set position Ana 10\nset jailed Ana yes\nset jail-tries Ana 2"
    match = seated(LIVE, jailed, shopping=True).throw(1, 3).move("Ana", 14, then=30)
    assert (match.played, match.shown.title) == ([], "Ana's piece has left jail")


def test_the_banker_has_ten_seconds_to_enter_a_fine_before_doubles_free_the_prisoner():
    def freed():
        return seated(LIVE, "set position Ana 10\nset jailed Ana yes").throw(5, 5).move("Ana", 20, then=6)

    assert freed().enter("pay-fine", then=1).played == ["pay-fine", "roll 5 5"]
    assert freed().wait(1).played == ["roll 5 5"]


def test_with_bases_alone_a_pause_on_go_is_no_landing():
    def paused():
        return seated("tokens", "set position Ana 35").move("Ana", 0, then=4.9)

    assert (paused().finding.kind, paused().wait(0.1).played) == ("held", ["roll 1 4"])
    assert paused().move("Ana", 4).played == ["roll 3 6"]
