"""The server's own thread and loop."""

import asyncio
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

from companion.wallet.connections import Connections
from companion.wallet.limits import Limits
from companion.wallet.links import Links
from companion.wallet.routes import Endpoints
from companion.wallet.seating import Seating
from companion.wallet.served_table import ServedTable
from companion.wallet.streams import Streams


class Server:
    """Serves on a listening socket from now until `stop`."""

    def __init__(
        self, listener: socket.socket, served: ServedTable, seating: Seating, links: Links, limits: Limits
    ) -> None:
        self.served, self._listener, self._links = served, listener, links
        self._loop = asyncio.new_event_loop()
        self._stopping, self._closed = asyncio.Event(), threading.Event()
        streams = Streams(served, limits.streams_a_seat)
        served.on_snapshot = lambda: self._soon(streams.wake)
        self._shown_clock = served.snapshot.clock()
        self._connections = Connections(Endpoints(served, seating, links, streams, limits).app, limits)
        threading.Thread(target=self._run, name="phones", daemon=True).start()

    def stop(self) -> None:
        """Returns once the port is free, which waits for no phone."""
        self.served.close()
        self._soon(self._stopping.set)
        self._closed.wait(2)

    def _soon(self, call: Callable[[], None]) -> None:
        # A commit on another thread may race with the loop's closing.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(call)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await asyncio.start_server(self._connections.serve, sock=self._listener, backlog=128)
        try:
            while not self._stopping.is_set():
                self._links.check()
                if self.served.snapshot.clock() != self._shown_clock or self.served.lags_referee():
                    self._shown_clock = self.served.snapshot.clock()
                    self._loop.run_in_executor(None, self.served.refresh)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._stopping.wait(), 0.2)
        finally:
            server.close()
            self._connections.close()
            self._closed.set()
