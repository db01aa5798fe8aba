"""A third electronic die stands in for the Speed Die."""

import pytest

from companion.devices.showing.choices import offer_answers
from companion.errors import BadInput
from companion.storage.pairings import Pairings
from tests.devices.bench import Bench
from tests.devices.refereeing import LIVE, SPEED_DIE, Match, seated
from tests.playing import game


def thrown(first, second, third, devices=LIVE, **setup):
    return seated(devices, **SPEED_DIE | setup).see(f"die 3 {third}").throw(first, second)


@pytest.mark.parametrize(
    ("third", "space", "played"),
    [
        (1, 6, "roll 2 3 1"),
        (3, 8, "roll 2 3 3"),
        (4, 3, "roll 2 3 bus && move 3"),
        (4, 5, "roll 2 3 bus && move 5"),
        (5, 5, "roll 2 3 mr"),
        (6, 5, "roll 2 3 mr"),
    ],
)
def test_no_face_takes_a_tap(third, space, played):
    assert thrown(2, 3, third).move("Ana", space, then=5).played == [played]


def test_three_alike_lead_wherever_the_token_stays():
    match = thrown(2, 2, 2)
    assert (match.shown.dice, match.shown.caption) == ((2, 2, 2), "Move to any space")
    assert match.move("Ana", 20, then=4).move("Ana", 31, then=5).played == ["roll 2 2 2 && move to 31"]


def test_a_token_that_belies_it_is_a_question():
    match = thrown(2, 3, 1).move("Ana", 8, then=9)
    assert (match.played, match.finding.kind) == ([], "misplaced")


@pytest.mark.parametrize("heard", ["unsure 3 tilted", "unsure 3 lost", "rolling 3"])
def test_when_it_is_in_doubt_the_token_tells(heard):
    assert seated(LIVE, **SPEED_DIE).see(heard).throw(2, 3).move("Ana", 7, then=9).played == ["roll 2 3 2"]


def test_a_face_from_before_the_throw_is_not_part_of_it():
    match = seated(LIVE, **SPEED_DIE).see("die 3 4", then=4).throw(2, 3).move("Ana", 5, then=9)
    assert (match.played, match.finding.kind) == ([], "which")


def test_a_second_reading_that_no_token_can_settle_is_a_question():
    match = thrown(2, 3, 4).see("die 3 5", then=1).move("Ana", 5, then=9)
    assert (match.played, match.finding.kind) == ([], "rivals")


def test_it_keeps_its_face_while_a_tilted_white_die_is_thrown_again():
    match = seated("dice", **SPEED_DIE).see("die 3 1", "die 1 2", "unsure 2 tilted", then=8)
    assert match.see("die 2 3", then=2).played == ["roll 2 3 1"]


def test_it_is_ignored_until_the_player_has_passed_go():
    match = thrown(2, 3, 4, lines="")
    assert (match.shown.dice, match.move("Ana", 5).played) == ((2, 3), ["roll 2 3"])


def test_three_dice_alone_leave_only_the_bus_to_ask():
    assert thrown(2, 3, 5, "dice").played == ["roll 2 3 mr"]
    assert thrown(2, 3, 4, "dice").played == ["roll 2 3 bus"]


def test_a_game_without_it_has_no_third_die():
    with pytest.raises(BadInput, match="die 1 or die 2"):
        Match(LIVE).see("die 3 4")


def test_it_is_paired_apart_from_the_white_dice_and_used_only_in_its_game():
    bench = Bench(game(SPEED_DIE["lines"], header=SPEED_DIE["header"]), Pairings())
    router, dice = bench.router, [die.device for die in bench.hardware.dice]
    router.begin("dice")
    router.try_out(*dice)
    bench.wait(2).throw(1, 2)
    router.begin("third-die")
    router.try_out(*dice)
    assert bench.wait(2).throw(1, 2).status.instruction, "a white die cannot be the third"
    pairings = bench.throw(1, 2, 3).wait(5).stored[-1]
    assert (pairings.dice, pairings.third_die) == (tuple(dice[:2]), dice[2])
    assert bench.throw(2, 4, 3).tap().table.state.players[0].position == 9
    assert len(Bench(pairings=pairings).status.connections) == 2
    router.begin("dice")
    bench.hardware.dice.reverse()
    assert bench.wait(2).throw(1, 2, 3).stored[-1].third_die == dice[2], "pairing the others again keeps it"
    router.forget(dice[2].id)
    assert (bench.stored[-1].third_die, bench.status.playing) == (None, {"dice"})


