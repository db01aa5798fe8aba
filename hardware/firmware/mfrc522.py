"""The reader chip: registers, power, and one exchange with a tag."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from parts import Bus, Clock, Output

_COMMAND = 0x01
_INTERRUPTS = 0x04
_ERRORS = 0x06
_FIFO = 0x09
_FIFO_LEVEL = 0x0A
_CONTROL = 0x0C
_FRAMING = 0x0D
_ANTENNA = 0x14
_VERSION = 0x37

_IDLE = 0x00
_TRANSCEIVE = 0x0C
_POWER_DOWN = 0x10
_START_SEND = 0x80
_RECEIVED = 0x20
_TIMED_OUT = 0x01
_SPOILED = 0x1B  # Overflow, collision, parity or protocol error.

_SET_UP = (
    (0x2A, 0x80),  # The timer starts when a frame has gone,
    (0x2B, 0xA9),  # ticks every 25 microseconds,
    (0x2C, 0x00),
    (0x2D, 0xC8),  # and gives a tag 5 ms to begin its answer.
    (0x15, 0x40),  # 100% modulation, as type A tags need.
)
_RESET_MS = 50
_TAG_POWER_UP_MS = 6
_PATIENCE_MS = 50


class ReaderFault(Exception):
    """The chip is not behaving as a chip that has been set up."""


class Garbled(Exception):
    """A tag answered, but not clearly. Two tags at once do this too."""


class Reader:
    def __init__(self, bus: "Bus", select: "Output", reset: "Output", clock: "Clock") -> None:
        self._bus = bus
        self._select = select
        self._reset = reset
        self._clock = clock

    def restart(self) -> None:
        """Resets the chip by its pin, which works even when it ignores the bus."""
        self._reset(0)
        self._clock.sleep_ms(1)
        self._reset(1)
        self._clock.sleep_ms(_RESET_MS)
        self._wake()
        for register, value in _SET_UP:
            self._write(register, value)
        self.field_off()

    def version(self) -> int:
        return self._read(_VERSION)

    def field_on(self) -> None:
        self._wake()
        # Clones give all sorts of versions, so the test of life is that the set-up reads back.
        for register, value in _SET_UP:
            if self._read(register) != value:
                raise ReaderFault("it does not keep its settings")
        self._write(_ANTENNA, 0x83)
        self._clock.sleep_ms(_TAG_POWER_UP_MS)

    def field_off(self) -> None:
        self._write(_ANTENNA, 0x80)
        self._write(_COMMAND, _POWER_DOWN)

    def exchange(self, frame: bytes, last_bits: int = 0) -> bytes:
        """Sends a frame, and returns the answer: empty if none came."""
        self._write(_COMMAND, _IDLE)
        self._write(_INTERRUPTS, 0x7F)
        self._write(_FIFO_LEVEL, 0x80)
        self._write(_FIFO, *frame)
        self._write(_FRAMING, last_bits)
        self._write(_COMMAND, _TRANSCEIVE)
        self._write(_FRAMING, _START_SEND | last_bits)
        self._wait_for(_INTERRUPTS, _RECEIVED | _TIMED_OUT, True)
        if not self._read(_INTERRUPTS) & _RECEIVED:
            return b""
        if self._read(_ERRORS) & _SPOILED or self._read(_CONTROL) & 0x07:
            raise Garbled
        return bytes([self._read(_FIFO) for _ in range(self._read(_FIFO_LEVEL) & 0x7F)])

    def _wake(self) -> None:
        self._write(_COMMAND, _IDLE)
        self._wait_for(_COMMAND, _POWER_DOWN, False)

    def _wait_for(self, register: int, mask: int, wanted: bool) -> None:
        # Counting tries, and not time, keeps a pause for the radio from looking like a dead chip.
        for _ in range(_PATIENCE_MS):
            if bool(self._read(register) & mask) == wanted:
                return
            self._clock.sleep_ms(1)
        raise ReaderFault("it does not answer")

    def _read(self, register: int) -> int:
        return self._transfer(bytes([0x80 | register << 1, 0]))[1]

    def _write(self, register: int, *values: int) -> None:
        self._transfer(bytes([register << 1]) + bytes(values))

    def _transfer(self, data: bytes) -> bytearray:
        answer = bytearray(len(data))
        self._select(0)
        self._bus.write_readinto(data, answer)
        self._select(1)
        return answer
