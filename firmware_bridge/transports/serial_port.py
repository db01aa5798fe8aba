"""Serial ports, through pyserial or, on Android, its USB stand-in."""

import asyncio
import errno
import sys
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from firmware_bridge.device import BAUD_RATES, Device
from firmware_bridge.problems import Unavailable
from firmware_bridge.readings import ProblemCode
from firmware_bridge.transports import READ_WAIT, Connection, android_usb

LARGEST_READ = 4096
# Linux keeps a name here for each USB device, which survives being plugged in again or elsewhere.
LASTING_NAMES = Path("/dev/serial/by-id")

_CAUSES: dict[int | None, ProblemCode] = {
    errno.ENOENT: "port-absent",
    errno.ENODEV: "port-absent",
    errno.ENXIO: "port-absent",
    errno.EIO: "port-absent",
    errno.EACCES: "port-denied",
    errno.EPERM: "port-denied",
    errno.EBUSY: "port-busy",
    errno.EAGAIN: "port-busy",
}


def list_ports() -> list[Device]:
    """The serial ports, USB ones first. None is opened, so `protocol` is only the likeliest: "line"."""
    if android_usb.on_android():
        return android_usb.list_ports()
    from serial.tools.list_ports import comports

    ports = sorted(comports(), key=lambda port: (port.vid is None, port.device))
    lasting = {str(link.resolve()): str(link) for link in LASTING_NAMES.glob("*")}
    models = [(port.vid, port.pid, port.serial_number) for port in ports]
    return [
        Device(
            "serial",
            # Cheap adapters have no serial number, and two of them fight over one lasting name.
            lasting.get(port.device, port.device) if models.count(model) == 1 else port.device,
            "line",
            port.name if port.description == "n/a" else port.description,
        )
        for port, model in zip(ports, models, strict=True)
    ]


def _open(device: Device) -> Any:
    baud_rate = BAUD_RATES[device.protocol]
    if android_usb.on_android():
        return android_usb.UsbPort(device.address, baud_rate)
    import serial

    try:
        return serial.Serial(device.address, baud_rate, timeout=READ_WAIT, write_timeout=2, exclusive=True)
    except OSError as error:
        raise Unavailable(_cause(error), str(error)) from error


def _cause(error: OSError) -> ProblemCode:
    if sys.platform == "win32":  # pyserial gives only text there, and "access is denied" means in use.
        if "PermissionError" in str(error):
            return "port-busy"
        if "FileNotFoundError" in str(error):
            return "port-absent"
    return _CAUSES.get(error.errno, "failed")


class _SerialConnection:
    """A port with a thread of its own, so that a close can never overtake an open or a read."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "serial")
        self._port: Any = None

    async def open(self, device: Device) -> None:
        def work() -> None:
            self._port = _open(device)

        await asyncio.wrap_future(self._thread.submit(work))

    async def read(self) -> list[bytes]:
        def work() -> bytes:
            return bytes(self._port.read(min(self._port.in_waiting, LARGEST_READ) or 1))

        data = await asyncio.wrap_future(self._thread.submit(work))
        return [data] if data else []

    async def write(self, frame: bytes) -> None:
        await asyncio.wrap_future(self._thread.submit(self._port.write, frame))

    async def close(self) -> None:
        def work() -> None:
            if self._port is not None:
                with suppress(OSError):
                    self._port.close()

        closed = asyncio.wrap_future(self._thread.submit(work))
        self._thread.shutdown(wait=False)
        await asyncio.shield(closed)


@asynccontextmanager
async def open_port(device: Device) -> AsyncIterator[Connection]:
    connection = _SerialConnection()
    try:
        await connection.open(device)
        yield connection
    finally:
        await connection.close()
