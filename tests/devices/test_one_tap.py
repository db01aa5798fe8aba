"""Two witnesses, or one tap."""

import pytest
from msgspec.structs import replace

from companion.replay import replay
from companion.storage.pairings import Pairings
from firmware_bridge.readings import Link
from tests.devices.bench import Bench
from tests.devices.refereeing import SPEED_DIE, Match, seated
from tests.playing import cash, game

READER = "dice tokens reader"
UNPAID, RENT_PAID = [1500, 1500], [1475, 1525]


def labels(match):
    return [choice.label for choice in match.shown.answers]


@pytest.mark.parametrize("devices", ["dice confirm", "tokens confirm", "dice tokens confirm"])
def test_a_roll_is_shown_with_its_cost_and_counts_only_with_a_tap(devices):
    match = Match(devices).throw(2, 3).move("Ana", 5, then=60)
    ((place, _colour),) = match.shown.places
    assert (match.played, place.place, place.outcome) == ([], "Reading Railroad", "Rent 25 to Bo")
    assert (cash(match.tap().wait(60).table), match.finding) == (RENT_PAID, None)


@pytest.mark.parametrize("devices", ["dice confirm", "tokens confirm"])
def test_an_answer_counts_the_roll_too(devices):
    match = Match(devices).throw(1, 2).move("Ana", 3)
    assert labels(match) == ["Buy for 60", "Auction it", "A different roll"]
    assert match.tap("then-buy").played == ["roll 1 2 && buy"]


def test_a_stop_is_answered_with_its_roll_and_never_by_one_device():
    match = Match("dice confirm", "set position Ana 18", shopping=True).throw(3, 4)
    assert match.tap("then-stop").played == ["roll 3 4 && stop"]
    match = Match("tokens confirm", "set position Ana 18", shopping=True).enter("roll 3 3")
    assert match.move("Ana", 20, then=60).played == ["roll 3 3"]


def test_a_newer_throw_or_resting_place_replaces_what_is_shown():
    match = Match("dice confirm").throw(1, 3).throw(2, 3).tap()
    assert (match.played, match.finding, match.outlook.offer) == (["roll 2 3"], None, None)
    assert Match("tokens confirm").move("Ana", 3).move("Ana", 5).tap().played == ["roll 1 4"]
    match = Match("tokens confirm").see("tap 3", then=1).see("tap 5", then=1).tap()
    assert (match.played, match.finding) == (["roll 1 4"], None)


def test_the_throw_before_is_one_tap_too_and_leaves_the_next_players():
    match = Match("dice confirm").throw(2, 3).throw(2, 4)
    assert match.tap("earlier").tap().played == ["roll 2 3", "roll 2 4"]
    match = Match("tokens confirm").see("tap 5", then=1).see("tap 9", then=1)
    assert match.tap("earlier").tap().played == ["roll 1 4", "roll 3 6"]


@pytest.mark.parametrize("left_out", [{"bases": {}}, {"dice": ()}])
def test_one_kind_of_device_pays_nothing_unless_the_table_switches_that_on(left_out, tmp_path):
    pairings = replace(Bench().hardware.pairings, **left_out)
    bench = Bench(pairings=pairings).throw(2, 3).put(0, 5, then=20)
    (record := tmp_path / "report.game").write_text(bench.router.recording.text(), encoding="utf-8")
    assert (cash(bench.table), cash(replay(record)), Pairings().counts_alone) == (UNPAID, UNPAID, False)
    bench.router.count_alone(True)
    assert (cash(bench.wait(1).table), bench.stored[-1].counts_alone) == (RENT_PAID, True)


def drop(bench, *devices):
    for each in devices:
        each.use(False)
        bench.router.deliver(each.device.id, Link(up=False), bench.hardware.world.now)
    return bench


@pytest.mark.parametrize("lost", [lambda h: h.bases[:1], lambda h: h.dice[:1], lambda h: h.dice])
def test_a_device_that_drops_out_leaves_one_tap(lost):
    bench = Bench()
    assert cash(drop(bench, *lost(bench.hardware)).throw(2, 3).put(0, 5, then=20).table) == UNPAID
    assert cash(bench.tap().table) == RENT_PAID


