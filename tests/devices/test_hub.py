"""The hub's thread, on real pyserial and real bleak."""

from contextlib import closing

import pytest

from companion.devices import hardware
from companion.devices.hub import Hub
from companion.devices.router import Router
from companion.replay import replay
from companion.storage import files
from companion.storage.pairings import Pairings, load_pairings, store_pairings
from firmware_bridge.encoders import GoDiceEncoder, PixelsEncoder
from tests.bridge import frames
from tests.bridge.fake_bluez import fake_bluez, godice, pixels
from tests.bridge.running import until
from tests.devices.gear import TAGS, Wired
from tests.playing import cash, game, play


@pytest.fixture(autouse=True)
def short_scans(monkeypatch):
    monkeypatch.setattr(hardware, "SCAN_SECONDS", 0.2)


def test_thrown_dice_are_paired_and_a_strangers_die_is_let_go():
    with fake_bluez() as bluez, closing(Hub(game())) as hub:
        first, second, stranger = (
            bluez.add(make(f"AA:00:00:00:00:0{n}")) for n, make in enumerate((pixels, godice, godice), 1)
        )
        hub.scan()
        until(lambda: hub.scan() or sum(d.transport == "ble" for d in hub.status.in_reach) == 3)
        assert first.connects == 0
        hub.begin("dice")
        until(lambda: sum(connection.works for connection in hub.status.connections) == 3)
        first.send(PixelsEncoder().rolling(), PixelsEncoder().rolled(2))
        until(lambda: hub.status.instruction.step == 1)
        second.send(GoDiceEncoder().rolling(), GoDiceEncoder().rolled(3))
        until(lambda: hub.status.instruction is None and not stranger.connected)
        assert [die.address for die in load_pairings("classic").dice] == [first.address, second.address]
        hub.blink(hub.status.connections[1].device.id)
        until(lambda: frames.GODICE_BLINK in second.written)
        assert hub.table.revision == 0
        hub.close()
        until(lambda: not first.connected)


def test_a_scan_says_when_there_is_no_adapter():
    with fake_bluez(adapter=False), closing(Hub(game())) as hub:
        hub.begin("dice")
        until(lambda: hub.status.scan_problem == "no-adapter" and not hub.status.scanning)


def test_a_chosen_reader_plays_and_its_report_replays(tmp_path):
    store_pairings("classic", Pairings(tags=TAGS))
    with Wired(tmp_path / "port", role="reader") as reader, closing(Hub(game("set owner 5 Bo"))) as hub:
        hub.tell(Router.try_out, reader.device)
        until(lambda: hub.status.playing == {"tokens"})
        hub.tell(Router.count_alone, True)
        until(lambda: hub.status.counts_alone)
        reader.put(5)
        until(lambda: cash(hub.table) == [1475, 1525])
        play(hub.table, "roll 1 2\nbuy\nundo")
        assert replay(hub.save_report(files.home())).state == hub.table.state
    assert load_pairings("classic").counts_alone
    assert load_pairings("classic").reader.identity == "WIRED1"
