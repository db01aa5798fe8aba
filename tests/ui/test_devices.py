"""From a device's bytes to the screen of the running app."""

from pathlib import Path
from time import monotonic

import pytest

from companion.cli import main
from companion.devices import hardware
from companion.replay import replay
from companion.storage.pairings import Pairings, load_pairings, store_pairings
from firmware_bridge import Device
from firmware_bridge.encoders import GoDiceEncoder, PixelsEncoder
from tests.bridge.fake_bluez import fake_bluez, godice, pixels
from tests.devices.gear import STICKERS, TAGS, Wired, Wireless
from tests.hardware.base_rig import BaseRig
from tests.playing import cash, game
from tests.ui.driver import Banker
from tests.ui.referee_scenes import seeing
from tests.ui.scenes import CHECKOUT, stage, store

RENT_PAID = [1475, 1525]


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """Shorter waits for what tests/devices times exactly."""
    monkeypatch.setattr(hardware, "SCAN_SECONDS", 0.1)
    monkeypatch.setattr("companion.devices.referee.no_throw.REST_ALONE", 1.5)
    monkeypatch.setattr("companion.devices.watching.CONNECTING", 0)
    monkeypatch.setattr("companion.devices.pairing.CONNECTING", 0)
    monkeypatch.setattr("companion.devices.pairing.HOLD", 0.05)


def seated(**pairings):
    store_pairings("classic", Pairings(**pairings))
    return Banker(game("set owner 5 Bo\nset owner 6 Bo"))


def wait_to_see(banker, words):
    banker.wait_until(lambda: banker.sees(words))


def wait_for_rent(banker):
    banker.wait_until(lambda: cash(banker.app.table) == RENT_PAID)
    assert banker.sees("Bo, roll the dice") or banker.sees("Bo, roll and move")


def test_a_wired_base_pays_rent_through_an_unplugging(tmp_path):
    with Wired(tmp_path / "port") as base, seated(bases={"ana": base.device}, tags=TAGS) as banker:
        wait_to_see(banker, "Ana 80%")
        base.unplug()
        wait_to_see(banker, "Disconnected: Ana's base")
        base.plug_in()
        banker.wait_until(lambda: not banker.sees("Disconnected"))
        base.put(5)
        wait_to_see(banker, "Tap to use it")
        assert cash(banker.app.table) == [1500, 1500]
        banker.tap("move-0")
        wait_for_rent(banker)
        banker.tap("undo")
        wait_to_see(banker, "Is this Ana's roll?")
        assert cash(banker.app.table) == [1500, 1500]


def test_bluetooth_dice_and_a_base_pay_rent_through_a_lost_link():
    with fake_bluez() as bluez:
        one, two = bluez.add(pixels("AA:00:00:00:00:01")), bluez.add(godice("AA:00:00:00:00:02"))
        dice = (Device("ble", one.address, "pixels"), Device("ble", two.address, "godice"))
        base, first, second = Wireless(bluez, "AA:00:00:00:00:03"), PixelsEncoder(), GoDiceEncoder()
        two.answer = lambda frame: [second.battery(9)]
        with seated(dice=dice, bases={"ana": base.device}, tags=TAGS) as banker:
            banker.wait_until(lambda: banker.sees("9%") and banker.sees("Ana 80%") and one.written)
            two.send(second.rolling())
            two.leave()
            one.send(first.rolling(), first.rolled(6))
            wait_to_see(banker, "One die could not be read")
            assert banker.sees("Disconnected: Die 2")
            two.come_back()
            banker.wait_until(lambda: not banker.sees("Disconnected"))
            one.send(first.rolling(), first.rolled(2))
            two.send(second.rolling(), second.rolled(3))
            wait_to_see(banker, "Rent 25 to Bo")
            base.put(6)
            wait_to_see(banker, "Ana should be on Reading Railroad")
            assert banker.taps == 0
            assert banker.sees("The piece is right: land on Oriental Avenue")
            base.put(5)
            wait_for_rent(banker)


def test_a_tag_on_the_firmwares_reader_pays_rent():
    with BaseRig(stickers=[STICKERS[0]]) as base:
        device = Device("serial", base.port, "line", identity="A1B2C3")
        with seated(bases={"ana": device}, tags=TAGS) as banker:
            banker.wait_until(lambda: any(t.startswith("Ana ") and t.endswith("%") for t in banker.texts()))
            banker.tap("menu", "devices", "count-alone")
            wait_to_see(banker, "Rolls are played automatically")
            banker.tap("back")
            base.place(STICKERS[5])
            wait_for_rent(banker)


