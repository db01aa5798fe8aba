"""MicroPython runs this at every start, and at every wake from deep sleep."""

import os
import sys

import settings
from board import Board
from watcher import NO_TAG, Watcher

_LOOKS_IN_A_NAP = 6
_LAST_WORDS_MS = 300
_CRASH_PAUSE_MS = 2_000  # Time for a maker to read the error and press Ctrl-C.


def _should_wake(board: Board, watcher: Watcher, slept_on: str) -> bool:
    for _ in range(_LOOKS_IN_A_NAP):
        watcher.look()
        if watcher.tag:
            return watcher.tag != slept_on and board.battery.percent() != 0
    return False


def _play(board: Board, watcher: Watcher) -> None:
    # Imported here so that a nap, which needs none of them, stays short.
    import asyncio

    from base import Base
    from lines import Writer
    from usb_link import UsbLink

    async def steps(base: Base) -> None:
        while base.step():
            await asyncio.sleep(settings.POLL_MS / 1000)
        await asyncio.sleep(_LAST_WORDS_MS / 1000)
        board.sleep(watcher.tag or NO_TAG, settings.NAP_MS)

    def writer() -> Writer:
        return Writer(board.device_id, os.urandom(4).hex().upper())

    async def wired() -> None:
        await steps(Base(watcher, None, board.light, writer(), [UsbLink()], board.clock))

    async def wireless() -> None:
        from ble_link import BleLink

        # The radio comes first: its noise is what makes the boot number random.
        radio = BleLink(board.name)
        base = Base(watcher, board.battery, board.light, writer(), [UsbLink(), radio], board.clock)
        await asyncio.gather(radio.serve(), steps(base))

    asyncio.run(wired() if settings.KIND == "reader" else wireless())


def main() -> None:
    board = Board()
    watcher = Watcher(board.reader)
    try:
        slept_on = board.slept_on()
        if slept_on and not _should_wake(board, watcher, slept_on):
            board.sleep(slept_on, settings.NAP_MS)
        _play(board, watcher)
    except Exception as error:
        sys.print_exception(error)  # type: ignore[attr-defined]
        board.clock.sleep_ms(_CRASH_PAUSE_MS)
        board.restart()


main()
