"""The simulator against published frames, driven by raw register writes and not by our driver."""

import pytest

UID = "04E141124C2880"
SET_UP = {0x2A: 0x80, 0x2B: 0xA9, 0x2C: 0x03, 0x2D: 0xE8, 0x15: 0x40, 0x14: 0x83}


class Bus:
    def __init__(self, chip, clock):
        self.chip, self.clock = chip, clock

    def transfer(self, *data):
        answer = bytearray(len(data))
        self.chip.select_pin(0)
        self.chip.write_readinto(bytes(data), answer)
        self.chip.select_pin(1)
        return bytes(answer[1:])

    def read(self, register, count=1):
        return self.transfer(*[0x80 | register << 1] * count, 0)

    def set_up(self, registers=SET_UP, pause=5):
        self.clock.sleep_ms(50)
        for register, value in registers.items():
            self.transfer(register << 1, value)
        self.clock.sleep_ms(pause)

    def ask(self, frame, framing=0):
        self.transfer(0x01 << 1, 0x00)
        self.transfer(0x04 << 1, 0x7F)
        self.transfer(0x0A << 1, 0x80)
        self.transfer(0x09 << 1, *bytes.fromhex(frame))
        self.transfer(0x01 << 1, 0x0C)
        self.transfer(0x0D << 1, 0x80 | framing)
        assert not self.read(0x04)[0] & 0x21, "an answer takes time"
        self.clock.sleep_ms(26)
        return self.read(0x09, self.read(0x0A)[0]).hex(" ").upper()


@pytest.fixture
def bus(code, chip, clock):
    chip.stickers = [code.sticker.Sticker(UID)]
    return Bus(chip, clock)


def test_a_sticker_is_selected_in_two_levels_and_halted(bus):
    bus.set_up()
    assert bus.ask("26", 7) == "44 00"
    assert bus.ask("93 20") == "88 04 E1 41 2C"
    assert bus.ask("93 70 88 04 E1 41 2C A8 9C") == "04 DA 17"
    assert bus.ask("95 20") == "12 4C 28 80 F6"
    assert bus.ask("95 70 12 4C 28 80 F6 96 79") == "00 FE 51"
    assert bus.ask("50 00 57 CD") == ""
    assert bus.ask("26", 7) == ""
    assert bus.ask("52", 7) == "44 00"


@pytest.mark.parametrize(
    ("registers", "pause", "framing"),
    [({**SET_UP, 0x14: 0x80}, 5, 7), ({**SET_UP, 0x15: 0}, 5, 7), (SET_UP, 1, 7), (SET_UP, 5, 0)],
    ids=["no field", "wrong modulation", "too soon", "eight bits"],
)
def test_a_careless_driver_gets_only_a_timeout(bus, registers, pause, framing):
    bus.set_up(registers, pause)
    assert bus.ask("52", framing) == ""
    assert bus.read(0x04)[0] & 0x21 == 0x01


def test_a_select_with_a_wrong_crc_is_ignored(bus):
    bus.set_up()
    bus.ask("52", 7)
    assert bus.ask("93 70 88 04 E1 41 2C A8 9D") == ""


def test_a_collision_is_located_and_can_be_resolved(code, chip, bus):
    chip.stickers.append(code.sticker.Sticker("04E541124C2880"))
    bus.set_up()
    bus.ask("52", 7)
    bus.ask("93 20")
    assert bus.read(0x06)[0] == 0x08
    assert bus.read(0x0E)[0] & 0x3F == 19
    assert bus.ask("93 43 88 04 05", 0x33) == "E0 41 28"
    assert bus.read(0x06)[0] == 0


def test_the_fifo_overflows_at_64_bytes(bus):
    bus.set_up()
    bus.transfer(0x09 << 1, *range(65))
    assert (bus.read(0x0A)[0], bus.read(0x06)[0]) == (64, 0x10)
