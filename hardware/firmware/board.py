"""The XIAO ESP32-C3 itself: the only file that touches pins."""

import machine  # type: ignore[import-not-found]
import pins
import utime  # type: ignore[import-not-found]
from battery import Battery
from machine import ADC, SPI, Pin
from mfrc522 import Reader

_SPI_HZ = 1_000_000  # A tenth of the chip's limit, to forgive loose wiring.


class Board:
    def __init__(self) -> None:
        self.clock = utime
        self.light = Pin(pins.LIGHT, Pin.OUT, value=1)
        self.battery = Battery(ADC(Pin(pins.BATTERY), atten=ADC.ATTN_11DB))
        bus = SPI(1, baudrate=_SPI_HZ, sck=Pin(pins.SCK), mosi=Pin(pins.MOSI), miso=Pin(pins.MISO))
        select = Pin(pins.SELECT, Pin.OUT, value=1, hold=False)
        reset = Pin(pins.RESET, Pin.OUT, value=1, hold=False)
        self.reader = Reader(bus, select, reset, utime)
        self.device_id: str = machine.unique_id()[-3:].hex().upper()
        self.name = "Banker-" + self.device_id

    def slept_on(self) -> str | None:
        """What `sleep` was given, or None after any other kind of start."""
        woke = machine.reset_cause() == machine.DEEPSLEEP_RESET
        return machine.RTC().memory().decode() if woke else None

    def sleep(self, tag: str, ms: int) -> None:
        """Does not return: waking starts main.py again."""
        machine.RTC().memory(tag.encode())
        # Left to float, these two could wake the reader from its own power-down.
        Pin(pins.SELECT, Pin.OUT, value=1, hold=True)
        Pin(pins.RESET, Pin.OUT, value=1, hold=True)
        machine.deepsleep(ms)

    def restart(self) -> None:
        machine.reset()
