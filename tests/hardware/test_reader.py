import pytest
from hypothesis import given
from hypothesis import strategies as st

A, B = "04E141124C2880", "04E141124C2881"


@pytest.fixture
def look(code, chip, reader):
    reader.restart()

    def look(*uids, fault=None):
        chip.stickers = [code.sticker.Sticker(uid, fault) for uid in uids]
        return code.tags.read_tag(reader)

    return look


@given(st.sampled_from([4, 7, 10]).flatmap(lambda size: st.binary(min_size=size, max_size=size)))
def test_every_size_of_id_is_read_whole(look, uid):
    assert look(uid.hex()) == uid.hex().upper()


def test_the_same_sticker_is_read_at_every_look(code, reader, look):
    look(A)
    assert [code.tags.read_tag(reader) for _ in range(3)] == [A] * 3


@pytest.mark.parametrize("other", [B, "04AABBCCDDEEFF", "DEADBEEF"])
def test_two_stickers_at_once_are_never_taken_for_one(look, other):
    assert look(A, other) is None


@pytest.mark.parametrize("fault", ["bcc", "crc", "parity", "short", "long", "mute", "endless"])
def test_a_bad_answer_is_no_tag_and_spoils_nothing(look, fault):
    assert look(A, fault=fault) is None
    assert look(A) == A


@pytest.mark.parametrize("uids", [(), (A,), (A, B)])
def test_the_field_is_on_only_during_a_look(chip, look, uids):
    look(*uids)
    assert chip.asleep
    assert not chip.field_on
    assert 5 <= chip.field_ms <= 12  # The guide's battery estimate rests on this.


@pytest.mark.parametrize("version", [0x91, 0x88, 0x12, 0xB2])
def test_clones_are_accepted(chip, look, version):
    chip.version = version
    assert look(A) == A


@pytest.mark.parametrize("fault", ["latched", "stalled", "unplugged"])
def test_a_dead_chip_is_not_taken_for_an_empty_field(code, chip, look, fault):
    chip.fault = fault
    with pytest.raises(code.mfrc522.ReaderFault):
        look(A)