def test_a_prisoner_whose_base_is_lost_is_not_fined_by_the_dice_alone():
    bench = Bench(game("set position Ana 10\nset jailed Ana yes\nset jail-tries Ana 2\nset cash Ana 0"))
    revision = bench.table.revision
    assert drop(bench, bench.hardware.bases[0]).throw(2, 3).wait(20).table.revision == revision


def test_a_silent_reader_does_not_keep_a_prisoner_in_jail():
    bench = Bench(game("set jailed Ana yes"), kit=("dice", "reader"))
    assert bench.throw(2, 3).wait(20).table.state.turn == 0
    assert bench.tap().table.state.turn == 1


@pytest.mark.parametrize("kit", [("dice", "bases"), ("dice", "reader")])
def test_only_a_base_can_witness_the_roll_for_a_utilitys_rent(kit):
    bench = Bench(game("set owner 12 Bo\nroll 3 4\ncard nearest utility"), kit=kit).throw(2, 3).wait(20)
    if "reader" in kit:
        assert cash(bench.table) == UNPAID
        bench.tap()
    assert cash(bench.table) == [1450, 1550]


def test_a_readers_tap_that_a_later_throw_brings_a_rival_to_is_a_question():
    match = seated(READER, "set position Bo 2", bases=False).throw(2, 3).throw(1, 2).see("tap 5", then=9)
    assert (match.played, match.finding.kind) == ([], "whose")
    match = seated(READER, "set position Bo 20", bases=False).throw(2, 3).throw(1, 2).see("tap 5", then=9)
    assert (match.played, match.finding.kind) == ([], "ready")


def test_a_miscounted_tap_does_not_choose_among_throws():
    match = seated(READER, "set position Bo 20", bases=False).throw(2, 3).throw(2, 4).see("tap 6", then=9)
    assert (match.played, match.finding.kind) == ([], "ready")
    assert seated(READER, "", bases=False).throw(2, 3).see("tap 5", then=9).played == ["roll 2 3"]


def test_a_readers_tap_is_a_question_if_one_that_nothing_explains_came_first():
    match = seated(READER, bases=False).throw(2, 3).see("tap 9", then=1).see("tap 5", then=9)
    assert (match.played, match.finding.kind) == ([], "whose")


def test_a_stop_that_is_about_to_count_may_be_counted_at_once():
    match = seated("dice tokens", "set position Ana 18", shopping=True).enter("roll 3 3").move("Ana", 20)
    assert (match.shown.counts.label, match.tap().played) == ("Use this roll", ["roll 3 3", "stop"])


def test_a_readers_tap_may_be_the_last_players():
    match = seated(READER, bases=False).enter("roll 2 3", then=3).throw(1, 4).see("tap 5", then=9)
    assert (match.played, match.finding.kind) == (["roll 2 3"], "whose")


def test_of_two_throws_alike_a_reader_leaves_the_later_for_the_next_player():
    match = seated(READER, "set position Bo 20", bases=False).throw(2, 3).throw(2, 3).see("tap 5", then=3)
    assert match.see("tap 25", then=3).played == ["roll 2 3"] * 2


@pytest.mark.parametrize(("third", "space"), [((), 7), (("die 3 2",), 28)])
def test_a_readers_tap_does_not_both_choose_an_end_and_bear_it_out(third, space):
    match = seated(READER, bases=False, **SPEED_DIE).see(*third).throw(2, 2 if third else 3)
    assert (match.see(f"tap {space}", then=20).played, len(match.tap().played)) == ([], 1)


def test_the_words_of_older_reports_choose_nothing(tmp_path):
    (record := tmp_path / "report.game").write_text(
        "layout classic\nplayers Ana, Bo\nat 0 using dice early patient\nat 1 die 1 1\nat 1 die 2 3\n"
    )
    assert cash(replay(record)) == [1300, 1500]


def test_a_roll_entered_by_its_total_is_the_throw_that_shows_it():
    match = Match("dice confirm").throw(2, 3).throw(2, 4).enter("roll total 5")
    assert match.tap().played == ["roll total 5", "roll 2 4"]
    match = seated("dice tokens").throw(2, 3).move("Ana", 5, then=2).enter("roll total 5", then=0.1)
    assert (match.played, match.finding.kind) == (["roll 2 3"], "twice")
