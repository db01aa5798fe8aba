"""A table that does not wait for the banker, or for each other."""

import pytest

from companion.devices.showing.choices import offer_answers
from companion.devices.showing.wording import offer_text, waiting_text
from tests.devices.refereeing import LIVE, SPEED_DIE, Match, seated
from tests.playing import cash, game

JAILED = "set position Ana 10\nset jailed Ana yes"


def set_aside(match):
    return [(aside.throw.dice, aside.why) for aside in match.outlook.set_aside]


def test_a_throw_made_while_the_mover_counts_waits_its_turn():
    match = seated(LIVE, "set owner 9 Bo").throw(4, 5).see("lift Ana").throw(1, 3).see("tag Ana 4", then=2)
    assert (match.played, match.finding.kind) == ([], "rivals")
    (waiting,) = match.outlook.waiting
    assert waiting_text(match.table.state, waiting, 0)[0] == "Bo rolled 1 + 3"
    assert match.move("Ana", 9).move("Bo", 4).played == ["roll 4 5", "roll 1 3"]


def test_the_next_players_doubles_are_not_the_movers():
    match = seated(LIVE).throw(2, 4).see("lift Ana").throw(3, 3).see("tag Ana 6", then=2)
    assert (match.played, match.table.state.turn) == (["roll 2 4"], 1)


def test_a_base_put_back_on_its_own_space_claims_no_throw():
    match = seated(LIVE).throw(2, 4).move("Ana", 0).throw(2, 3)
    assert set_aside(match) == [((2, 4), "replaced")]
    assert match.move("Ana", 5, then=6).played == ["roll 2 3"]


def test_a_waiting_throw_counts_though_its_base_got_there_first_and_went_on():
    match = seated(LIVE).throw(1, 2).move("Ana", 3).throw(3, 4).move("Bo", 7).move("Bo", 24)
    assert (match.played, match.finding) == (["roll 1 2"], None)
    assert match.enter("buy", then=0.1).played == ["roll 1 2", "buy", "roll 3 4"]
    assert match.enter("card advance 24", then=9).finding is None


def test_an_idle_throw_during_a_question_costs_nothing():
    match = seated(LIVE).throw(1, 2).move("Ana", 3).throw(1, 3).enter("buy", then=30)
    assert match.throw(2, 3).move("Bo", 5).played == ["roll 1 2", "buy", "roll 2 3"]


def test_a_waiting_throw_that_moves_nobody_is_asked_about():
    match = seated(LIVE, "set position Bo 10\nset jailed Bo yes").throw(1, 2).move("Ana", 3).throw(1, 3)
    assert (match.enter("buy", then=60).played, match.finding.kind) == (["roll 1 2", "buy"], "early")
    assert [it.label for it in (match.shown.counts, *match.shown.answers)] == [
        "Use this roll",
        "Pay 50",
        "A different roll",
    ]
    assert match.move("Bo", 14).enter("pay-fine", then=9).played[2:] == ["pay-fine", "roll 1 3"]


@pytest.mark.parametrize("line", ["undo", "undo\nredo", "amend 3: roll 2 1"])
def test_a_correction_discards_waiting_throws_and_says_so(line):
    match = seated(LIVE).throw(1, 2).move("Ana", 3).throw(2, 3).enter(line, then=0.1)
    assert (match.outlook.waiting, set_aside(match)) == ((), [((2, 3), "changed")])


def test_a_waiting_throw_can_be_ignored():
    match = Match("dice").throw(1, 2).throw(2, 3).see("ignore 2").enter("buy", then=9)
    assert match.played == ["roll 1 2", "buy"]


def test_a_roll_entered_by_hand_leaves_the_next_throw_waiting():
    match = seated(LIVE).throw(2, 3).see("lift Ana").throw(2, 4).enter("roll 3 2")
    assert match.see("tag Ana 5").move("Bo", 6).played == ["roll 3 2", "roll 2 4"]


def test_a_throw_is_kept_though_the_next_begins_before_it_is_over():
    match = (
        seated("dice tokens").throw(2, 3, then=0.4).see("lift Ana", then=0.2).see("rolling 1", "rolling 2")
    )
    assert match.throw(2, 4).see("tag Ana 5").move("Bo", 6).played == ["roll 2 3", "roll 2 4"]


def test_a_base_that_catches_up_is_not_rolling():
    match = seated("tokens").enter("roll 1 1\ncard advance 39\nbuy").move("Ana", 2)
    assert (match.played[3:], match.finding.kind) == ([], "behind")
    assert match.move("Ana", 39).move("Ana", 2).played[3:] == ["roll 1 2"]


def test_with_dice_alone_the_last_early_throw_is_the_next_roll():
    match = Match("dice").throw(1, 2).throw(2, 3).throw(2, 4)
    assert set_aside(match)[0] == ((2, 3), "replaced")
    assert match.enter("buy", then=9).played[2:] == ["roll 2 4"]


def test_with_dice_alone_an_idle_throw_is_mended_in_one_tap():
    match = Match("dice").throw(2, 3).throw(2, 4)
    assert (match.played, match.amend().played) == (["roll 2 3", "roll 2 4"], ["roll 2 4"])
    assert Match("dice").throw(2, 3, then=6).throw(2, 4).outlook.offer is None


