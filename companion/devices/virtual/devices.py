"""Virtual dice and bases, each on an unreliable link to a real decoder."""

import heapq
import itertools
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import partial

from companion.devices.hardware import Deliver
from companion.devices.virtual.faults import Faults
from firmware_bridge import Device, Reading, decoder_for
from firmware_bridge.encoders import GoDiceEncoder, LineEncoder, PixelsEncoder

HEARTBEAT = 2.0
PACKET = 20

Script = Iterator[float]
"""Something that takes time. It yields the seconds to wait."""


def until(holds: Callable[[], bool]) -> Script:
    while not holds():
        yield 0.1


class World:
    """The seeded luck and the clock that all virtual things share."""

    def __init__(self, seed: int, faults: Faults) -> None:
        self.luck, self.faults = random.Random(seed), faults
        self.now = 0.0
        self.deliver: Deliver = lambda device_id, reading, now: None
        self._agenda: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()

    def happens(self, rate: float) -> bool:
        return self.luck.random() < rate

    def pause(self, least: float, most: float) -> float:
        is_long = self.faults.linger and self.happens(self.faults.linger)
        return self.luck.uniform(5, 15) if is_long else self.luck.uniform(least, most)

    def at(self, moment: float, event: Callable[[], None]) -> None:
        heapq.heappush(self._agenda, (moment, next(self._order), event))

    def run(self, script: Script) -> None:
        def go_on() -> None:
            if (seconds := next(script, None)) is not None:
                self.at(self.now + seconds, go_on)

        self.at(self.now, go_on)

    def advance(self, now: float) -> None:
        while self._agenda and self._agenda[0][0] <= now:
            self.now, _order, event = heapq.heappop(self._agenda)
            event()
        self.now = now


class VirtualDevice(ABC):
    def __init__(self, world: World, device: Device, corruption: float) -> None:
        self.device = device
        self._world, self._corruption = world, corruption
        self._decoder = decoder_for(device.protocol)
        self._percent = world.luck.randint(45, 100)
        self._wanted = self._linked = False
        self._clear_at = 0.0
        self._pulse()

    def use(self, wanted: bool) -> None:
        if wanted != self._wanted:
            self._wanted, self._linked = wanted, False
            self._decoder = decoder_for(self.device.protocol)
            self._world.at(self._world.now + 0.2, self._connect)

    def drop(self) -> None:
        """Like a radio link, it falls silent well before anyone is told."""
        if self._linked:
            self._linked = False
            world = self._world
            noticed = world.now + world.luck.uniform(2, 4)
            world.at(noticed, lambda: self._tell(self._decoder.dropped(world.now)))
            world.at(noticed + world.luck.uniform(1, 5), self._connect)

    def ask_status(self) -> None:
        self._decoder.ask_battery()
        self._take_requests()

    @abstractmethod
    def _answer(self, request: bytes) -> None: ...

    def _beat(self) -> None:
        return

    def _connect(self) -> None:
        if self._wanted and not self._linked:
            self._linked = True
            self._tell(self._decoder.connected(self._world.now))
            self._take_requests()

    def _pulse(self) -> None:
        self._world.at(self._world.now + HEARTBEAT, self._pulse)
        if self._wanted:
            self._beat()
            self._tell(self._decoder.tick(self._world.now))
            self._take_requests()

    def _take_requests(self) -> None:
        for request in self._decoder.outgoing(self._world.now):
            if self._linked:
                self._world.at(self._world.now + 0.05, partial(self._answer, request))

    def _send(self, frame: bytes) -> None:
        world, luck = self._world, self._world.luck
        if not self._linked:
            return
        if world.happens(self._corruption):
            at = luck.randrange(len(frame))
            flipped = bytes([frame[at] ^ 1 << luck.randrange(8)]) + frame[at + 1 :]
            frame = frame[:at] + luck.choice((flipped, b""))
        late = luck.uniform(0.1, 1) if world.happens(world.faults.delay) else 0
        self._clear_at = max(self._clear_at, world.now + 0.03 + late)
        for _copy in range(1 + world.happens(world.faults.duplicate)):
            world.at(self._clear_at, partial(self._arrive, frame))

    def _arrive(self, frame: bytes) -> None:
        size = PACKET if self.device.protocol == "line" else max(1, len(frame))
        for at in range(0, len(frame) if self._linked else 0, size):
            self._tell(self._decoder.feed(frame[at : at + size], self._world.now))

    def _tell(self, readings: list[Reading]) -> None:
        for reading in readings:
            self._world.deliver(self.device.id, reading, self._world.now)


class VirtualDie(VirtualDevice):
    def __init__(self, world: World, device: Device) -> None:
        self._encoder = PixelsEncoder() if device.protocol == "pixels" else GoDiceEncoder()
        self._face = 1
        super().__init__(world, device, world.faults.corrupt_die)

    def tumble(self) -> None:
        self._send(self._encoder.rolling())

    def land(self, face: int, tilted: bool = False) -> None:
        self._face = face
        # A Pixels d6 reports a tilted rest as an ordinary roll.
        is_felt = tilted and self.device.protocol != "pixels"
        self._send(self._encoder.tilted(face) if is_felt else self._encoder.rolled(face))

    def _answer(self, request: bytes) -> None:
        if request == self._decoder.battery_request:
            self._send(self._encoder.battery(self._percent))
        elif isinstance(self._encoder, PixelsEncoder):
            self._send(self._encoder.identity(1, self._face, self._percent))


class VirtualBase(VirtualDevice):
    """A wired tap reader speaks as a base does, but for its `role`."""

    def __init__(self, world: World, device: Device, role: str = "base") -> None:
        self._role = role
        self._encoder = LineEncoder(device.name.removeprefix("Banker-"), world.luck.getrandbits(32))
        self.tag: str | None = None
        super().__init__(world, device, world.faults.corrupt)

    def put(self, tag: str | None) -> None:
        if tag != self.tag:
            self.tag = tag
            self._send(self._encoder.tag(tag) if tag else self._encoder.lift())

    def _beat(self) -> None:
        self._send(self._encoder.here(self.tag))

    def _answer(self, request: bytes) -> None:
        self._send(self._encoder.hello(self._role))
        self._beat()
        self._send(self._encoder.battery(self._percent))
