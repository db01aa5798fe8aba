"""The devices page with devices on it, and while it pairs them."""

from unittest.mock import Mock

from companion.devices.hub import Hub
from companion.devices.pairing import Instruction
from companion.devices.status import Connection, Status
from firmware_bridge import Device
from tests.ui.referee_scenes import speed_die
from tests.ui.scenes import EIGHT, midgame

_PAIRED = (
    Connection(Device("ble", "A1", "pixels", "Pixel"), "die", 1, up=True),
    Connection(Device("ble", "A2", "godice", "GoDice"), "die", 2, was_up=True),
    Connection(Device("ble", "B1", "line", "Base"), "base", 0, up=True),
)
_IN_REACH = (Device("serial", "/dev/ttyUSB0", "line", "CP2102"), Device("ble", "A3", "pixels", "Pixel 3"))


def showing(**status):
    def step(banker):
        from companion.ui.devices.page import DevicesPage

        # Only drawn: the buttons do nothing.
        banker.app.open_page(DevicesPage(banker.app, Mock(Hub, status=Status(**status))))
        banker.frame()

    return (step,)


SCENES = {
    "devices-paired": (
        midgame,
        showing(connections=_PAIRED, in_reach=_IN_REACH, scan_problem="bluetooth-off"),
    ),
    "devices-speed-die": (
        speed_die,
        showing(connections=(*_PAIRED, Connection(_IN_REACH[1], "die", 3, up=True))),
    ),
    "pair-speed-die": (speed_die, showing(instruction=Instruction("third-die", 0, 1))),
    "pair-dice": (midgame, showing(instruction=Instruction("dice", 1, 2), scan_problem="bluetooth-off")),
    "pair-bases": (lambda: midgame("", "classic", EIGHT), showing(instruction=Instruction("bases", 2, 8))),
    "teach-board": (
        lambda: midgame("", "classic"),
        showing(
            connections=_PAIRED, taught=frozenset(range(15)), instruction=Instruction("board", 15, 40, 3)
        ),
    ),
}
