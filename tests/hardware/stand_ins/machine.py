"""The ESP32-C3's `machine` module, with the simulated parts soldered on as the wiring table says."""

import time

import bench

PWRON_RESET, HARD_RESET, DEEPSLEEP_RESET = 1, 2, 4
_wired_to = {int(gpio): part for gpio, part in bench.config["wiring"].items()}
_held = set()
_kept = {"cause": PWRON_RESET, "memory": b""}


class Reboot(BaseException):
    pass


class Pin:
    OUT = 3

    def __init__(self, gpio, mode=None, *, value=None, hold=None):
        self.gpio = gpio
        self._is_output = mode == Pin.OUT
        if hold is False:
            _held.discard(gpio)
        if value is not None:
            self(value)
        if hold:
            _held.add(gpio)

    def __call__(self, level):
        if not self._is_output or self.gpio in _held:
            return
        part = _wired_to.get(self.gpio)
        if part == "Reader SDA":
            bench.obey()
            bench.chip.select_pin(level)
        elif part == "Reader RST":
            bench.chip.reset_pin(level)
        elif part == "LED cathode":
            bench.report("lit", not level)


class SPI:
    def __init__(self, bus, *, baudrate, sck, mosi, miso, polarity=0, phase=0):
        if bus != 1:
            raise ValueError("the C3 has only SPI(1)")
        wires = [_wired_to.get(pin.gpio) for pin in (sck, mosi, miso)]
        self._works = wires == ["Reader SCK", "Reader MOSI", "Reader MISO"]
        self._works &= baudrate <= 10_000_000 and polarity == phase == 0

    def write_readinto(self, data, answer):
        if self._works:
            bench.chip.write_readinto(data, answer)


class ADC:
    ATTN_11DB = 3

    def __init__(self, pin, *, atten):
        if pin.gpio > 4:
            raise ValueError("not on ADC1")
        self._works = _wired_to.get(pin.gpio) == "Divider middle" and atten == ADC.ATTN_11DB

    def read_uv(self):
        return bench.state["millivolts"] * 500 if self._works else 0


class RTC:
    def memory(self, data=None):
        if data is not None:
            _kept["memory"] = bytes(data)
        return _kept["memory"]


def unique_id():
    return bytes.fromhex("64E833" + bench.config["device_id"])


def reset_cause():
    return _kept["cause"]


def reset():
    _kept["cause"] = HARD_RESET
    bench.report("reset")
    raise Reboot


def deepsleep(ms):
    held = sorted(_wired_to[gpio] for gpio in _held if gpio <= 5)
    bench.report("deepsleep", {"reader_asleep": bench.chip.asleep, "held": held})
    time.sleep_ms(ms)
    _kept["cause"] = DEEPSLEEP_RESET
    raise Reboot
