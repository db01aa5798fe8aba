import struct

import pytest

from firmware_bridge import decoder_for
from firmware_bridge.encoders import GoDiceEncoder, LineEncoder, PixelsEncoder
from firmware_bridge.problems import problem
from firmware_bridge.readings import Battery, Die, Hello, Link, Rest, Rolling, Unsure
from tests.bridge.frames import GODICE_BLINK, PIXELS_BLINK, PIXELS_IDENTITY, feed


@pytest.mark.parametrize(
    ("protocol", "frames", "readings"),
    [
        ("godice", ["52", "53 C1 02 FF"], [Rolling(), Die(1)]),
        ("godice", ["54 53 2D 00 28"], [Unsure("tilted", 6)]),
        ("godice", ["46 53 00 C0 00"], [Unsure("fake", 4)]),
        ("godice", ["4D 53 00 00 40"], [Rest(2)]),
        ("godice", ["42 61 74 55"], [Battery(85)]),
        ("godice", ["53 00 40 00", "53 00 00 C0"], [Die(3), Die(5)]),
        ("godice", ["43 68 61 72 01", "42 61 74 55"], [Battery(85, charging=True)]),
        ("godice", ["54 61 70", "44 54 61 70", "43 6F 6C 02", "42 61 74 C8", "53 C1 02", ""], []),
        ("godice", ["53 00 00 00"], []),
        ("godice", ["52", "53 7F 7F 00"], [Rolling(), Unsure("unreadable")]),
        ("godice", ["53 2D 00 28"], [Unsure("tilted", 6)]),
        ("godice", ["52", "52", "53 40 00 00", "53 40 00 00"], [Rolling(), Die(6)]),
        ("godice", ["52", "53 40 00 00"] * 2, [Rolling(), Die(6)] * 2),
        ("pixels", ["03 03 02", "03 01 05"], [Rolling(), Die(6)]),
        ("pixels", ["03 03 02", "03 05 05"], [Rolling(), Rest(6)]),
        ("pixels", ["22 55 02"], [Battery(85, charging=True)]),
        ("pixels", [PIXELS_IDENTITY], [Hello("die", "12345678", "2024-11-07"), Battery(85), Rest(4)]),
        ("pixels", ["03 02 01", "03 01 05"], [Rest(6)]),
        (
            "pixels",
            ["03 03 02", "03 03 04", "03 02 04", "03 01 00", "03 01 00"],
            [Rolling(), Die(1), Rest(1)],
        ),
        ("pixels", ["03 03 02", "03 04 02", "03 01 02"], [Rolling(), Unsure("tilted", 3), Rest(3)]),
        ("pixels", ["03 03 02", "03 01 13"], [Rolling(), Unsure("unreadable")]),
        ("pixels", ["1E", "03 01", "03 01 05 00", "22 FF 00", PIXELS_IDENTITY[:20], ""], []),
    ],
)
def test_frames(protocol, frames, readings):
    assert feed(decoder_for(protocol), *frames) == readings


def current_identity(die_type=2, leds=6, built=1751328000, roll_state=1):
    chunks = [
        struct.pack("<HI4H", 0x100, built, 1, 0x100, 0x100, 0x100),
        struct.pack("<I5B", 0xCAFE, 1, die_type, leds, 0, 0),
        bytes(31),
        b"Lucky".ljust(31, b"\0"),
        bytes(12),
        bytes([40, 2, roll_state, 1]),
    ]
    return b"\x02" + b"".join(bytes([len(chunk) + 1]) + chunk for chunk in chunks)


def test_an_identity_is_never_a_roll_even_in_mid_throw():
    assert feed(decoder_for("pixels"), "03 03 00", current_identity(), "03 01 04") == [
        Rolling(),
        Hello("die", "0000CAFE", "2025-07-01"),
        Battery(40, charging=True),
        Die(5),
    ]


@pytest.mark.parametrize(
    ("die_type", "leds", "built", "faces"),
    [
        (2, 6, 1704150000, [1, 5, 4, 3, 2, 6]),
        (0, 6, 1704150000, [1, 5, 4, 3, 2, 6]),
        (2, 6, 1704150001, [1, 2, 3, 4, 5, 6]),
        (8, 21, 1704150000, [1, 2, 3, 4, 5, 6]),
        (0, 21, 1704150000, [1, 2, 3, 4, 5, 6]),
    ],
)
def test_early_pixels_number_their_faces_differently(die_type, leds, built, faces):
    decoder = decoder_for("pixels")
    feed(decoder, current_identity(die_type, leds, built))
    assert [feed(decoder, "03 03 00", bytes([3, 1, i]))[-1] for i in range(6)] == [Die(f) for f in faces]


@pytest.mark.parametrize(("die_type", "leds"), [(9, 6), (7, 20), (0, 20)])
def test_other_pixels_never_roll(die_type, leds):
    frames = current_identity(die_type, leds), "03 03 00", "03 01 02"
    assert feed(decoder_for("pixels"), *frames) == [problem("wrong-die")]


@pytest.fixture(params=["pixels", "godice", "line"])
def pair(request):
    encoders = {"pixels": PixelsEncoder(), "godice": GoDiceEncoder(), "line": LineEncoder("D1", 7)}
    return encoders[request.param], decoder_for(request.param)


def test_simulated_dice_are_understood(pair):
    die, decoder = pair
    for face in range(1, 7):
        assert feed(decoder, die.rolling(), die.rolled(face)) == [Rolling(), Die(face)]
        assert feed(decoder, die.rolling(), die.tilted(face)) == [Rolling(), Unsure("tilted", face)]
        assert feed(decoder, die.set_down(7 - face)) == [Rest(7 - face)]
    assert feed(decoder, die.battery(31)) == [Battery(31)]


def test_frames_that_only_one_make_has():
    die = PixelsEncoder()
    assert feed(decoder_for("pixels"), die.handling(), die.identity(0x12345678, 4, 85)) == feed(
        decoder_for("pixels"), PIXELS_IDENTITY
    )
    assert GoDiceEncoder().fake_roll(4) == bytes.fromhex("46 53 00 C0 00")


def test_a_link_lost_in_mid_throw_is_one_question_and_no_roll(pair):
    die, decoder = pair
    decoder.connected(0)
    feed(decoder, die.rolling())
    assert decoder.dropped(1) == [Unsure("link-lost"), Link(up=False)]
    assert decoder.connected(2) + feed(decoder, die.rolled(4)) == [Link(up=True), Rest(4)]
    assert feed(decoder, die.rolling(), die.rolled(4)) == [Rolling(), Die(4)]
    assert decoder.dropped(3) == [Link(up=False)]


@pytest.mark.parametrize(
    ("protocol", "greeting", "battery", "blink"),
    [("godice", [b"\x03"], b"\x03", GODICE_BLINK), ("pixels", [b"\x21", b"\x01"], b"\x21", PIXELS_BLINK)],
)
def test_requests(protocol, greeting, battery, blink):
    decoder = decoder_for(protocol)
    decoder.blink()  # too early: it must not be kept for later
    decoder.connected(0)
    assert decoder.outgoing(0) == greeting
    decoder.blink()
    decoder.blink()
    decoder.ask_battery()
    assert decoder.outgoing(1) == [blink, battery]
    assert decoder.outgoing(59) == []
    assert decoder.outgoing(60) == [battery]
