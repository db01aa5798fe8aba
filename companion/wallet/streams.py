"""Server-sent events: a phone's whole screen after each change, and a beat between.

Nothing is queued. A slow phone skips to the newest screen, and one that comes back starts from it.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable

import msgspec

from companion.text.language import speaking
from companion.wallet.holders import Unseated
from companion.wallet.served_table import ServedTable
from companion.wallet.snapshot import Snapshot
from companion.wallet.views import screen

BEAT_SECONDS = 1


class Streams:
    """Used on the server's loop only."""

    def __init__(self, served: ServedTable, most_a_seat: int) -> None:
        self._served, self._most = served, most_a_seat
        self._wakeups: dict[int, list[asyncio.Event]] = defaultdict(list)

    def wake(self) -> None:
        for wakeups in self._wakeups.values():
            for wakeup in wakeups:
                wakeup.set()

    async def follow(self, holder: int, language: str, is_seated: Callable[[], bool]) -> AsyncIterator[bytes]:
        wakeup, wakeups = asyncio.Event(), self._wakeups[holder]
        # The oldest gives way: it is most likely what a dead link left behind.
        wakeups[:] = [*wakeups, wakeup][-self._most :]
        sent: Snapshot | None = None
        try:
            while wakeup in wakeups and is_seated():
                wakeup.clear()
                if sent is (snapshot := self._served.snapshot):
                    yield b": beat\n\n"
                else:
                    sent = snapshot
                    with speaking(language):
                        data = msgspec.json.encode(screen(sent, sent.seat_of(holder)))
                    yield b"data: " + data + b"\n\n"
                beat = asyncio.get_running_loop().call_later(BEAT_SECONDS, wakeup.set)
                await wakeup.wait()
                beat.cancel()
        except Unseated:
            return
        finally:
            if wakeup in wakeups:
                wakeups.remove(wakeup)
