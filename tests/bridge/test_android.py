"""Against a stand-in for usb4a and usbserial4a, which behaves as their source reads."""

import sys
import time
from types import SimpleNamespace

import pytest

from firmware_bridge import Device, Unavailable, list_ports
from firmware_bridge.encoders import LineEncoder
from firmware_bridge.readings import Link, Tag
from firmware_bridge.transports import android_usb
from tests.bridge.frames import LINE_STATUS, UID
from tests.bridge.running import listening, until


class Android:
    """Its `usb` and `serial4a` modules, and the one port that they open."""

    def __init__(self):
        self.plugged, self.allowed, self.dialogs, self.opened = {}, set(), [], []
        self.incoming, self.written, self.closes = bytearray(), [], 0

    def plug_in(self, name):
        self.plugged[name] = SimpleNamespace(
            getDeviceName=lambda: name,
            getVendorId=lambda: 0x303A,
            getProductId=lambda: 0x1001,
            getProductName=lambda: "XIAO",
        )

    def get_usb_device_list(self):
        return list(self.plugged.values())

    def get_usb_device(self, name):
        return self.plugged.get(name)

    def has_usb_permission(self, device):
        return device.getDeviceName() in self.allowed

    def request_usb_permission(self, device):
        self.dialogs.append(device.getDeviceName())

    def get_serial_port(self, name, baudrate, timeout, write_timeout):
        self.opened.append((name, baudrate))
        return self

    @property
    def in_waiting(self):
        return len(self.incoming)

    def read(self, size):  # No error after an unplug: only silence.
        time.sleep(0.005)
        data = bytes(self.incoming[:size])
        del self.incoming[: len(data)]
        return data

    def write(self, data):
        self.written.append(data)

    def close(self):
        self.closes += 1


@pytest.fixture
def android(monkeypatch):
    android = Android()
    monkeypatch.setattr(sys, "getandroidapilevel", lambda: 34, raising=False)
    monkeypatch.setattr(android_usb, "_asked_for", {})
    monkeypatch.setitem(sys.modules, "usb4a", SimpleNamespace(usb=android))
    monkeypatch.setitem(sys.modules, "usbserial4a", SimpleNamespace(serial4a=android))
    return android


def test_permission_is_asked_for_once(android):
    android.plug_in("001/004")
    android.plug_in("001/003")
    assert list_ports() == [Device("serial", f"usb-303a:1001-{n}", "line", "XIAO") for n in (1, 2)]
    for _ in range(3):
        with pytest.raises(Unavailable, match="Allow it when asked"):
            android_usb.UsbPort("usb-303a:1001-2", 9600)
    assert (android.dialogs, android.opened) == (["001/004"], [])


def test_a_base_is_found_again_under_its_new_name(android):
    android.plug_in("001/002")
    (device,) = list_ports()
    with listening() as app:
        app.connect(device)
        app.wait_for(device, "usb-denied")
        android.allowed |= {"001/002", "001/003"}
        until(lambda: LINE_STATUS in android.written)
        android.incoming += LineEncoder("B1", 1).tag(UID)
        app.wait_for(device, Tag(UID))
        android.plugged.clear()
        app.wait_for(device, "port-absent")
        android.plug_in("001/003")
        until(lambda: len(android.opened) == 2)
    assert app.of(device) == ["usb-denied", Link(up=True), Tag(UID), Link(up=False), "port-absent"]
    assert (android.opened, android.closes) == ([("001/002", 115200), ("001/003", 115200)], 2)
