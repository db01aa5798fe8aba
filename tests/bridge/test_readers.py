from firmware_bridge import decoder_for
from firmware_bridge.problems import problem
from firmware_bridge.readings import Lift, Link, Tag
from tests.bridge.frames import PN_ACK, PN_AWAKE, PN_POLL, PN_TAG, PN_WAKE, RDM_TAG, UID, feed


def test_rdm6300_says_a_tag_once_and_silence_lifts_it():
    decoder = decoder_for("rdm6300")
    readings = []
    for repeat in range(20):
        readings += decoder.feed(RDM_TAG, repeat * 0.065) + decoder.tick(repeat * 0.065 + 0.06)
    assert readings == [Tag("62E3086CED")]
    assert [decoder.tick(now) for now in (1.5, 1.6, 1.7)] == [[], [Lift()], []]
    assert feed(decoder, RDM_TAG, b"\x02010203040501\x03", now=2) == [Tag("62E3086CED"), Tag("0102030405")]


def test_an_unplugged_reader_sees_no_tag():
    decoder = decoder_for("rdm6300")
    assert decoder.connected(0) + feed(decoder, RDM_TAG) == [Link(up=True), Tag("62E3086CED")]
    assert decoder.outgoing(0) == []
    assert decoder.dropped(0) == [Lift(), Link(up=False)]


def test_pn532_is_woken_then_polled():
    decoder = decoder_for("pn532")
    decoder.connected(0)
    assert [decoder.outgoing(now) for now in (0, 0.3, 0.5)] == [[PN_WAKE], [], [PN_WAKE]]
    assert feed(decoder, PN_ACK + PN_AWAKE, now=0.6) == [Link(up=True)]
    assert [decoder.outgoing(now) for now in (0.75, 0.8, 1)] == [[PN_POLL], [], [PN_POLL]]
    assert feed(decoder, PN_ACK, PN_TAG, PN_ACK, PN_TAG, now=1) == [Tag(UID)]
    assert feed(decoder, PN_ACK, now=1.6) + decoder.tick(1.6) == []
    assert feed(decoder, PN_ACK, now=1.8) + decoder.tick(1.8) == [Lift()]


def test_a_pn532_that_stops_answering_is_woken_again():
    decoder = decoder_for("pn532")
    decoder.connected(0)
    feed(decoder, PN_AWAKE)
    assert decoder.tick(3.1) == [Link(up=False), problem("silent")]
    assert decoder.outgoing(3.1) == [PN_WAKE]


def test_pn532_frames_that_hold_no_tag():
    no_tag, error = "00 00 FF 03 FD D5 4B 00 E0 00", "00 00 FF 01 FF 7F 81 00"
    short_uid = "00 00 FF 09 F7 D5 4B 01 01 00 44 00 07 04 8F 00"
    assert feed(decoder_for("pn532"), no_tag, error, short_uid, PN_POLL) == []
