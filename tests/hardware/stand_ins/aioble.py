"""The peripheral half of aioble, on a link that never agrees more than the smallest MTU."""

import asyncio
import errno

import bench

LIMIT = 20
_registered = []


async def _until(condition):
    while True:
        bench.obey()
        if condition():
            return
        await asyncio.sleep_ms(5)


class Service:
    def __init__(self, uuid):
        self.uuid = uuid
        self.characteristics = []


class Characteristic:
    def __init__(self, service, uuid, read=False, write=False, notify=False, capture=False):
        service.characteristics.append(self)
        self.uuid, self.writable, self.notifies, self.captures = uuid, write, notify, capture

    def notify(self, connection, data=None):
        if not self.notifies or self not in _registered:
            raise ValueError("Not supported")
        if not connection.is_connected():
            raise TypeError("can't convert NoneType to int")  # aioble has dropped the handle.
        if len(data) > LIMIT:
            # A real stack would cut it short without a word.
            raise SystemExit(f"a notification of {len(data)} bytes")
        if bench.state["congested"]:
            bench.state["congested"] -= 1
            if bench.state["congested"] % 3:
                raise OSError(errno.ENOMEM)
        bench.report("notified", [self.uuid.text, bytes(data).hex()])

    async def written(self, timeout_ms=None):
        await _until(lambda: self.writable and bench.state["writes"])
        data = bench.state["writes"].pop(0)[:LIMIT]
        connection = Connection()
        return (connection, data) if self.captures else connection


class Connection:
    def __init__(self):
        self._central = bench.state["central"]

    def is_connected(self):
        return bench.state["central"] == self._central

    async def disconnected(self, timeout_ms=60_000):
        # Older releases of aioble give up after a minute unless told otherwise.
        assert timeout_ms is None
        await _until(lambda: not self.is_connected())


def register_services(*services):
    _registered[:] = [each for service in services for each in service.characteristics]
    bench.report("registered", [[each.uuid.text, each.writable, each.notifies] for each in _registered])


async def advertise(interval_us, name=None, services=None):
    if bench.state["radio_fails"]:
        bench.state["radio_fails"] = False
        raise OSError(errno.EIO)
    # The flags and one 128-bit UUID leave too little room, so the name must fit the scan response.
    if len(services) > 1 or len(name) + 2 >= 31:
        raise ValueError("Advertising payload too long")
    bench.report("advertising", [name, services[0].text])
    try:
        await _until(lambda: bench.state["central"])
    except asyncio.CancelledError:
        return None
    bench.report("connected")
    return Connection()
