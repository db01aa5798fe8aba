"""Pairing, links and recordings at the simulated table, on a virtual clock."""

import pytest

from companion.devices.referee.evidence import Evidence, Shares
from companion.devices.virtual.faults import Faults
from companion.devices.virtual.hardware import FULL_KIT, VirtualHardware
from companion.devices.words import problem_text
from companion.errors import SaveError
from companion.replay import replay
from companion.storage.pairings import Pairings, load_pairings, store_pairings
from firmware_bridge import Device
from firmware_bridge.problems import ADVICE
from firmware_bridge.readings import Hello, Lift, Link, Tag
from tests.devices.bench import FLAWLESS, Bench
from tests.devices.trial import Trial, run
from tests.playing import STORE, cash, game, new_setup, play, shop


def test_pairing_from_nothing_to_a_rent():
    bench = Bench(pairings=Pairings())
    hardware, router = bench.hardware, bench.router
    everything = [each.device for each in (*hardware.dice, *hardware.bases)]
    bench.put(0, 0).put(1, 1)
    router.begin("dice")
    router.try_out(*everything)
    assert bench.wait(2).throw(1).throw(2).status.instruction.step == 1
    assert bench.throw(2, 3).status.instruction is None
    assert [connection.role for connection in bench.status.connections] == ["die", "die"]
    router.begin("bases")
    router.try_out(*everything)
    assert bench.wait(2).status.instruction.step == 0, "connecting is no gesture"
    assert bench.put(0, None).put(0, 0).status.instruction.step == 1, "one base serves one player"
    bench.put(1, None).put(0, None)
    router.begin("board")
    for space in range(40):
        bench.put(0, (space + 7) % 40, then=0.2).put(0, space, then=0.8)
    assert (bench.status.instruction, bench.stored[-1]) == (None, hardware.pairings)
    assert bench.put(0, 0).table.revision == 1, "nothing was played meanwhile"
    assert cash(bench.throw(2, 3).put(0, 5).table) == [1475, 1525]


def test_a_walk_can_skip_go_back_and_meet_a_sticker_again():
    bench = Bench()
    bench.router.begin("board")
    bench.put(0, 0).put(0, 1).put(1, 2).put(0, 0)
    assert bench.status.instruction[1:] == (2, 40, 0)
    bench.put(0, 3).router.go_to(2)
    bench.put(0, 2).router.go_to(4)
    bench.router.end_flow()
    tags = bench.router.pairings.tags
    assert [tags.get(tag) for tag in bench.hardware.stickers[:5]] == [0, 1, 2, None, 4]


def test_a_base_that_falls_silent_over_a_stop_has_not_stopped():
    bench = Bench(shop("set position Ana 18")).throw(3, 3).put(0, 20, then=0.3)
    revision = bench.table.revision
    bench.hardware.bases[0].drop()
    bench.put(0, 24, then=4.1)
    assert (bench.table.revision, [connection.is_lost for connection in bench.status.connections]) == (
        revision,
        [0, 0, 1, 0],
    )
    assert bench.wait(12).table.state.players[0].position == 24


def test_a_base_that_falls_silent_late_in_a_pause_has_not_stopped_either():
    bench = Bench(shop("set position Ana 18")).throw(3, 3).put(0, 20, then=3.2)
    revision = bench.table.revision
    bench.hardware.bases[0].drop()
    assert bench.put(0, 24, then=2).table.revision == revision
    assert bench.wait(12).table.state.players[0].position == 24


def test_a_throw_while_one_die_is_away_is_a_question_not_the_earlier_throw():
    bench = Bench().throw(2, 3)
    bench.hardware.dice[1].use(False)
    bench.router.deliver(bench.hardware.dice[1].device.id, Link(up=False), bench.hardware.world.now)
    bench.throw(1, 4).put(0, 5)
    assert (cash(bench.table), bench.status.outlook.finding.kind) == ([1500, 1500], "doubt")


