"""A router with flawless virtual devices, on a clock that the test moves."""

from companion.devices.router import Router
from companion.devices.showing.choices import only_roll
from companion.devices.virtual.faults import Faults
from companion.devices.virtual.hardware import FULL_KIT, VirtualHardware
from tests.playing import game

FLAWLESS = Faults().times(0)


class Bench:
    def __init__(self, table=None, pairings=None, kit=FULL_KIT):
        self.table = table or game("set owner 5 Bo")
        self.hardware = VirtualHardware(self.table.state, 1, FLAWLESS, kit)
        self.stored = []
        self.router = Router(
            self.table, pairings or self.hardware.pairings, self.hardware, self.stored.append
        )
        self.hardware.world.deliver = self.router.deliver
        self.wait(2)

    def wait(self, seconds):
        world = self.hardware.world
        for _ in range(round(seconds * 20)):
            world.advance(world.now + 0.05)
            self.router.tick(world.now)
        return self

    def throw(self, *faces):
        for die, face in zip(self.hardware.dice, faces, strict=False):
            die.tumble()
            die.land(face)
        return self.wait(1.5)

    def put(self, seat, space, then=2):
        self.hardware.bases[seat].put(None if space is None else self.hardware.stickers[space])
        return self.wait(then)

    def tap(self):
        """On the whole panel."""
        self.table.submit(only_roll(self.status.outlook.finding).action)
        return self.wait(0.1)

    @property
    def status(self):
        return self.router.status()
