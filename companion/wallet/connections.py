"""Connections, with the caps and timeouts that microdot's own server lacks."""

import asyncio
import socket
from contextlib import suppress
from typing import Any

from microdot import Microdot, Request

from companion.text.language import _
from companion.wallet.limits import Limits
from companion.wallet.responses import refusal


class _LimitedReader:
    """A reader that stops an endless run of headers."""

    def __init__(self, reader: asyncio.StreamReader, most: int) -> None:
        self._reader, self._left = reader, most
        self.readexactly = reader.readexactly

    async def readline(self) -> bytes:
        line = await self._reader.readline()
        self._left -= len(line)
        if self._left < 0:
            raise ValueError("too many headers")
        return line


class _TimedWriter:
    """A writer that gives up on a phone that has stopped reading."""

    def __init__(self, writer: asyncio.StreamWriter, seconds: float) -> None:
        self._writer, self._seconds = writer, seconds
        self._head: bytes | None = b""

    async def awrite(self, data: bytes) -> None:
        if self._head is not None:
            # Microdot writes header by header; one packet is quicker.
            self._head += data
            if data != b"\r\n":
                return
            data, self._head = self._head, None
        self._writer.write(data)
        try:
            async with asyncio.timeout(self._seconds):
                await self._writer.drain()
        except TimeoutError:
            # In the words that microdot knows for a client that has gone.
            raise ConnectionResetError("Connection lost") from None


class Connections:
    def __init__(self, app: Microdot, limits: Limits) -> None:
        self._app, self._limits = app, limits
        self._open: set[asyncio.StreamWriter] = set()
        self._busy = 0
        # Oldest first.
        self._reading: dict[asyncio.Timeout, None] = {}

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._open.add(writer)
        writer.transport.set_write_buffer_limits(0)
        try:
            # A phone may go at any moment, and so may the server.
            with suppress(OSError, asyncio.CancelledError):
                link = writer.get_extra_info("socket")
                # Little may pile up for a slow phone, so that it skips to the newest screen.
                link.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65536)
                # asyncio leaves Nagle on for this kind of socket, which holds a push back for 40 ms.
                link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                await self._answer(reader, writer)
                if len(self._open) <= 2 * self._limits.connections:
                    await _drain_before_closing(reader, writer)
        finally:
            self._open.remove(writer)
            writer.transport.abort()

    def close(self) -> None:
        for writer in self._open:
            writer.transport.abort()

    async def _answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        sender = _TimedWriter(writer, self._limits.write_seconds)
        if self._busy >= self._limits.connections and not self._make_room():
            await _too_many_connections().write(sender)
            return
        self._busy += 1
        try:
            response = await self._respond(reader, writer)
            await response.write(sender)
        finally:
            self._busy -= 1

    def _make_room(self) -> bool:
        """The oldest unfinished request is dropped, so that idle connections cannot shut the players out."""
        oldest = next((deadline for deadline in self._reading if not deadline.expired()), None)
        if oldest is not None:
            del self._reading[oldest]
            oldest.reschedule(0)
        return oldest is not None

    async def _respond(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> Any:
        head: Any = _LimitedReader(reader, self._limits.head_bytes)
        request: Any
        deadline = asyncio.timeout(self._limits.read_seconds)
        try:
            async with deadline:
                self._reading[deadline] = None
                request = await Request.create(self._app, head, writer, writer.get_extra_info("peername"))
        except TimeoutError:
            return (
                refusal(408, _("That took too long. Try again."))
                if deadline in self._reading
                else _too_many_connections()
            )
        except (ValueError, IndexError, EOFError):
            # The cause is not logged: it could quote a token.
            request = None
        finally:
            self._reading.pop(deadline, None)
        return await self._app.dispatch_request(request)


def _too_many_connections() -> Any:
    return refusal(503, _("Too many devices are connected. Try again."))


async def _drain_before_closing(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    """Closing on unread data would reset the connection, and the answer could be lost."""
    writer.write_eof()
    async with asyncio.timeout(1):
        while await reader.read(65536):
            pass
