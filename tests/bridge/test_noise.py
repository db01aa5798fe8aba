"""Random, cut and corrupted bytes: no crash, no growth, and the next good frame is found."""

import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware_bridge import decoder_for
from firmware_bridge.encoders import LineEncoder
from firmware_bridge.readings import Die, Rest, Rolling, Tag, Unsure
from tests.bridge.frames import PIXELS_IDENTITY, PN_ACK, PN_AWAKE, PN_TAG, RDM_TAG, UID, feed, h

_device = LineEncoder("B1", 1)
SAMPLES = {
    "godice": [h(f) for f in ("52", "53C102FF", "54532D0028", "465300C000", "4D53000040", "42617455")],
    "pixels": [h("030302"), h("030105"), h("030402"), h("030505"), h("225502"), PIXELS_IDENTITY],
    "line": [
        _device.say(message)
        for message in (
            "hello die 1",
            "tag 01020304",
            "rolling",
            "rest 2",
            "rolled 3",
            "fault reader",
            "sleep",
        )
    ],
    "rdm6300": [b"\x02010203040501\x03"],
    "pn532": [PN_ACK, PN_AWAKE, h("0000FF0CF4D54B010100040804 01020304 C400"), h("0000FFFF01D54B")],
}
GOOD = {
    "godice": ([h("52"), h("53004000")], Die(3)),
    "pixels": ([PIXELS_IDENTITY, h("030300"), h("030102")], Die(3)),
    "line": ([LineEncoder("B1", 2).tag(UID)], Tag(UID)),
    "rdm6300": ([RDM_TAG], Tag("62E3086CED")),
    "pn532": ([PN_TAG], Tag(UID)),
}
STREAMS = ["line", "rdm6300", "pn532"]


@st.composite
def damaged(draw, protocol):
    frame = draw(st.sampled_from(SAMPLES[protocol]))
    at = draw(st.integers(0, len(frame) - 1))
    noise = draw(st.binary(max_size=40))
    flipped = frame[:at] + bytes([frame[at] ^ draw(st.integers(1, 255))]) + frame[at + 1 :]
    return draw(st.sampled_from([frame, noise, frame[:at], frame[at:], flipped, frame[:at] + noise]))


@pytest.mark.parametrize("protocol", SAMPLES)
@given(data=st.data())
def test_the_next_good_frame_is_found(protocol, data):
    decoder = decoder_for(protocol)
    decoder.connected(0)
    feed(decoder, *data.draw(st.lists(damaged(protocol), max_size=8)))
    frames, reading = GOOD[protocol]
    assert feed(decoder, *frames)[-1:] == [reading]


@pytest.mark.parametrize("protocol", STREAMS)
@given(data=st.data())
def test_where_a_stream_is_split_makes_no_difference(protocol, data):
    stream = b"".join(data.draw(st.lists(damaged(protocol), max_size=6)) + GOOD[protocol][0])
    size = data.draw(st.integers(1, 20))
    pieces = [stream[at : at + size] for at in range(0, len(stream), size)]
    assert feed(decoder_for(protocol), *pieces) == feed(decoder_for(protocol), stream)


@pytest.mark.parametrize("protocol", STREAMS)
def test_a_flipped_bit_never_makes_another_tag(protocol):
    (frame,), tag = GOOD[protocol]
    for bit in range(len(frame) * 8):
        flipped = (int.from_bytes(frame) ^ 1 << bit).to_bytes(len(frame))
        assert feed(decoder_for(protocol), flipped) in ([], [tag])


@pytest.mark.parametrize("protocol", ["godice", "pixels", "line"])
@given(data=st.data())
def test_every_throw_ends_and_every_face_exists(protocol, data):
    decoder = decoder_for(protocol)
    readings = decoder.connected(0) + feed(decoder, *data.draw(st.lists(damaged(protocol), max_size=8)))
    moves = [r for r in readings + decoder.dropped(1) if isinstance(r, Rolling | Die | Unsure | Rest)]
    for move, following in zip(moves, [*moves[1:], None], strict=False):
        if move == Rolling():
            assert isinstance(following, Die | Unsure | Rest)
        else:
            assert move.face in (1, 2, 3, 4, 5, 6) or (isinstance(move, Unsure) and move.face is None)


@pytest.mark.parametrize("protocol", SAMPLES)
def test_memory_is_bounded(protocol):
    decoder, chance = decoder_for(protocol), random.Random(1)
    for turn in range(2000):
        sample = chance.choice(SAMPLES[protocol])
        feed(decoder, LineEncoder(f"B{turn}", turn).lift(), chance.randbytes(50), sample, sample[:-3] * 5)
        decoder.blink()
    feed(decoder, SAMPLES[protocol][0][:4], *[b"A" * 1000] * 200)
    assert len(pickle.dumps(decoder)) < 1500
