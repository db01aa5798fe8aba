import pytest

from companion.devices.showing import choices
from companion.devices.showing.wording import finding_text
from companion.model.actions import Roll, Set
from tests.devices.refereeing import Match
from tests.playing import cash

JAILED = "set position Ana 10\nset jailed Ana yes"
UTILITY_CARD = "set owner 12 Bo\nroll 3 4\ncard nearest utility"


def labels(match):
    return choices.labels(match.finding.moves)


@pytest.mark.parametrize(("apart", "played"), [(3, ["roll 2 3"]), (3.001, [])])
def test_the_dice_must_rest_within_three_seconds(apart, played):
    assert Match("dice").see("die 1 2", then=apart).see("die 2 3", then=10).played == played


def test_a_throw_ends_after_one_quiet_second_and_takes_the_later_face():
    match = Match("dice").see("die 1 2", then=2.9).see("die 2 6", then=0.999).see("die 2 3", then=0.999)
    assert match.played == []
    assert match.wait(0.001).played == ["roll 2 3"]


def test_a_die_that_still_tumbles_holds_up_the_throw():
    match = Match("dice").throw(2, 6, then=0.5).see("rolling 2", then=2)
    assert match.played == []
    assert match.see("die 2 3", then=1).played == ["roll 2 3"]


def test_a_fiddled_face_does_not_join_the_next_throw():
    match = Match("dice").see("die 1 6", then=1).see("rolling 1", "rolling 2", then=0.5)
    assert match.see("die 2 3", then=2).see("die 1 2", then=1).played == ["roll 2 3"]


def test_a_repeated_face_is_harmless_and_a_turned_die_is_a_question():
    assert Match("dice").see("die 1 2", "turned 1 2", "die 2 3", then=1).played == ["roll 2 3"]
    match = Match("dice").throw(2, 3, then=0.5).see("turned 1 6", then=9)
    assert (match.played, match.finding.kind) == ([], "doubt")


def test_a_throw_waits_for_the_token_to_rest():
    match = Match().throw(2, 3)
    assert match.shown.spoken == ["Ana rolled 2 + 3", "Move 5, to", "Reading Railroad", "Rent 25 to Bo"]
    assert match.move("Ana", 5, then=1.499).played == []
    assert match.wait(0.001).played == ["roll 2 3"]
    assert (cash(match.table), match.finding) == ([1475, 1525], None)


def test_a_token_may_arrive_before_the_throw_is_over():
    assert Match().throw(2, 3, then=0).move("Ana", 5).played == ["roll 2 3"]


def test_only_the_players_own_token_counts():
    assert Match().throw(2, 3).move("Bo", 5).played == []


def test_a_throw_outlives_a_payment_but_not_a_correction_of_its_player():
    assert Match().throw(2, 3).enter("pay Bo bank 1\nset position Bo 2").move("Ana", 5).played[2:] == [
        "roll 2 3"
    ]
    assert Match().throw(2, 3).enter("set position Ana 1").move("Ana", 6).played == ["set position Ana 1"]


def test_a_wrong_place_is_a_question_with_both_moves():
    match = Match().throw(2, 3).move("Ana", 6)
    assert (match.played, match.shown.marks, match.finding.rests) == ([], {5}, 6)
    assert [move.action for move in match.finding.moves] == [Roll(2, 3), Roll(1, 5), Roll(3, 3)]
    assert labels(match) == ["2 + 3", "No doubles", "3 + 3"]
    assert match.move("Ana", 5).played == ["roll 2 3"]


def test_a_misplaced_token_can_be_accepted_without_a_payment():
    match = Match().move("Bo", 24)
    assert finding_text(match.table.state, match.finding) == (
        "Bo should be on GO",
        "The piece is on Illinois Avenue.",
    )
    assert [move.action for move in match.finding.moves] == [Set("position", 24, 1)]


def test_following_a_card_early_is_not_straying():
    match = Match().throw(3, 4).move("Ana", 7).move("Ana", 24)
    assert match.finding is None
    assert match.enter("card advance 24\nbuy", then=9).finding is None


@pytest.mark.parametrize("why", ["tilted", "lost", "weak"])
@pytest.mark.parametrize("devices", ["dice", "dice tokens"])
def test_a_die_in_doubt_is_never_guessed(why, devices):
    match = Match(devices).see("die 1 2", f"unsure 2 {why}", then=2)
    assert labels(match) == ["1 + 2", "2 + 2", "2 + 3", "2 + 4", "2 + 5", "2 + 6"]
    assert match.move("Ana", 5, then=30).played == []
    assert devices == "dice" or labels(match) == ["2 + 3"]


