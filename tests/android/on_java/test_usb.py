"""The real usb4a and usbserial4a. As in the app, they are imported and used on Python's own threads."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from firmware_bridge import Device, Unavailable, list_ports
from firmware_bridge.encoders import LineEncoder
from firmware_bridge.readings import Link, Tag
from firmware_bridge.transports.android_usb import UsbPort
from tests.bridge.frames import LINE_STATUS, UID
from tests.bridge.running import listening, until


def aside(work, *arguments):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(work, *arguments).result(20)


def test_permission_is_asked_for_once(tablet):
    second = tablet.usb.plug_in("001/004")
    tablet.usb.plug_in("001/003")
    assert aside(list_ports) == [Device("serial", f"usb-303a:1001-{n}", "line", "XIAO") for n in (1, 2)]
    for _ in range(3):
        with pytest.raises(Unavailable, match="Allow it when asked"):
            aside(UsbPort, "usb-303a:1001-2", 9600)
    [(overload, device, _intent)] = tablet.reached("requestPermission")
    assert (overload, device) == ("UsbManager.requestPermission(UsbDevice, PendingIntent)", second)
    assert tablet.reached("__init__") == [("Intent.__init__(String)", "com.access.device.USB_PERMISSION")]
    assert set(tablet.reached("getSystemService")) == {("Activity.getSystemService(String)", "usb")}
    assert set(tablet.reached("hasPermission", "getDeviceName")) == {
        ("UsbManager.hasPermission(UsbDevice)", second),
        ("UsbDevice.getDeviceName()",),
    }
    assert not tablet.usb.opened


def test_a_base_is_found_again_under_its_new_name(tablet):
    usb = tablet.usb
    usb.plug_in("001/002")
    (device,) = aside(list_ports)
    with listening() as app:
        app.connect(device)
        app.wait_for(device, "usb-denied")
        usb.allowed |= {"001/002", "001/003"}
        until(lambda: LINE_STATUS in usb.written)
        usb.incoming += LineEncoder("B1", 1).tag(UID)
        app.wait_for(device, Tag(UID))
        usb.plugged.clear()
        app.wait_for(device, "port-absent")
        usb.plug_in("001/003")
        until(lambda: len(usb.opened) == 2)
    assert app.of(device) == ["usb-denied", Link(up=True), Tag(UID), Link(up=False), "port-absent"]
    assert (usb.opened, len(tablet.reached("close"))) == (["001/002", "001/003"], 2)
    line_coding = (115200).to_bytes(4, "little") + bytes([0, 0, 8])
    overload = "UsbDeviceConnection.controlTransfer(int, int, int, int, byte[], int, int)"
    assert (overload, 0x21, 0x20, 0, 0, line_coding, 7, 5000) in tablet.reached("controlTransfer")
    transfers = {call[0] for call in tablet.reached("bulkTransfer")}
    assert transfers == {"UsbDeviceConnection.bulkTransfer(UsbEndpoint, byte[], int, int)"}
