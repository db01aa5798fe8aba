"""Server-sent events: a phone's whole screen after each change, and a beat between.

Nothing is queued. A slow phone skips to the newest screen, and one that comes back starts from it.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable

import msgspec

from companion.text.language import speaking
from companion.wallet.desk import Desk, Scene
from companion.wallet.views import screen

BEAT_SECONDS = 1


class Streams:
    """Used on the server's loop only."""

    def __init__(self, desk: Desk, most_a_seat: int) -> None:
        self._desk, self._most = desk, most_a_seat
        self._bells: dict[int, list[asyncio.Event]] = defaultdict(list)

    def ring(self) -> None:
        for bells in self._bells.values():
            for bell in bells:
                bell.set()

    async def follow(self, seat: int, language: str, is_seated: Callable[[], bool]) -> AsyncIterator[bytes]:
        bell, bells = asyncio.Event(), self._bells[seat]
        # The oldest gives way: it is most likely what a dead link left behind.
        bells[:] = [*bells, bell][-self._most :]
        sent: Scene | None = None
        try:
            while bell in bells and is_seated():
                bell.clear()
                if sent is self._desk.scene:
                    yield b": beat\n\n"
                else:
                    sent = self._desk.scene
                    with speaking(language):
                        data = msgspec.json.encode(screen(sent, seat))
                    yield b"data: " + data + b"\n\n"
                beat = asyncio.get_running_loop().call_later(BEAT_SECONDS, bell.set)
                await bell.wait()
                beat.cancel()
        finally:
            if bell in bells:
                bells.remove(bell)