def test_gathering_up_the_dice_does_not_spoil_a_throw():
    match = Match().throw(2, 3).see("unsure 1 weak", "unsure 2 weak", then=2)
    assert match.move("Ana", 5).played == ["roll 2 3"]


def test_a_doubt_replaces_an_earlier_throw():
    assert Match().throw(2, 3).see("die 1 1", "unsure 2 lost", then=2).move("Ana", 5).played == []


@pytest.mark.parametrize(
    ("why", "die", "played"), [("tilted", 2, ["roll 2 3"]), ("tilted", 1, []), ("lost", 2, [])]
)
def test_only_a_tilted_die_may_be_thrown_again_alone(why, die, played):
    match = Match("dice").see("die 1 2", f"unsure 2 {why}", then=8)
    assert match.see(f"rolling {die}", then=1).see(f"die {die} 3", then=5).played == played


def test_two_tokens_share_a_space():
    match = Match(lines="set position Bo 5").see("tag Bo 5").throw(2, 3).move("Bo", 6).move("Ana", 5)
    assert (match.played, match.finding) == (["roll 2 3"], None)
    assert match.throw(2, 3).move("Bo", 10).played == ["roll 2 3", "roll 2 3"]


@pytest.mark.parametrize("devices", ["dice tokens", "tokens"])
def test_a_base_left_through_an_undo_plays_nothing(devices):
    match = Match(devices).throw(2, 3).move("Ana", 5).enter("undo", then=30)
    assert match.move("Ana", 5, then=30).played == []
    assert (match.finding.kind, match.finding.rests) == ("which", 5)
    assert len(match.enter("redo", then=30).played) == 1
    assert cash(match.table) == [1475, 1525]


@pytest.mark.parametrize("devices", ["dice", "dice tokens"])
@pytest.mark.parametrize("moment", range(4))
def test_a_roll_entered_by_hand_counts_once(devices, moment):
    match = Match(devices, "set owner 6 Ana").wait(1)
    events = [
        lambda: match.see("die 1 3", then=0.3),
        lambda: match.see("die 2 3", then=0.5),
        lambda: match.wait(1),
    ]
    events.insert(moment, lambda: match.enter("roll 3 3", then=0.2))
    for event in events:
        event()
    assert match.move("Ana", 6, then=20).played == ["roll 3 3"]


def test_a_roll_entered_just_after_the_referee_played_it_is_taken_back():
    match = Match().throw(2, 4).move("Ana", 6, then=2).enter("roll 4 2", then=0.1)
    assert (match.played, match.finding.kind) == (["roll 2 4"], "twice")
    assert match.wait(7).finding is None
    assert match.enter("roll 4 2", then=1).played == ["roll 2 4", "roll 4 2"]


def test_the_same_roll_twice_by_hand_or_by_dice_counts_twice():
    assert Match("dice").enter("roll 2 3", then=0.5).enter("roll 2 3", then=5).played == ["roll 2 3"] * 2
    assert Match("dice").throw(2, 3).throw(2, 3).played == ["roll 2 3"] * 2


def test_a_throw_that_moves_nobody_counts_once_the_dice_have_lain_still():
    match = Match(lines=JAILED).throw(2, 3, then=4.9)
    assert (match.played, match.wait(0.1).played) == ([], ["roll 2 3"])
    match = Match(lines=UTILITY_CARD).throw(2, 3, then=5)
    assert cash(match.table) == [1450, 1550]


def test_leaving_jail_waits_for_the_token():
    assert Match(lines=JAILED).throw(2, 2, then=20).played == []
    assert Match(lines=JAILED).throw(2, 2).move("Ana", 14, then=9).played == ["roll 2 2"]


def test_the_last_try_waits_for_the_token_unless_the_fine_is_a_debt():
    match = Match(lines=f"{JAILED}\nset jail-tries Ana 2").throw(2, 3)
    assert match.played == []
    assert match.move("Ana", 15, then=9).played == ["roll 2 3"]
    match = Match(lines=f"{JAILED}\nset jail-tries Ana 2\nset cash Ana 0").throw(2, 3, then=5)
    assert (match.played, match.table.state.pending.amount) == (["roll 2 3"], 50)


