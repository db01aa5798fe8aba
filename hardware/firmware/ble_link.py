"""Lines over Bluetooth LE, on the Nordic UART service."""

import asyncio

import aioble  # type: ignore[import-not-found]
import bluetooth  # type: ignore[import-not-found]

_SERVICE = bluetooth.UUID("6e400001-b5a3-f393-e0a9-e50e24dcca9e")
_FROM_APP = bluetooth.UUID("6e400002-b5a3-f393-e0a9-e50e24dcca9e")
_TO_APP = bluetooth.UUID("6e400003-b5a3-f393-e0a9-e50e24dcca9e")
_ADVERTISE_US = 250_000
_PIECE = 20  # All that a notification holds at the smallest MTU.
_BACKLOG = 256


class BleLink:
    def __init__(self, name: str) -> None:
        self.attended = False
        self._name = name
        self._connection = None
        self._unsent = b""
        self._received = b""
        service = aioble.Service(_SERVICE)
        self._from_app = aioble.Characteristic(service, _FROM_APP, write=True, capture=True)
        self._to_app = aioble.Characteristic(service, _TO_APP, notify=True)
        aioble.register_services(service)

    async def serve(self) -> None:
        await asyncio.gather(self._advertise(), self._listen())

    def send(self, line: bytes) -> None:
        # A line that does not fit is dropped whole. The next heartbeat repairs that.
        if self._connection and len(self._unsent) + len(line) <= _BACKLOG:
            self._unsent += line
        self._flush()

    def receive(self) -> bytes:
        self._flush()
        data, self._received = self._received, b""
        return data

    def _flush(self) -> None:
        while self._connection and self._connection.is_connected() and self._unsent:
            try:
                self._to_app.notify(self._connection, self._unsent[:_PIECE])
            except OSError:
                return  # The radio's buffers are full: go on from this piece at the next step.
            self._unsent = self._unsent[_PIECE:]

    async def _advertise(self) -> None:
        while True:
            connection = await aioble.advertise(_ADVERTISE_US, name=self._name, services=[_SERVICE])
            if connection is None:
                return  # This is how aioble reports that the task was cancelled.
            self._connection = connection
            await connection.disconnected(timeout_ms=None)
            self._connection, self.attended = None, False
            self._unsent = self._received = b""

    async def _listen(self) -> None:
        while True:
            _, data = await self._from_app.written()
            self._received = (self._received + data)[-_BACKLOG:]