def test_setting_up_a_wired_base_on_the_page_then_one_tap_for_doubles(tmp_path, monkeypatch, home):
    with fake_bluez(adapter=False), Wired(tmp_path / "port") as base, seated() as banker:
        monkeypatch.setattr(hardware, "list_ports", lambda: [base.device])
        banker.tap("menu", "devices", "teach-board")
        assert banker.said == "Pair a base or a reader first."
        banker.tap("scan")
        banker.wait_until(lambda: banker.sees("No Bluetooth adapter") and banker.sees("Wired"))
        banker.tap(f"use-line-{base.device.id}")
        wait_to_see(banker, "Connected, not yet paired")
        banker.tap("teach-bases")
        wait_to_see(banker, "Lift Ana's piece")
        base.put(39)
        wait_to_see(banker, "Lift Bo's piece")
        banker.tap("lesson-skip")
        wait_to_see(banker, "Ana's base")
        banker.tap("teach-board")
        for space in range(7):
            wait_to_see(banker, f"Space {space + 1} of 40")
            base.put(space)
        wait_to_see(banker, "Space 8 of 40")
        base.put(None)
        banker.tap("lesson-end")
        wait_to_see(banker, "7 of 40 stickers scanned")
        banker.tap("back")
        base.put(6)
        wait_to_see(banker, "No doubles")
        banker.tap("move-0")
        assert cash(banker.app.table) == [1494, 1506]
        banker.tap("menu", "devices", "report")
        (report,) = Path(home, "exports").iterdir()
        assert (report.name in banker.said, replay(report).state) == (True, banker.state)
        banker.tap(f"forget-{base.device.id}")
        wait_to_see(banker, "Nothing is paired")
    assert (load_pairings("classic").bases, len(load_pairings("classic").tags)) == ({}, 7)


def test_the_demo_plays_by_itself_and_stores_nothing(monkeypatch, home):
    def run_app(table, prepare, **window):
        monkeypatch.setattr("companion.devices.hub.monotonic", lambda: 20 * monotonic())
        monkeypatch.setattr("companion.devices.hub.TICK", 0.005)
        begun = table.revision
        with Banker(table, prepare) as banker:
            banker.wait_until(lambda: table.revision > begun)
            assert banker.sees("Simulated")
            banker.tap("menu", "devices", "forget-ble:simulated-die-1")
            wait_to_see(banker, "1 of 2 paired")
            banker.tap("teach-dice")
            banker.wait_until(lambda: banker.texts().count("2 of 2 paired") == 1)
        return 0

    monkeypatch.setattr("companion.ui.launch.run_app", run_app)
    assert main(["demo", "--seed", "1", "--faults", "0"]) == 0
    assert not home.exists()
    assert main(["demo", "--faults", "-1"]) == 2


def test_the_hands_free_screen_shows_and_says_the_move_in_the_pads_place(monkeypatch):
    with Banker(game("set owner 5 Bo")) as banker:
        said = []
        monkeypatch.setattr(banker.app, "speak", lambda *sentences: said.extend(sentences))
        seeing("tag Ana 0; 1; die 1 2; die 2 3; 2")(banker)
        assert all(
            map(
                banker.sees, ("Ana, move your piece", "Ana rolled 2 + 3", "Reading Railroad", "Rent 25 to Bo")
            )
        )
        assert "total-5" not in banker.targets()
        seeing("lift Ana; 1; die 1 1; die 2 3; 2")(banker)
        assert banker.sees("It counts when Ana has moved")
        assert said == [
            *("Ana rolled 2 + 3", "Move 5, to", "Reading Railroad", "Rent 25 to Bo"),
            *("Bo rolled 1 + 3", "Kept for their next roll"),
        ]
        banker.tap("ignore-2")
        seeing("0")(banker)
        assert banker.sees("1 + 3 does not count")
        banker.tap("another-roll")
        assert "total-5" in banker.targets()
        banker.tap("close", "move-0")
        assert cash(banker.app.table) == RENT_PAID


def test_with_dice_alone_a_purchase_is_one_tap():
    with Banker(game()) as banker:
        seeing("1; die 1 1; die 2 2; 9", "dice confirm")(banker)
        assert (banker.state.players[0].position, banker.sees("Baltic Avenue")) == (0, True)
        banker.tap("then-buy")
        assert (cash(banker.app.table), banker.state.turn) == ([1440, 1500], 1)


def test_an_amendment_is_one_tap_even_over_a_checkout():
    with stage("hands-free-offer") as banker:
        assert banker.sees("Did Ana land on")
        banker.tap("amend-0")
        assert banker.state.players[0].position == 24


def test_a_call_that_a_waiting_throw_overtakes_is_still_shown():
    with Banker(game("roll 1 2")) as banker:
        seeing("1; die 1 2; die 2 3; 2", "dice")(banker)
        assert banker.sees("Bo rolled 2 + 3")
        banker.tap("buy")
        seeing("0")(banker)
        assert (banker.state.players[1].position, banker.sees("Before that: Ana")) == (5, True)


def test_a_throw_that_waits_is_told_over_a_checkout():
    with Banker(store(CHECKOUT)) as banker:
        seeing("1; die 1 1; die 2 3; 2")(banker)
        assert banker.sees("Kept for their next roll")