def test_third_doubles_lead_only_to_jail():
    match = Match(lines="set owner 6 Ana\nset owner 12 Ana\nroll 3 3\nroll 3 3").throw(1, 1)
    assert match.move("Ana", 14).played == []
    assert match.move("Ana", 10).table.state.players[0].jailed


@pytest.mark.parametrize("space", [30, 10])
def test_go_to_jail_is_reached_either_way(space):
    assert Match(lines="set position Ana 25").throw(2, 3).move("Ana", space).played == ["roll 2 3"]


@pytest.mark.parametrize(
    ("space", "played"),
    [(20, ["roll 3 4 && stop"]), (25, ["roll 3 4 && continue"]), (31, ["roll 3 4 && continue"]), (24, [])],
)
def test_the_resting_place_answers_stop_or_go_on_through_deal_dash(space, played):
    assert (
        Match(lines="set position Ana 18", shopping=True).throw(3, 4).move("Ana", space, then=5).played
        == played
    )


def test_a_token_answers_the_stop_after_a_typed_roll_but_not_again_after_undo():
    match = Match(lines="set position Ana 18", shopping=True).enter("roll 3 3").move("Ana", 20, then=5)
    assert match.played == ["roll 3 3", "stop"]
    assert match.enter("undo", then=20).played == ["roll 3 3"]
    assert match.enter("undo", then=20).throw(3, 3, then=20).played == []


@pytest.mark.parametrize("typed", [False, True])
def test_a_dash_right_round_the_board_waits_for_the_token_to_stir(typed):
    alone = "".join(f"set circles-at {space} none\n" for space in (3, 11, 21, 31))
    match = Match(lines=f"{alone}set circles-at 34 x2\nset position Ana 34", shopping=True).move("Ana", 34)
    match.enter("roll 4 6", then=9) if typed else match.throw(4, 6, then=9)
    assert "continue" not in " ".join(match.played)
    assert match.move("Ana", 34).played[-1].endswith("continue")


def test_dice_alone_leave_the_stop_to_the_player():
    assert Match("dice", "set position Ana 18", shopping=True).throw(3, 4, then=20).played == ["roll 3 4"]


@pytest.mark.parametrize(
    ("shopping", "space", "played", "asked"),
    [
        (False, 5, ["roll 1 4"], None),
        (False, 12, ["roll 6 6"], None),
        (False, 6, [], ["No doubles", "3 + 3", "No roll"]),
        (False, 13, [], ["No roll"]),
        (True, 9, ["roll 3 6"], None),
        (True, 7, [], ["1 + 6", "Without a 1", "No roll"]),
        (True, 6, [], ["1 + 5", "2 + 4", "3 + 3", "No roll"]),
    ],
)
def test_bases_alone_ask_only_what_they_cannot_know(shopping, space, played, asked):
    match = Match("tokens", shopping=shopping).move("Ana", space)
    assert match.played == played
    assert (match.finding and labels(match)) == asked


def test_bases_alone_wait_longer_and_trust_only_a_move_seen_in_its_turn():
    assert Match("tokens").move("Ana", 3, then=2).move("Ana", 5).played == ["roll 1 4"]
    assert Match("tokens").see("found Ana 5", then=20).played == []
    assert Match("tokens", JAILED).move("Ana", 14).played == []
    match = Match("tokens").move("Bo", 9).move("Ana", 5, then=20)
    assert (match.played, labels(match)) == (["roll 1 4"], ["A total of 9", "No roll"])


def test_a_tap_on_the_shared_reader_is_for_whoever_rolls():
    match = Match().throw(2, 3).see("tap 5", then=0.5).see("tap 5", then=3)
    assert match.finding is None
    assert match.throw(2, 3, then=9).played == ["roll 2 3"]
    assert match.see("tap 5").played == ["roll 2 3"] * 2


def test_a_second_tap_alone_does_not_move_the_next_player():
    match = Match("tokens").see("tap 5", then=0.5).see("tap 5", then=20)
    assert (match.played, match.finding.kind) == (["roll 1 4"], "which")
    assert match.see("tap 9").played == ["roll 1 4", "roll 3 6"]


@pytest.mark.parametrize("lines", ["", "set owner 12 Bo\nland Ana 12"])
@pytest.mark.parametrize("devices", ["dice", "tokens", "dice tokens"])
def test_nothing_is_played_or_asked_while_the_app_is_only_the_bank(devices, lines):
    match = Match(devices, lines, header=["mode bank"]).throw(2, 3).move("Ana", 5, then=20)
    assert (match.played, match.finding) == ([], None)
