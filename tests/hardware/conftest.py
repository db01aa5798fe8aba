import importlib
import sys
from types import SimpleNamespace

import pytest

from tests.hardware.base_rig import FIRMWARE, STAND_INS

_MODULES = ("chip", "sticker", "settings", "mfrc522", "tags", "watcher", "battery", "lines", "base")


@pytest.fixture(scope="session")
def code():
    """The firmware's logic and the simulator under CPython, without leaving their plain names importable."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "path", [str(FIRMWARE), str(STAND_INS), *sys.path])
        modules = {name: importlib.import_module(name) for name in _MODULES}
    for name in _MODULES:
        del sys.modules[name]
    return SimpleNamespace(**modules)


class Clock:
    """Starts just before its ticks wrap round, as a board's do every 12 days."""

    PERIOD = 2**30

    def __init__(self):
        self.ms = self.PERIOD - 1000

    def ticks_ms(self):
        return self.ms % self.PERIOD

    def ticks_diff(self, later, earlier):
        return (later - earlier + self.PERIOD // 2) % self.PERIOD - self.PERIOD // 2

    def sleep_ms(self, ms):
        self.ms += ms


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def chip(code, clock):
    return code.chip.Chip(lambda: clock.ms)


@pytest.fixture
def reader(code, chip, clock):
    return code.mfrc522.Reader(chip, chip.select_pin, chip.reset_pin, clock)
