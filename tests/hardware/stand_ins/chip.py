"""An MFRC522 as its pins show it. Runs on CPython and MicroPython, and shares nothing with the driver.

It models the SPI framing, reset values, both power-downs, the FIFO, interrupt flags, the timer and
Transceive with collisions. It leaves out the CRC unit, MIFARE encryption and everything analogue.
"""

from sticker import POWER_UP_MS, to_bits, to_bytes

CommandReg, ComIrqReg, ErrorReg, FIFODataReg, FIFOLevelReg = 0x01, 0x04, 0x06, 0x09, 0x0A
ControlReg, BitFramingReg, CollReg, TxControlReg, TxASKReg = 0x0C, 0x0D, 0x0E, 0x14, 0x15
TModeReg, TPrescalerReg, TReloadHi, TReloadLo, VersionReg = 0x2A, 0x2B, 0x2C, 0x2D, 0x37
RESET_VALUES = {
    CommandReg: 0x20,
    0x02: 0x80,
    ComIrqReg: 0x14,
    ControlReg: 0x10,
    CollReg: 0xA0,
    0x11: 0x3F,
    TxControlReg: 0x80,
    0x24: 0x26,
    0x26: 0x48,
}
NoCmdChange, Transceive, SoftReset = 0x07, 0x0C, 0x0F
PowerDown, RcvOff = 0x10, 0x20
TxIRq, RxIRq, ErrIRq, TimerIRq = 0x40, 0x20, 0x02, 0x01
BufferOvfl, CollErr, ParityErr = 0x10, 0x08, 0x02
OSCILLATOR_MS = 2
ANSWER_MS = 1