def test_dice_left_in_the_box_leave_the_bases_and_a_tap():
    pairings = VirtualHardware(game().state, 1, FLAWLESS).pairings
    absent = tuple(Device("ble", f"drawer-{n}", "pixels") for n in (1, 2))
    bench = Bench(pairings=Pairings(absent, pairings.bases, None, pairings.tags))
    assert cash(bench.put(0, 5, then=3).tap().table) == [1475, 1525]


@pytest.mark.parametrize("protocol", ["line", "rdm6300"])
def test_a_wired_reader_needs_no_pairing(protocol):
    bench = Bench(pairings=Pairings(tags={"AB": 5, "CD": 99}))
    bench.router.try_out(reader := Device("serial", "port", protocol))
    hello = [Hello("reader", "R1", "1.0")] if protocol == "line" else []
    for reading in (Link(up=True), *hello, Tag("CD"), Tag("EF"), Tag("AB"), Lift()):
        bench.router.deliver(reader.id, reading, 3)
    assert cash(bench.tap().table) == [1475, 1525]
    assert bench.stored[-1].reader.identity == ("R1" if hello else "")


def test_a_waiting_throw_that_is_dismissed_is_in_the_report():
    bench = Bench().throw(1, 2).put(0, 3).throw(2, 3)
    bench.router.dismiss(bench.status.outlook.waiting[0].throw)
    assert (bench.status.outlook.waiting, bench.router.recording.text().split()[-2:]) == ((), ["ignore", "2"])


def test_a_forgotten_die_plays_no_more():
    bench = Bench()
    bench.router.forget(bench.hardware.dice[0].device.id)
    assert (bench.status.playing, len(bench.stored[-1].dice)) == ({"tokens"}, 1)


def test_a_save_that_fails_is_shown_and_the_roll_is_left_to_the_players(monkeypatch):
    def full(action, revision):
        raise SaveError("The disk is full.")

    bench = Bench()
    with monkeypatch.context() as patch:
        patch.setattr(bench.table, "submit", full)
        assert bench.throw(2, 3).put(0, 5).status.fault == "The disk is full."
    assert (cash(bench.wait(9).table), bench.status.outlook.finding.kind) == ([1500, 1500], "which")


def test_a_recording_begins_with_what_may_be_redone(tmp_path):
    bench = Bench(game("set owner 5 Bo\nroll 2 3\npay Bo Ana 7\namend 3: pay Bo Ana 8\nundo 3"))
    play(bench.table, "redo 3\namend 2: roll 1 4")
    (record := tmp_path / "report.game").write_text(bench.router.recording.text(), encoding="utf-8")
    assert replay(record).state == bench.table.state


@pytest.mark.parametrize("layout", ["classic", STORE])
def test_a_troubled_game_replays_from_its_recording(layout, tmp_path):
    trial = Trial(new_setup(layout, "Ana, Bo, Cy"), 5, Faults().hurried().times(3)).play(80)
    trial.wait(10)
    (record := tmp_path / "report.game").write_text(trial.router.recording.text(), encoding="utf-8")
    assert trial.counts["taps"] > 0
    assert replay(record).history.steps == trial.table.history.steps


@pytest.mark.parametrize("layout", ["classic", STORE])
def test_the_simulated_table_plays_by_itself(layout):
    setup = new_setup(layout, "Ana, Bo, Cy, Di")
    flawless, faulty = run(setup, 150, FLAWLESS), run(setup, 200, Faults().hurried())
    assert flawless["hands-free"] == flawless["routine"] > 50
    assert (faulty["wrong payments"], faulty["taps"] < 12, faulty["early"] > 40) == (0, True, True)


def test_a_hurried_game_with_three_dice_replays_from_its_recording(tmp_path):
    setup = new_setup("classic", "Ana, Bo", "option speed-die on")
    trial = Trial(setup, 1, Faults().hurried(), FULL_KIT).play(60)
    (record := tmp_path / "report.game").write_text(text := trial.router.recording.text(), encoding="utf-8")
    assert ("die 3" in text, replay(record).state) == (True, trial.table.state)


