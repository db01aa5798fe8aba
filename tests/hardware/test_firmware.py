"""The real files under real MicroPython, heard by the app's own transport and decoder."""

import asyncio
import subprocess

import pytest

from firmware_bridge import Bridge, Device, decoder_for
from firmware_bridge.readings import Battery, Hello, Lift, Problem, Tag
from tests.hardware.base_rig import FIRMWARE, BaseRig
from tests.rigs import program

A, B = "04E141124C2880", "04E141124C2881"
UART = "6e40000{}-b5a3-f393-e0a9-e50e24dcca9e".format
SELF_TEST = "import selftest; selftest.run()"


def decoded(data):
    return decoder_for("line").feed(data, 0)


def moves(readings):
    return [reading for reading in readings if isinstance(reading, Tag | Lift)]


def problems(readings):
    return [reading.code for reading in readings if isinstance(reading, Problem)]


def notified(base):
    return [bytes.fromhex(data) for uuid, data in base.seen("notified") if uuid == UART(3)]


def greet(base, decoder):
    """Connects as the app does, and returns what the decoder makes of this connection's pieces."""
    start, readings = len(notified(base)), decoder.connected(0)
    base.connect()
    for frame in decoder.outgoing(0):
        base.order("write", frame.hex())

    def hear():
        nonlocal start
        for piece in notified(base)[start:]:
            start += 1
            readings.extend(decoder.feed(piece, 0))
        return readings

    base.wait_until(lambda: Battery(68) in hear())
    return hear


@pytest.mark.parametrize("source", sorted(FIRMWARE.glob("*.py")), ids=lambda path: path.name)
def test_it_compiles(source, tmp_path):
    subprocess.run([program("mpy-cross"), "-o", tmp_path / "out.mpy", source], check=True)
    assert (tmp_path / "out.mpy").read_bytes().startswith(b"M")


def test_tags_faults_and_blinks_cross_the_real_serial_transport():
    readings = []

    async def play(base):
        async def until(condition):
            await asyncio.to_thread(base.wait_until, condition)

        device = Device("serial", base.port, "line")
        async with Bridge(lambda _, reading: readings.append(reading)) as bridge:
            await bridge.connect(device)
            await until(lambda: Battery(68) in readings)
            base.place(A)
            await until(lambda: Tag(A) in readings)
            base.lift()
            await until(lambda: Lift() in readings)

            base.order("fault", "unplugged")
            await until(lambda: "reader-fault" in problems(readings))
            base.place(B)
            base.order("fault", None)
            await until(lambda: Tag(B) in readings)

            await until(lambda: base.seen("lit").count(True) == 6)
            bridge.blink(device.id)
            await until(lambda: base.seen("lit").count(True) > 6)

    with BaseRig() as base:
        asyncio.run(play(base))
    assert Hello("base", "A1B2C3", "1.0") in readings
    assert moves(readings) == [Tag(A), Lift(), Tag(B)]


def test_bluetooth_carries_small_pieces_and_repeats_the_tag_after_a_reconnect():
    decoder = decoder_for("line")
    with BaseRig(stickers=[A]) as base:
        assert moves(greet(base, decoder)()) == [Tag(A)]
        base.disconnect()
        decoder.dropped(0)
        base.place(B)
        base.wait_until(lambda: Tag(B) in decoded(base.console()))
        assert moves(greet(base, decoder)()) == [Tag(B)]
    assert max(map(len, notified(base))) == 20
    assert base.seen("advertising") == [["Banker-A1B2C3", UART(1)]] * 2
    assert base.seen("registered") == [[[UART(2), True, False], [UART(3), False, True]]]


def test_a_congested_radio_tears_no_line():
    with BaseRig() as base:
        hear = greet(base, decoder_for("line"))
        base.order("congested", 9)
        base.place(A)
        base.wait_until(lambda: Tag(A) in hear())
        lines = b"".join(notified(base)).splitlines(keepends=True)
        assert any(f"tag {A}*".encode() in line for line in lines)
        assert b"".join(lines) in base.console()


def test_the_stand_in_for_aioble_stops_a_long_notification():
    start = "import ble_link; ble_link._PIECE = 21; import main"
    with BaseRig(start=start) as base, pytest.raises(AssertionError, match="notification of 21 bytes"):
        greet(base, decoder_for("line"))


def test_an_error_restarts_it_and_the_app_hears_it_again():
    with BaseRig(stickers=[A]) as base:
        decoder = decoder_for("line")
        greet(base, decoder)
        base.order("radio_fails", True)
        base.disconnect()
        assert len(base.seen("reset")) == 1
        assert Hello("base", "A1B2C3", "1.0") in greet(base, decoder)()


def test_it_naps_until_it_is_moved_with_charge_to_spare():
    def nap_thrice():
        naps = len(base.seen("deepsleep"))
        base.wait_until(lambda: len(base.seen("deepsleep")) >= naps + 3)
        assert len(base.seen("registered")) == 1, "a nap leaves the radio off"

    with BaseRig(stickers=[A], SLEEP_ALONE_MS=1500, NAP_MS=20) as base:
        nap_thrice()
        assert problems(decoded(base.console())) == ["asleep"]
        base.order("millivolts", 3300)
        base.place(B)
        nap_thrice()
        base.order("millivolts", 3900)
        base.wait_until(lambda: Tag(B) in decoded(base.console()))
    assert base.seen("deepsleep")[0] == {"reader_asleep": True, "held": ["Reader RST", "Reader SDA"]}


def test_a_tap_reader_needs_no_radio_or_cell():
    with BaseRig(KIND="reader", SLEEP_ALONE_MS=0) as base:
        base.wait_until(lambda: Hello("reader", "A1B2C3", "1.0") in decoded(base.console()))
        base.place(A)
        base.wait_until(lambda: Tag(A) in decoded(base.console()))
        assert b"battery" not in base.console()
    assert {kind for kind, _ in base.events} == {"lit"}


def self_test(**bench):
    with BaseRig(start=SELF_TEST, **bench) as base:
        base.wait_until(lambda: base.console().endswith((b"came on\n", b"FAILED\n")))
        return base.console().decode()


def test_the_self_test_prints_what_the_guide_shows():
    assert self_test(stickers=[A]) in (FIRMWARE.parent / "README.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("bench", "part"),
    [
        ({"fault": "unplugged"}, "reader"),
        ({"stickers": [A, B]}, "sticker"),
        ({"stickers": [A], "millivolts": 0}, "cell"),
    ],
)
def test_the_self_test_names_the_part_that_fails(bench, part):
    said = self_test(**bench)
    assert f"FAIL {part}:" in said
    assert said.count("FAIL ") == 1
    assert said.endswith("FAILED\n")
