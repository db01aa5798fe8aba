"""The devices of one open game, on a thread of their own. Any thread may call a `Hub`."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic, strftime
from typing import TypeVarTuple

from companion.devices.hardware import Hardware, RealHardware
from companion.devices.pairing import FlowKind
from companion.devices.router import Router
from companion.devices.status import Status
from companion.devices.threads import DeviceThread
from companion.storage.files import unused, write_bytes
from companion.storage.pairings import Pairings, load_pairings, store_pairings
from companion.table import Table
from companion.text.language import _
from firmware_bridge import Device, Reading, Unavailable
from firmware_bridge.readings import ProblemCode

Args = TypeVarTuple("Args")
TICK = 0.05
# With no device in use there is nothing to time, and a tablet's battery to spare.
IDLE_TICK = 1.0

log = logging.getLogger(__name__)


class Hub:
    """`status` is replaced whole, and `on_change` is then called on the hub's thread.

    Given `pairings`, it neither reads nor stores the user's own.
    """

    def __init__(
        self,
        table: Table,
        on_change: Callable[[], None] = lambda: None,
        hardware: Hardware | None = None,
        pairings: Pairings | None = None,
    ) -> None:
        self.table = table
        self._on_change = on_change
        self._hardware = hardware or RealHardware()
        self._began = monotonic()
        self._loop = asyncio.new_event_loop()
        self._closing = self._has_failed = False
        self._wake = asyncio.Event()
        self._scan: asyncio.Task[None] | None = None
        self._in_reach: tuple[Device, ...] = ()
        self._scan_problem: ProblemCode | None = None
        box = table.state.layout.id
        store = partial(store_pairings, box) if pairings is None else lambda pairings: None
        self._hardware.attach(self._deliver, self._now)
        with table.lock:
            self._router = Router(table, pairings or load_pairings(box), self._hardware, store)
            self.status = self._router.status()
        self._thread = DeviceThread(self._run, self._fail)
        self._stop_listening = table.listen(lambda: self._post(lambda: None))
        self._thread.start()

    def scan(self) -> None:
        """Lists the ports and the Bluetooth devices in reach, and opens none."""
        self._post(self._start_scan)

    def tell(self, order: Callable[[Router, *Args], None], *args: *Args) -> None:
        """Has the router do one of its methods, on the hub's thread."""
        self._post(lambda: order(self._router, *args))

    def begin(self, kind: FlowKind) -> None:
        """To pair dice or bases, it connects to those in reach until the flow ends."""
        self.tell(Router.begin, kind)
        if kind != "board":
            self.scan()

    def blink(self, device_id: str) -> None:
        self._post(lambda: self._hardware.blink(device_id))

    def dismiss_fault(self) -> None:
        if self._has_failed:
            self._show(Status())
        else:
            self.tell(Router.dismiss_fault)

    def save_report(self, folder: Path) -> Path:
        """Writes the game, with all that was seen since it was opened, as a record. Raises `SaveError`."""
        with self.table.lock:
            text = self._router.recording.text()
        path = unused(folder / strftime("devices-%Y-%m-%d-%H%M.game"))
        write_bytes(path, text.encode())
        return path

    def close(self) -> None:
        """Plays nothing more once this returns. Do not hold the table's lock."""
        if self._leave():
            self._post(lambda: None)
            self._thread.join(timeout=2)

    def _leave(self) -> bool:
        """False if it has left the table already."""
        with self.table.lock:
            if self._closing:
                return False
            self._closing = True
            self._stop_listening()
            self._router.refereed.leave()
        return True

    def _fail(self) -> None:
        if self._leave():
            self._has_failed = True
            self._loop.close()
            self._tell_of_failure()

    def _tell_of_failure(self) -> None:
        fault = _("Dice and bases have stopped. Play on by touch, or go Home and open the game again.")
        self._show(Status(fault=fault))

    def _now(self) -> float:
        return monotonic() - self._began

    def _post(self, work: Callable[[], None]) -> None:
        if self._has_failed:
            self._tell_of_failure()
        with suppress(RuntimeError):  # The loop has ended.
            self._loop.call_soon_threadsafe(self._do, work)
            self._loop.call_soon_threadsafe(self._wake.set)

    def _do(self, work: Callable[[], None]) -> None:
        with self.table.lock:
            if self._closing:
                return
            try:
                work()
                status = self._router.status()._replace(
                    in_reach=self._in_reach, scanning=self._scan is not None, scan_problem=self._scan_problem
                )
            except Exception:  # Touch entry must outlive any fault here, and the next reading may be fine.
                log.exception("The devices failed")
                return
        self._show(status)

    def _show(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            self._on_change()

    def _run(self) -> None:
        try:
            self._loop.run_until_complete(self._serve())
        finally:
            # A die that stays connected does not advertise, and could not be found again.
            self._loop.run_until_complete(self._let_go())
            self._loop.close()

    async def _serve(self) -> None:
        while not self._closing:
            self._wake.clear()
            self._do(self._tick)
            is_busy = self.status.connections or self.status.instruction
            with suppress(TimeoutError):
                async with asyncio.timeout(TICK if is_busy else IDLE_TICK):
                    await self._wake.wait()

    async def _let_go(self) -> None:
        if scan := self._scan:
            scan.cancel()
            await asyncio.wait([scan])
        await self._hardware.close()

    def _tick(self) -> None:
        now = self._now()
        self._hardware.advance(now, self.status)
        self._router.tick(now)

    def _deliver(self, device_id: str, reading: Reading, now: float) -> None:
        self._do(lambda: self._router.deliver(device_id, reading, now))

    def _start_scan(self) -> None:
        self._scan = self._scan or self._loop.create_task(self._look_around())

    def _ports(self) -> list[Device]:
        try:
            return self._hardware.ports()
        except Exception:  # Bluetooth may work all the same.
            log.exception("The ports cannot be listed")
            return []

    async def _look_around(self) -> None:
        """Once, or for as long as a flow waits for a device."""
        try:
            while True:
                ports = await asyncio.to_thread(self._ports)
                self._in_reach = (*(d for d in self._in_reach if d.transport == "ble"), *ports)
                try:
                    found, self._scan_problem = await self._hardware.scan(), None
                except Unavailable as error:
                    found, self._scan_problem = [], error.problem.code
                self._in_reach = (*found, *ports)
                instruction = self.status.instruction
                if instruction is None or instruction.kind == "board" or self._scan_problem:
                    return
                wanted = [d for d in found if instruction.is_for_dice or d.protocol == "line"]
                self._do(partial(self._router.try_out, *wanted))
        finally:
            self._scan = None
            self._wake.set()
