"""All that a screen may show of the devices. Frozen, so any thread may read it."""

from typing import Literal, NamedTuple

from companion.devices.pairing import Instruction
from companion.devices.referee import Outlook
from companion.model.history import Step
from companion.model.sightings import THIRD_DIE
from firmware_bridge import Device
from firmware_bridge.readings import Battery, ProblemCode

LOW_BATTERY = 15


class Connection(NamedTuple):
    """A device in use. `number` is a die's number or a base's seat. A spare is connected but not paired."""

    device: Device
    role: Literal["die", "base", "reader", "spare"] = "spare"
    number: int = 0
    up: bool = False
    was_up: bool = False
    battery: Battery | None = None
    problem: ProblemCode | None = None

    @property
    def is_white_die(self) -> bool:
        return self.role == "die" and self.number != THIRD_DIE

    @property
    def works(self) -> bool:
        return self.up and self.problem is None

    @property
    def is_lost(self) -> bool:
        return self.was_up and not self.works

    @property
    def runs_low(self) -> bool:
        return self.battery is not None and self.battery.percent <= LOW_BATTERY and not self.battery.charging


class Status(NamedTuple):
    """`outlook` was made for the game at `revision`. `fault` says why something could not be stored."""

    connections: tuple[Connection, ...] = ()
    taught: frozenset[int] = frozenset()
    playing: frozenset[str] = frozenset()
    instruction: Instruction | None = None
    outlook: Outlook = Outlook()
    revision: int = 0
    fault: str = ""
    overtaken: tuple[Step, ...] = ()
    counts_alone: bool = False
    in_reach: tuple[Device, ...] = ()
    scanning: bool = False
    scan_problem: ProblemCode | None = None
