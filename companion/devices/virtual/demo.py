"""The simulated table in real time, in place of real hardware."""

import asyncio
import math
from collections.abc import Callable

from msgspec.structs import replace

from companion.devices.hardware import Deliver
from companion.devices.pairing import Instruction
from companion.devices.referee.routes import roller
from companion.devices.status import Status
from companion.devices.virtual.banker import Banker
from companion.devices.virtual.devices import Script, until
from companion.devices.virtual.faults import Faults
from companion.devices.virtual.hardware import VirtualHardware
from companion.devices.virtual.people import People
from companion.editions.boxes import shipped
from companion.model.actions import Roll
from companion.model.state import Setup
from companion.simulate.bots import Bots
from companion.table import Table
from firmware_bridge import Device

_HEAD_START = 100


def demo_table(box: str, seed: int = 0) -> Table:
    """A game in memory that bots have played for a while, so that rents flow from the first throw."""
    # With no id, cards and prices entered here are not remembered for the user's own box.
    layout = replace(shipped(box), id="")
    table, bots = Table.start(Setup(layout, ("Ana", "Bo", "Cy"), layout.options)), Bots(seed)
    while table.state.pending and (table.revision < _HEAD_START or roller(table.state) is None):
        table.submit(bots.next_action(table.state))
    if table.state.pending is None:
        # It was a short one.
        return demo_table(box, seed + 1)
    return table


class _Host(Banker):
    """Slow enough that whoever watches can read each question, and answer it first."""

    prompt, late = (4.0, 6.0), (6.0, 10.0)

    def mend(self) -> Script:
        """The watcher has chosen otherwise, or the app has gone wrong. Play goes on from the app."""
        people, truths = self.people, [each.after for each in self.people.ahead]
        people.most_turns = 0
        people.ahead.clear()
        yield from until(lambda: people.are_still)
        yield 6
        if amendment := self.right_amendment(truths):
            self.table.submit(amendment)
        people.go_by(self.table.state)
        people.most_turns = math.inf


class SimulatedHardware(VirtualHardware):
    def __init__(self, table: Table, seed: int, faults: Faults) -> None:
        super().__init__(table.state, seed, faults)
        self.table = table
        self._status = Status()
        self._people = People(table.state, self, Bots(seed).next_action)
        self._banker = _Host(table, self._people, self.world, lambda: self._status.outlook)
        self.world.run(self._teach())

    def attach(self, deliver: Deliver, clock: Callable[[], float]) -> None:
        self.world.deliver = deliver

    def advance(self, now: float, status: Status) -> None:
        self._status = status
        self._banker.look()
        self.world.advance(now)

    def ports(self) -> list[Device]:
        return []

    async def scan(self) -> list[Device]:
        await asyncio.sleep(0.5)
        return [each.device for each in self.devices.values() if each.device.transport == "ble"]

    async def close(self) -> None:
        self.use([])

    def _teach(self) -> Script:
        """The players break off, and do as the devices page asks."""
        people = self._people
        while True:
            yield from until(lambda: self._status.instruction is not None)
            while instruction := self._status.instruction:
                people.most_turns = 0
                yield from self._obey(instruction) if people.are_still else ()
                yield 0.9
            for seat, space in people.hands.spaces.items():
                people.hands.stand(seat, space)
            people.most_turns = math.inf

    def _obey(self, instruction: Instruction) -> Script:
        if instruction.is_for_dice:
            yield from self._people.hands.throw(Roll(3, 4, 0 if instruction.kind == "dice" else 1))
            return
        base = self.base(instruction.step if instruction.kind == "bases" else 0)
        if instruction.kind == "bases":
            base.put(None if base.tag else self.stickers[0])
        else:
            base.put(None)
            base.put(self.stickers[instruction.step])
