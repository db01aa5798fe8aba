"""A whole set of virtual hardware: a Pixels die, a GoDice, bases, a wired reader and a board of stickers."""

from collections.abc import Collection
from typing import Literal

from companion import engine
from companion.devices.referee import dice_count
from companion.devices.virtual.devices import VirtualBase, VirtualDevice, VirtualDie, World
from companion.devices.virtual.faults import Faults
from companion.model.state import State
from companion.storage.pairings import Pairings
from companion.text.typed import fold
from firmware_bridge import Device

Kit = Collection[Literal["dice", "third-die", "bases", "reader"]]

_DICE = (
    Device("ble", "simulated-die-1", "pixels", "Pixel00000001"),
    Device("ble", "simulated-die-2", "godice", "GoDice_000002_K_v04"),
)
_THIRD_DIE = Device("ble", "simulated-die-3", "pixels", "Pixel00000003")
_READER = Device("serial", "simulated-reader", "line", "Banker-SIMR01")
FULL_KIT: Kit = ("dice", "third-die", "bases")


class VirtualHardware:
    """`pairings` are those that the pairing flows would arrive at, for the devices of the `kit`."""

    def __init__(self, state: State, seed: int, faults: Faults, kit: Kit = FULL_KIT) -> None:
        self.world = world = World(seed, faults)
        self.stickers = [f"04{0xA0B0C0D0E000 + space:012X}" for space in range(len(state.layout.spaces))]
        white = _DICE[: dice_count(state)]
        special = engine.third_die(state) if "third-die" in kit else None
        self.third_faces = special.faces if special else ()
        third = (_THIRD_DIE,) if special else ()
        self.dice = [VirtualDie(world, device) for device in white + third]
        self.reader = VirtualBase(world, _READER, "reader")
        self.devices: dict[str, VirtualDevice] = {each.device.id: each for each in (*self.dice, self.reader)}
        self.bases: list[VirtualBase] = []
        bases = {fold(player.name): self.base(seat).device for seat, player in enumerate(state.players)}
        self.pairings = Pairings(
            dice=white if "dice" in kit else (),
            third_die=_THIRD_DIE if third else None,
            bases=bases if "bases" in kit else {},
            reader=self.reader.device if "reader" in kit else None,
            tags={tag: space for space, tag in enumerate(self.stickers)},
        )

    def base(self, seat: int) -> VirtualBase:
        """A latecomer gets a new one."""
        for number in range(len(self.bases) + 1, seat + 2):
            device = Device("ble", f"simulated-base-{number}", "line", f"Banker-SIM00{number}")
            self.bases.append(VirtualBase(self.world, device))
            self.devices[device.id] = self.bases[-1]
        return self.bases[seat]

    def use(self, devices: list[Device]) -> None:
        wanted = {device.id for device in devices}
        for each in self.devices.values():
            each.use(each.device.id in wanted)

    def ask_status(self, device_id: str) -> None:
        self.devices[device_id].ask_status()

    def blink(self, device_id: str) -> None:
        """There is no light to see."""