def test_its_second_reading_may_come_just_after_the_token_is_lifted():
    match = (
        thrown(2, 3, 5)
        .see("rolling 3", then=0.3)
        .see("lift Ana", then=0.3)
        .see("die 3 4", then=1)
        .see("tag Ana 5", then=9)
    )
    assert (match.played, match.finding.kind) == ([], "rivals")


@pytest.mark.parametrize("heard", [("turned 3 5",), ("die 3 5", "turned 3 4")])
def test_a_face_that_was_only_set_down_does_not_count(heard):
    match = seated(LIVE, **SPEED_DIE).see(*heard).throw(2, 3).move("Ana", 5, then=9)
    assert (match.played, match.finding.kind) == ([], "which")


def test_picking_it_up_afterwards_changes_nothing():
    assert thrown(2, 3, 5).see("turned 3 4").move("Ana", 5, then=5).played == ["roll 2 3 mr"]
    assert thrown(2, 3, 1, "dice").see("turned 3 4").outlook.offer is None


def test_playing_with_it_holds_up_no_throw():
    match = seated("dice", **SPEED_DIE | {"lines": ""}).see("rolling 3").throw(2, 3, then=3)
    assert match.played == ["roll 2 3"]


def test_it_may_land_after_the_others():
    assert seated("dice", **SPEED_DIE).throw(2, 3).see("die 3 1", then=1).played == ["roll 2 3 1"]
    match = seated(LIVE, **SPEED_DIE).throw(2, 3).see("die 3 5", then=1)
    assert (match.shown.dice, match.move("Ana", 5, then=5).played) == ((2, 3, "mr"), ["roll 2 3 mr"])


def test_its_number_counts_in_whose_tap_it_may_be():
    both = "set lapped Ana yes\nset lapped Bo yes"
    match = thrown(2, 3, 3, lines=both, bases=False).see("die 3 1").throw(1, 4).see("tap 6", then=9)
    assert (match.played, match.finding.kind) == ([], "rivals")


def test_two_ways_into_jail_are_told_apart():
    match = thrown(1, 1, 1).move("Ana", 20, then=6).move("Ana", 10)
    assert [choice.label for choice in offer_answers(match.outlook.offer)] == [
        "1 + 1 + 1, Jail",
        "1 + 1 + 1, Go To Jail",
    ]


def test_a_whole_lap_by_three_alike_is_not_taken_for_the_card_that_follows():
    match = (
        thrown(1, 1, 1, lines="set lapped Ana yes\nset position Ana 2").move("Ana", 2).move("Ana", 0, then=9)
    )
    assert (match.played, match.finding.kind) == ([], "which")


def test_the_next_players_fiddling_does_not_wipe_its_second_reading():
    match = thrown(2, 3, 4).see("die 3 5", then=1).move("Ana", 5, then=0.5).see("die 1 6", then=9)
    assert (match.played, match.finding.kind) == ([], "rivals")


def test_it_may_land_late_and_then_topple():
    match = seated(LIVE, **SPEED_DIE).throw(2, 3).see("die 3 5", then=0.3).see("rolling 3", then=1)
    assert match.see("die 3 4", then=1).move("Ana", 5, then=6).played == ["roll 2 3 bus && move 5"]


def test_a_token_that_catches_up_has_not_gone_round_with_mr_monopoly():
    owned = "".join(
        f"set owner {space} Ana\n" for space in range(40) if game().state.layout.spaces[space].is_deed
    )
    match = seated(LIVE, **SPEED_DIE | {"lines": f"{owned}set owner 6 Bo\nset lapped Ana yes"})
    match.enter("roll 2 2 mr", then=3).see("die 3 5").throw(1, 3).move("Ana", 6, then=9)
    assert match.played == ["roll 2 2 mr"]


def test_a_token_on_a_card_leaves_the_total_to_be_told():
    """The card may send it to a utility, whose rent goes by the total."""
    setup = SPEED_DIE | {"lines": "set lapped Ana yes\nset position Ana 27"}
    match = seated("tokens", **setup).move("Ana", 36, then=9)
    totals = {move.outcome.state.thrown for move in match.finding.moves if move.rolls}
    assert match.played == [] and {3, 9} <= totals
    assert [choice.label for choice in match.shown.answers[:2]] == ["1 + 1 + 1, Chance", "No doubles"]


def test_an_idle_throw_waits_for_the_second_die_of_the_throw_that_the_token_followed():
    match = (
        seated(LIVE, bases=False, **SPEED_DIE).throw(2, 4).see("rolling 1", "rolling 2", "die 1 2", then=1)
    )
    assert match.move("Ana", 9, then=2).played == []
    assert (match.wait(9).played, match.finding.kind) == ([], "doubt")