class Chip:
    """`now` gives milliseconds. Set `stickers` to what lies under the antenna, and `fault` to:

    - "latched": answers zeros until its reset pin is pulsed;
    - "stalled": registers work, but no command ends until it is reset;
    - "unplugged": the data line floats high for as long as the fault is set.
    """

    def __init__(self, now, version=0x92):
        self.now = now
        self.version = version
        self.stickers = []
        self.fault = None
        self.hard_resets = 0
        self._field_ms = 0
        self._field_since = None
        self._powered = True
        self._selected = False
        self._address = None
        self.brown_out()

    def brown_out(self):
        """Every register goes back to its reset value."""
        self._registers = bytearray(64)
        for register, value in RESET_VALUES.items():
            self._registers[register] = value
        self._fifo = []
        self._pending = None
        self._ready_at = self.now() + OSCILLATOR_MS
        self._follow_field()

    @property
    def field_on(self):
        return self._field_since is not None

    @property
    def field_ms(self):
        return self._field_ms + (self.now() - self._field_since if self.field_on else 0)

    @property
    def asleep(self):
        return not self._powered or bool(self._registers[CommandReg] & PowerDown)

    def reset_pin(self, level):
        rising = level and not self._powered
        self._powered = bool(level)
        if rising:
            self.hard_resets += 1
            if self.fault != "unplugged":
                self.fault = None
            self.brown_out()
        self._follow_field()

    def select_pin(self, level):
        if level:
            self._address = None
        self._selected = not level

    def write(self, data):
        self.write_readinto(data, bytearray(len(data)))

    def write_readinto(self, data, answer):
        for place, byte in enumerate(data):
            answer[place] = self._shift(byte)

    def _shift(self, byte):
        if self.fault == "unplugged" or not self._selected:
            return 0xFF
        if self.fault == "latched" or not self._powered:
            return 0
        address = self._address
        if address is None:
            self._address = byte
            return 0
        self._finish_command()
        if address & 0x80:
            # While a value is read, the byte coming in is the next address.
            self._address = byte | 0x80
            return self._read(address >> 1 & 0x3F)
        self._write(address >> 1 & 0x3F, byte)
        return 0

    def _read(self, register):
        if register == FIFODataReg:
            return self._fifo.pop(0) if self._fifo else 0
        if register == FIFOLevelReg:
            return len(self._fifo)
        if register == VersionReg:
            return self.version
        if register == CommandReg and self.now() < self._ready_at:
            return self._registers[register] | PowerDown
        return self._registers[register]

    def _write(self, register, value):
        registers = self._registers
        if register == CommandReg:
            self._command(value)
        elif self.now() < self._ready_at or register in (ErrorReg, ControlReg):
            return
        elif register == ComIrqReg:
            marked = value & 0x7F
            registers[register] = registers[register] & ~marked | (marked if value & 0x80 else 0)
        elif register == FIFODataReg:
            self._push(value)
        elif register == FIFOLevelReg:
            if value & 0x80:
                self._fifo = []
                registers[ErrorReg] &= ~BufferOvfl
        elif register == CollReg:
            registers[register] = registers[register] & 0x7F | value & 0x80
        else:
            registers[register] = value
            if register == BitFramingReg and value & 0x80 and registers[CommandReg] & 0x1F == Transceive:
                self._transmit()
        self._follow_field()

    def _command(self, value):
        before = self._registers[CommandReg]
        if value & 0x0F == SoftReset:
            self.fault = None
            self.brown_out()
            return
        if before & PowerDown and not value & PowerDown:
            self._ready_at = self.now() + OSCILLATOR_MS
        if value & 0x0F == NoCmdChange:
            value = value & 0x30 | before & 0x0F
        else:
            self._pending = None
        self._registers[CommandReg] = value & 0x3F

    def _push(self, byte):
        if len(self._fifo) < 64:
            self._fifo.append(byte)
        else:
            self._registers[ErrorReg] |= BufferOvfl

    def _follow_field(self):
        driven = not self.asleep and self._registers[TxControlReg] & 0x03 == 0x03
        if driven and not self.field_on:
            self._field_since = max(self.now(), self._ready_at)
        elif self.field_on and not driven:
            self._field_ms, self._field_since = self.field_ms, None
            for sticker in self.stickers:
                sticker.lose_power()

    def _transmit(self):
        registers = self._registers
        bits = to_bits(self._fifo)
        bits = bits[: len(bits) - (-registers[BitFramingReg] & 7)]
        self._fifo = []
        registers[ErrorReg] &= BufferOvfl
        if self.fault == "stalled":
            return
        registers[ComIrqReg] |= TxIRq
        # Type A tags understand only 100% modulation, and only once the field has charged them.
        heard = self.field_on and self.now() - self._field_since >= POWER_UP_MS and registers[TxASKReg] & 0x40
        answers = [(sticker, sticker.hear(bits)) for sticker in self.stickers] if heard else []
        answers = [(sticker, answer) for sticker, answer in answers if answer]
        if answers and not registers[CommandReg] & RcvOff:
            self._pending = (self.now() + ANSWER_MS, answers)
        elif registers[TModeReg] & 0x80:
            prescaler = (registers[TModeReg] & 0x0F) << 8 | registers[TPrescalerReg]
            reload = registers[TReloadHi] << 8 | registers[TReloadLo]
            self._pending = (self.now() + (2 * prescaler + 1) * (reload + 1) / 13560, None)

    def _finish_command(self):
        if self._pending and self.now() >= self._pending[0]:
            answers, self._pending = self._pending[1], None
            if answers:
                self._receive(answers)
            else:
                self._registers[ComIrqReg] |= TimerIRq

    def _receive(self, answers):
        registers = self._registers
        bits, collision = [], None
        for place in range(max(len(answer) for _, answer in answers)):
            sent = [answer[place] for _, answer in answers if place < len(answer)]
            if collision is None and min(sent) != max(sent):
                collision = place
            bits.append(max(sent) if collision is None or registers[CollReg] & 0x80 else 0)
        position = 0x20 if collision is None or collision >= 32 else (collision + 1) & 0x1F
        registers[CollReg] = registers[CollReg] & 0x80 | position
        if collision is not None:
            registers[ErrorReg] |= CollErr
        if any(sticker.fault == "parity" for sticker, _ in answers):
            registers[ErrorReg] |= ParityErr
        bits = [0] * (registers[BitFramingReg] >> 4 & 7) + bits
        for byte in to_bytes(bits):
            self._push(byte)
        registers[ControlReg] = 0x10 | len(bits) % 8
        registers[ComIrqReg] |= RxIRq | (ErrIRq if registers[ErrorReg] else 0)
