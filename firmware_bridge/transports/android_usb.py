"""USB serial on Android, where pyserial cannot open ports. It has not run on a device."""

import sys
from collections import Counter
from typing import Any

from firmware_bridge.device import Device
from firmware_bridge.problems import Unavailable
from firmware_bridge.transports import READ_WAIT

# Android names a device anew each time that it is plugged in. So a refusal holds only until then.
_asked_for: dict[str, str] = {}


def on_android() -> bool:
    return hasattr(sys, "getandroidapilevel")


def _plugged_in() -> dict[str, Any]:
    """Devices by vendor, product and rank among their like: a serial number needs permission to read."""
    from usb4a import usb

    alike: Counter[str] = Counter()
    devices = {}
    for device in sorted(usb.get_usb_device_list(), key=lambda device: str(device.getDeviceName())):
        model = f"{device.getVendorId():04x}:{device.getProductId():04x}"
        alike[model] += 1
        devices[f"usb-{model}-{alike[model]}"] = device
    return devices


def list_ports() -> list[Device]:
    return [
        Device("serial", address, "line", device.getProductName() or address)
        for address, device in _plugged_in().items()
    ]


class UsbPort:
    """The part of a pyserial port that we use."""

    def __init__(self, address: str, baud_rate: int) -> None:
        from usb4a import usb
        from usbserial4a import serial4a

        if (device := _plugged_in().get(address)) is None:
            raise Unavailable("port-absent")
        self._name = device.getDeviceName()
        if not usb.has_usb_permission(device):
            if _asked_for.get(address) != self._name:  # one dialog, not one for every retry
                _asked_for[address] = self._name
                usb.request_usb_permission(device)
            raise Unavailable("usb-denied")
        self._port = serial4a.get_serial_port(self._name, baud_rate, timeout=READ_WAIT, write_timeout=2)

    @property
    def in_waiting(self) -> int:
        return int(self._port.in_waiting)

    def read(self, size: int) -> bytes:
        from usb4a import usb

        data = bytes(self._port.read(size))
        # usbserial4a takes a failed transfer for a timeout, so an unplugged port would only seem quiet.
        if not data and usb.get_usb_device(self._name) is None:
            raise Unavailable("port-absent")
        return data

    def write(self, data: bytes) -> None:
        self._port.write(data)

    def close(self) -> None:
        self._port.close()