def test_the_trial_catches_a_hasty_referee(monkeypatch):
    monkeypatch.setattr(Evidence, "shares", lambda seen, seat: Shares(seen.throws[:-1], seen.throws[-1:], []))
    counts = run(new_setup(STORE, "Ana, Bo, Cy, Di"), 200, Faults().hurried())
    assert counts["hands-free"] < 0.9 * counts["routine"]


def test_the_trial_counts_the_idle_throws_that_dice_alone_cannot_see():
    counts = run(new_setup("junior"), 60, FLAWLESS._replace(double_throw=0.5), ["dice"], counts_alone=True)
    assert counts["wrong payments"] >= counts["wrong payments mendable"] > 0


def test_a_base_follows_a_new_name_and_its_undo():
    bench = Bench()
    base = bench.router.pairings.base_of("Ana")
    play(bench.table, "set name Ana Anna")
    assert (bench.wait(2).stored[-1].base_of("Anna"), bench.stored[-1].base_of("Ana")) == (base, None)
    assert cash(bench.throw(2, 3).put(0, 5).table) == [1475, 1525]
    play(bench.table, "undo 2")
    assert bench.wait(1).stored[-1] == bench.hardware.pairings


def test_a_latecomer_is_given_a_base_and_undo_takes_it_out_of_play(tmp_path):
    bench = Bench()
    play(bench.table, "join Cy\nset turn Cy")
    bench.wait(1).router.begin("bases")
    bench.router.try_out(bench.hardware.base(2).device)
    assert bench.wait(2).status.instruction.step == 2
    assert bench.put(2, 0).status.instruction is None
    assert cash(bench.throw(2, 3).put(2, 5).table) == [1500, 1525, 1475]
    play(bench.table, "undo 3")
    assert [each.role for each in bench.put(2, 7).status.connections] == ["die", "die", "base", "base"]
    (record := tmp_path / "report.game").write_text(bench.router.recording.text(), encoding="utf-8")
    assert replay(record).state == bench.table.state


def test_a_game_with_one_die_pairs_one():
    bench = Bench(game(layout="junior"), Pairings())
    bench.router.begin("dice")
    bench.router.try_out(bench.hardware.dice[0].device)
    assert (bench.wait(2).throw(1).status.instruction, bench.status.playing) == (None, {"dice"})
    assert bench.throw(4).tap().table.state.players[0].position == 4


def test_pairings_are_kept_for_each_box():
    pairings = VirtualHardware(game().state, 1, FLAWLESS).pairings
    store_pairings("classic", pairings)
    store_pairings("target", Pairings(tags={"AB": 1}))
    assert (load_pairings("classic"), load_pairings("blackpink")) == (pairings, Pairings())
    assert load_pairings("classic").base_of("ANA") == pairings.bases["ana"]


def test_pairings_of_format_1_stay_readable(home):
    home.mkdir()
    device = '{"transport": "serial", "address": "COM3", "protocol": "pn532"}'
    (home / "pairings.json").write_text(
        f'{{"format": 1, "boxes": {{"x": {{"reader": {device}, "tags": {{"AB": 3}}}}}}}}'
    )
    assert load_pairings("x") == Pairings(reader=Device("serial", "COM3", "pn532"), tags={"AB": 3})


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"format": 99, "boxes": {}}',
        '{"format": 1, "boxes": {"x": {"reader": {"transport": "ble", "address": "", "protocol": "line"}}}}',
    ],
)
def test_a_bad_pairings_file_is_set_aside(home, text):
    home.mkdir()
    (home / "pairings.json").write_text(text)
    assert load_pairings("x") == Pairings()
    assert (home / "pairings.json.unreadable").read_text() == text


def test_every_problem_has_words_of_its_own():
    assert len({problem_text(code) for code in ADVICE}) == len(ADVICE)
