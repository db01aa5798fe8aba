"""The real dice and bases, through the bridge."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Protocol

from companion.devices.status import Status
from firmware_bridge import Bridge, Device, Reading, list_ports

Deliver = Callable[[str, Reading, float], None]
SCAN_SECONDS = 4.0


class Hardware(Protocol):
    """Once attached and given its devices, it is called only on the hub's loop."""

    def attach(self, deliver: Deliver, clock: Callable[[], float]) -> None: ...

    def advance(self, now: float, status: Status) -> None:
        """Called many times a second."""

    def use(self, devices: list[Device]) -> None:
        """Keep just these connected."""

    def ask_status(self, device_id: str) -> None: ...

    def blink(self, device_id: str) -> None: ...

    def ports(self) -> list[Device]: ...

    async def scan(self) -> list[Device]:
        """The Bluetooth devices in reach. Raises `Unavailable`."""

    async def close(self) -> None: ...


class RealHardware:
    def __init__(self) -> None:
        self._used: dict[str, Device] = {}
        # A device to connect, or the id of one to let go.
        self._orders: deque[Device | str] = deque()
        self._obeying: asyncio.Task[None] | None = None

    def attach(self, deliver: Deliver, clock: Callable[[], float]) -> None:
        self._bridge = Bridge(lambda device_id, reading: deliver(device_id, reading, clock()))

    def use(self, devices: list[Device]) -> None:
        before, self._used = self._used, {device.id: device for device in devices}
        self._orders += before.keys() - self._used.keys()
        # Having learned a device's identity is no reason to drop its link.
        self._orders += (d for d in devices if d.id not in before or before[d.id].protocol != d.protocol)

    def advance(self, now: float, status: Status) -> None:
        if self._orders and (self._obeying is None or self._obeying.done()):
            self._obeying = asyncio.create_task(self._obey())

    async def _obey(self) -> None:
        while self._orders:
            order = self._orders.popleft()
            await (self._bridge.disconnect(order) if isinstance(order, str) else self._bridge.connect(order))

    def ask_status(self, device_id: str) -> None:
        self._bridge.ask_battery(device_id)

    def blink(self, device_id: str) -> None:
        self._bridge.blink(device_id)

    def ports(self) -> list[Device]:
        return list_ports()

    async def scan(self) -> list[Device]:
        return await self._bridge.scan(SCAN_SECONDS)

    async def close(self) -> None:
        if self._obeying:
            await self._obeying
        await self._bridge.__aexit__()
