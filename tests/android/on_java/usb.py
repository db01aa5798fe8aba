"""Android's USB, with wired bases that are CDC serial ports."""

import time

from tests.android.on_java.jvm import Thing, fill

_IN, _OUT, _BULK, _INTERRUPT = 128, 0, 2, 3


def _interface(kind, *ways):
    ends = [Thing("hardware.usb.UsbEndpoint", getDirection=way, getType=type_) for way, type_ in ways]
    return Thing(
        "hardware.usb.UsbInterface",
        getInterfaceClass=kind,
        getEndpointCount=len(ends),
        getEndpoint=ends.__getitem__,
    )


class Usb(Thing):
    def __init__(self):
        super().__init__("hardware.usb.UsbManager", requestPermission=None)
        self.plugged, self.allowed, self.opened = {}, set(), []
        self.incoming, self.written = bytearray(), []

    def plug_in(self, name):
        interfaces = _interface(2, (_IN, _INTERRUPT)), _interface(10, (_IN, _BULK), (_OUT, _BULK))
        self.plugged[name] = Thing(
            "hardware.usb.UsbDevice",
            getDeviceName=name,
            getVendorId=0x303A,
            getProductId=0x1001,
            getProductName="XIAO",
            getInterfaceCount=2,
            getInterface=interfaces.__getitem__,
        )
        return self.plugged[name]

    def getDeviceList(self):
        return dict(self.plugged)

    def hasPermission(self, device):
        return device.getDeviceName in self.allowed

    def openDevice(self, device):
        self.opened.append(device.getDeviceName)
        answers = {
            "claimInterface": True,
            "controlTransfer": 0,
            "bulkTransfer": self._transfer,
            "close": None,
        }
        return Thing("hardware.usb.UsbDeviceConnection", **answers)

    def _transfer(self, end, data, length, timeout):
        if end.getDirection == _OUT:
            self.written.append(data)
            return length
        time.sleep(0.01)
        fill(waiting := self.incoming[:length])
        del self.incoming[: len(waiting)]
        # An unplugged port gives the same answer as a quiet one.
        return len(waiting) or -1