def test_a_pause_on_a_stop_is_waited_out_and_a_longer_one_is_amended():
    def passing():
        return seated(LIVE, "set position Ana 18", shopping=True).throw(3, 3)

    assert passing().move("Ana", 20, then=4.9).move("Ana", 24).played == ["roll 3 3 && continue"]
    match = passing().move("Ana", 20, then=5).move("Ana", 24)
    assert (match.played, match.amend().played) == (["roll 3 3 && stop"], ["roll 3 3 && continue"])


def test_a_token_that_stands_where_the_other_throw_leads_offers_that_throw():
    match = seated("dice tokens").throw(2, 4).throw(2, 3).move("Ana", 5).move("Ana", 6)
    assert offer_text(match.table.state, match.outlook.offer)[0] == ("Did Ana land on Oriental Avenue?")
    assert (match.amend().played, cash(match.table)) == (["roll 2 4"], [1494, 1506])


@pytest.mark.parametrize("second", [("die 1 6", "die 2 5"), ("rolling 1", "die 1 6")])
def test_a_second_throw_for_a_utilitys_rent_is_a_question(second):
    match = seated(LIVE, "set owner 12 Bo\nroll 3 4\ncard nearest utility").throw(2, 3, then=3)
    assert (match.see(*second, then=30).played, match.finding.kind) == ([], "rivals")


def test_a_try_in_jail_counts_once_the_next_player_moves():
    match = seated(LIVE, JAILED).throw(2, 3).throw(3, 3)
    assert match.move("Bo", 6).played == ["roll 2 3", "roll 3 3"]


def test_a_prisoner_who_had_paid_is_amended():
    match = seated("dice tokens", JAILED).throw(4, 6, then=5).move("Ana", 20)
    assert (match.played, match.amend().played) == (["roll 4 6"], ["pay-fine && roll 4 6"])


def test_a_die_thrown_again_alone_counts_where_the_token_agrees():
    match = seated(LIVE).throw(2, 6, then=3).see("rolling 2", then=1).see("die 2 3", then=1)
    assert match.move("Ana", 5, then=5).played == ["roll 2 3"]


def test_a_base_beside_the_board_shows_no_lift_so_its_place_picks_the_throw():
    match = seated(LIVE).see("lift Ana").throw(2, 3).throw(2, 4)
    assert match.see("tag Ana 5", then=5).played == ["roll 2 3"]


@pytest.mark.parametrize(
    ("space", "played"), [(9, ["roll 2 4 3"]), (4, ["roll 2 4 bus && move 4"]), (6, []), (5, [])]
)
def test_the_resting_place_gives_the_speed_die(space, played):
    assert seated(LIVE, **SPEED_DIE).throw(2, 4).move("Ana", space, then=6).played == played


def test_with_dice_alone_the_speed_die_takes_one_tap_and_the_next_throw_waits():
    match = Match("dice", **SPEED_DIE).throw(2, 3).throw(2, 4)
    assert [choice.label for choice in match.shown.answers[:5]] == ["1", "2", "3", "Bus", "Mr. Monopoly"]
    match.table.submit(match.shown.answers[0].action)
    assert match.wait(1).played == ["roll 2 3 1", "roll 2 4"]


@pytest.mark.parametrize("die", [1, 2])
def test_a_game_with_one_die_takes_either(die):
    match = seated(LIVE, table=game(layout="junior")).see(f"die {die} 4", then=2)
    assert match.move("Ana", 4).played == ["roll 4"]


def test_a_tap_made_during_a_question_waits_its_turn_and_a_miscounted_one_is_amended():
    match = Match("tokens").see("tap 3", then=9).see("tap 5", then=1).enter("buy", then=0.1)
    assert match.played == ["roll 1 2", "buy", "roll 1 4"]
    match.see("tap 6", then=1)
    assert [choice.label for choice in offer_answers(match.outlook.offer)] == ["No doubles", "3 + 3"]


def test_a_waiting_throw_passes_over_a_player_who_is_away():
    table = game("set owner 5 Bo\nset seats Ana, Cy, Bo\nset away Cy yes", players="Ana, Bo, Cy")
    match = seated(LIVE, table=table).throw(1, 2).move("Ana", 3).throw(2, 3).move("Cy", 30)
    assert ([each.seat for each in match.outlook.waiting], match.finding) == ([1], None)
    assert match.move("Bo", 5).enter("buy", then=1).table.state.players[1].position == 5


def test_a_die_that_never_lands_does_not_hold_up_a_try_in_jail():
    assert seated(LIVE, JAILED).throw(2, 3).see("rolling 1", then=5).played == ["roll 2 3"]


def test_a_stop_and_doubles_that_lead_where_going_on_does_are_a_question():
    match = seated(LIVE, "set position Ana 15", shopping=True).throw(6, 6).see("lift Ana").throw(2, 5)
    assert (match.see("tag Ana 20", then=2).move("Ana", 27, then=9).played, match.finding.kind) == (
        [],
        "which",
    )


def test_a_token_that_follows_its_card_at_once_has_still_landed():
    assert seated(LIVE).throw(3, 4).move("Ana", 7, then=1).move("Ana", 24).played == ["roll 3 4"]


def test_a_tap_that_no_roll_explains_does_not_hold_up_the_next():
    match = Match("tokens").see("tap 25", then=1).see("tap 5", then=1)
    assert (match.played, match.finding) == (["roll 1 4"], None)
