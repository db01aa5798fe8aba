"""Android's Bluetooth, with the rules that it documents and that have caught this app out."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

from firmware_bridge.transports import ble
from tests.android.on_java.jvm import Refusal, Thing, java

ON, OFF = 12, 10
CONNECTED, DISCONNECTED = 2, 0
_SWITCH = "00002902-0000-1000-8000-00805f9b34fb"


class Peripheral(Thing):
    """A die or a base. `manner` is "connects", "stalls", or "fails" with Android's catch-all status."""

    def __init__(self, binder, address, name, services=(ble.UART,)):
        super().__init__("bluetooth.BluetoothDevice", getAddress=address, getName=name)
        self.binder, self.manner, self.links, self.written = binder, "connects", [], []
        record = Thing(
            "bluetooth.le.ScanRecord",
            getServiceUuids=[Thing("os.ParcelUuid", toString=uuid) for uuid in services] or None,
            getManufacturerSpecificData=Thing("util.SparseArray", size=0),
            getServiceData={},
            getTxPowerLevel=-(2**31),
            getDeviceName=name,
        )
        self.advertisement = Thing(
            "bluetooth.le.ScanResult", getDevice=self, getScanRecord=record, getRssi=-60
        )

    def connectGatt(self, context, automatic, callback, transport):
        self.links.append(link := Gatt(self, callback))
        if self.manner != "stalls":
            outcome = (0, CONNECTED) if self.manner == "connects" else (133, DISCONNECTED)
            link.tell("onConnectionStateChange", *outcome)
        return link

    def send(self, *frames):
        for frame in frames:
            sender = Thing("bluetooth.BluetoothGattCharacteristic", getInstanceId=20, getValue=frame)
            self.links[-1].tell("onCharacteristicChanged", sender.java)

    def leave(self):
        self.links[-1].disconnect()


def _attribute(kind, handle, uuid, **answers):
    thing = Thing(f"bluetooth.BluetoothGatt{kind}", getInstanceId=handle, setWriteType=None, **answers)
    thing.getUuid = java("java.util.UUID").fromString(uuid)
    thing.setValue = lambda value: not setattr(thing, "getValue", value)
    return thing


class Gatt(Thing):
    def __init__(self, device, callback):
        switch = _attribute("Descriptor", 21, _SWITCH)
        write = _attribute("Characteristic", 10, ble.UART_WRITE, getProperties=0x08, getDescriptors=[])
        notify = _attribute(
            "Characteristic", 20, ble.UART_NOTIFY, getProperties=0x10, getDescriptors=[switch]
        )
        uart = _attribute("Service", 1, ble.UART, getCharacteristics=[write, notify])
        super().__init__("bluetooth.BluetoothGatt", getServices=[uart], setCharacteristicNotification=True)
        self.device, self.callback, self.closed = device, callback, False

    def tell(self, method, *arguments):
        self.device.binder.submit(lambda: getattr(self.callback.java, method)(self.java, *arguments))
        return True

    def requestMtu(self, mtu):
        return self.tell("onMtuChanged", 23, 0)

    def discoverServices(self):
        return self.tell("onServicesDiscovered", 0)

    def writeDescriptor(self, descriptor):
        return self.tell("onDescriptorWrite", descriptor.java, 0)

    def writeCharacteristic(self, characteristic):
        self.device.written.append(characteristic.getValue)
        return self.tell("onCharacteristicWrite", characteristic.java, 0)

    def disconnect(self):
        self.tell("onConnectionStateChange", 0, DISCONNECTED)

    def close(self):
        self.closed = True


class Adapter(Thing):
    def __init__(self):
        scanner = Thing(
            "bluetooth.le.BluetoothLeScanner",
            flushPendingScanResults=lambda callback: self._must_be_on(),
            startScan=self._start,
            stopScan=self._stop,
        )
        super().__init__("bluetooth.BluetoothAdapter", getBluetoothLeScanner=scanner)
        self.binder, self.state = ThreadPoolExecutor(1), ON
        self.around, self.scans, self.starts, self._reporters = {}, [], [], []
        # Five starts within this many seconds, and the next is silently ignored.
        self.ration = 0

    def add(self, address, name, **more):
        self.around[address] = Peripheral(self.binder, address, name, **more)
        return self.around[address]

    def switch_off(self):
        self.state = OFF
        for thread in self._reporters:
            thread.join(10)
        self.binder.shutdown()

    def getState(self):
        return self.state

    def getRemoteDevice(self, address):
        return self.around[address]

    def _must_be_on(self):
        if self.state != ON:
            raise Refusal("BT Adapter is not turned ON")

    def _start(self, filters, settings, callback):
        self._must_be_on()
        self.starts.append(time.monotonic())
        if len(self.starts) <= 5 or self.starts[-1] - self.starts[-6] >= self.ration:
            self.scans.append(callback)
            self._reporters.append(threading.Thread(target=self._report, args=(callback,), daemon=True))
            self._reporters[-1].start()

    def _report(self, callback):
        while callback in self.scans and self.state == ON:
            for device in list(self.around.values()):
                callback.java.onScanResult(1, device.advertisement.java)
            time.sleep(0.02)

    def _stop(self, callback):
        self.scans = [scan for scan in self.scans if scan is not callback]
        self._must_be_on()
