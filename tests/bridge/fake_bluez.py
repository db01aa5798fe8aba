"""BlueZ as real bleak sees it, on a private D-Bus. It models no radio behaviour.

    with fake_bluez() as bluez:
        die = bluez.add(godice("AA:00:00:00:00:01"))
        ...                      # the app, in this process or a child, connects
        die.wait_until_subscribed()
        die.send(b"R")
        die.leave(); die.come_back()

It runs on its own thread, and every call here is a plain blocking one.
"""

import asyncio
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.bridge.running import background_loop, until
from tests.rigs import program

dbus = pytest.importorskip("dbus_fast", reason="bleak uses BlueZ only on Linux")
dbus_aio = pytest.importorskip("dbus_fast.aio")

ADAPTER = "/org/bluez/hci0"
SIGNATURES = {
    "s": ("Address", "Alias", "Name", "UUID"),
    "o": ("Adapter", "Device", "Service"),
    "b": ("Powered", "Paired", "Connected", "ServicesResolved", "Primary"),
    "as": ("Roles", "UUIDs", "Flags"),
    "ay": ("Value",),
    "n": ("RSSI",),
    "a{qv}": ("ManufacturerData",),
}


def uart(digit):
    return f"6e40000{digit}-b5a3-f393-e0a9-e50e24dcca9e"


def godice(address, name="GoDice_8A8272_K_v04"):
    return Peripheral(address, name, uart(1), notify=uart(3), write=uart(2))


def base(address, name="Banker-A1B2C3"):
    return Peripheral(address, name, uart(1), notify=uart(3), write=uart(2))


def pixels(address, name="Pixel12345678"):
    service, notify, write = (f"a6b9000{digit}-7a5a-43f2-a962-350c8edc9b5b" for digit in "123")
    return Peripheral(address, name, service, notify, write, maker=0x0D39)


def legacy_pixels(address, name="Pixel12345678"):
    return Peripheral(address, name, uart(1), notify=uart(1), write=uart(2), maker=0xFFFF)


class Peripheral:
    """`written` lists what the app wrote. `answer(frame)` may be replaced, to give frames in reply."""

    def __init__(self, address, name, service, notify, write, maker=None):
        self.address, self.written, self.connects = address, [], 0
        self.in_reach, self.subscribed = True, False
        self.answer = lambda frame: []
        self.path = f"{ADAPTER}/dev_{address.replace(':', '_')}"
        gatt = f"{self.path}/service0020"
        self.notify_path, self.write_path = f"{gatt}/char0021", f"{gatt}/char0024"
        device = {"Address": address, "Name": name, "Alias": name, "Adapter": ADAPTER, "UUIDs": [service]}
        device |= {"Paired": False, "Connected": False, "ServicesResolved": False}
        if maker:
            device["ManufacturerData"] = {maker: dbus.Variant("ay", bytes([6, 0x21, 5, 0, 80]))}
        self.objects = {
            self.path: ("Device1", device),
            gatt: ("GattService1", {"UUID": service, "Device": self.path, "Primary": True}),
            self.notify_path: ("GattCharacteristic1", {"UUID": notify, "Service": gatt, "Flags": ["notify"]}),
            self.write_path: ("GattCharacteristic1", {"UUID": write, "Service": gatt, "Flags": ["write"]}),
        }
        self.bluez = None

    @property
    def connected(self):
        return self.objects[self.path][1]["Connected"]

    def wait_until_subscribed(self):
        until(lambda: self.subscribed, lambda: f"for the app to subscribe to {self.address}")

    def send(self, *frames):
        """Notifies each frame in pieces of at most 20 bytes. With nobody subscribed they are lost."""
        self.bluez.do(self.notify, [f[at : at + 20] for f in frames for at in range(0, len(f), 20)])

    def leave(self):
        self.in_reach = False
        self.bluez.do(self.link, False)

    def come_back(self):
        self.in_reach = True

    def notify(self, frames):
        for frame in frames if self.subscribed else []:
            self.bluez.change(self.notify_path, Value=frame)

    def link(self, up):
        self.subscribed = False
        self.bluez.meet(self)
        self.bluez.change(self.path, Connected=up, ServicesResolved=up)


def _variants(values):
    signature = {name: code for code, names in SIGNATURES.items() for name in names}
    return {name: dbus.Variant(signature[name], value) for name, value in values.items()}


class FakeBlueZ:
    def __init__(self, run, adapter):
        self.refusal = None  # the name of a D-Bus error with which to refuse scans
        self.scans = 0
        self.scanning = False
        self._run = run
        self._peripherals = []
        self._objects = {}
        if adapter:
            state = {"Address": "AA:00:00:00:00:00", "Powered": True, "Roles": ["central"]}
            self._objects[ADAPTER] = ("Adapter1", state)

    def add(self, peripheral):
        peripheral.bluez = self
        self.do(self._peripherals.append, peripheral)
        return peripheral

    def power(self, on):
        def switch():
            self.scanning = False
            self.change(ADAPTER, Powered=on)
            for peripheral in self._peripherals:
                if peripheral.connected:
                    peripheral.link(False)

        self.do(switch)

    def do(self, function, *arguments):
        async def call():
            function(*arguments)

        self._run(call())

    def change(self, path, **values):
        interface, properties = self._objects[path]
        properties.update(values)
        body = [f"org.bluez.{interface}", _variants(values), []]
        self._signal(path, "Properties", "PropertiesChanged", "sa{sv}as", body)

    async def start(self, address):
        self._bus = await dbus_aio.MessageBus(bus_address=address).connect()
        self._bus.add_message_handler(self._called)
        await self._bus.request_name("org.bluez")
        self._advertising = asyncio.create_task(self._advertise())

    async def stop(self):
        self._advertising.cancel()
        self._bus.disconnect()
        await self._bus.wait_for_disconnect()

    async def _advertise(self):
        while True:
            await asyncio.sleep(0.02)
            for peripheral in self._peripherals:
                if self.scanning and peripheral.in_reach and not peripheral.connected:
                    self.meet(peripheral)
                    self.change(peripheral.path, RSSI=-60)

    def meet(self, peripheral):
        """BlueZ knows a device only once it has heard it. bleak loses one announced while it starts up."""
        if peripheral.path in self._objects:
            return
        self._objects |= peripheral.objects
        for path in peripheral.objects:
            self._signal("/", "ObjectManager", "InterfacesAdded", "oa{sa{sv}}", [path, self._describe(path)])

    def _describe(self, path):
        interface, properties = self._objects[path]
        return {f"org.bluez.{interface}": _variants(properties)}

    def _signal(self, path, interface, name, signature, body):
        self._bus.send(
            dbus.Message.new_signal(path, f"org.freedesktop.DBus.{interface}", name, signature, body)
        )

    def _called(self, call):
        if call.message_type != dbus.MessageType.METHOD_CALL:
            return None
        if call.member == "GetManagedObjects":
            everything = {path: self._describe(path) for path in self._objects}
            return dbus.Message.new_method_return(call, "a{oa{sa{sv}}}", [everything])
        error = self._adapter_call(call) if call.path == ADAPTER else self._device_call(call)
        if error:
            return dbus.Message.new_error(call, error, "refused")
        return dbus.Message.new_method_return(call)

    def _adapter_call(self, call):
        if call.member == "StartDiscovery":
            if self.refusal or self.scanning:
                return self.refusal or "org.bluez.Error.InProgress"
            self.scanning = True
            self.scans += 1
        elif call.member == "StopDiscovery":
            self.scanning = False
        return None

    def _device_call(self, call):
        peripheral = next(each for each in self._peripherals if call.path in each.objects)
        if call.member == "Connect" and peripheral.in_reach:
            peripheral.connects += 1
            peripheral.link(True)
        elif call.member == "Disconnect":
            peripheral.link(False)
        elif not peripheral.connected:
            return "org.bluez.Error.Failed"
        elif call.member in ("StartNotify", "StopNotify") and call.path == peripheral.notify_path:
            peripheral.subscribed = call.member == "StartNotify"
        elif call.member == "WriteValue" and call.path == peripheral.write_path and len(call.body[0]) <= 20:
            peripheral.written.append(frame := bytes(call.body[0]))
            peripheral.notify(peripheral.answer(frame))
        else:
            return "org.bluez.Error.NotSupported"
        return None


@contextmanager
def private_bus():
    """Starts a D-Bus with nobody on it, which this process and its children take for the system's."""
    daemon = program("dbus-daemon")
    # Not pytest's folder, whose name can be too long for a socket.
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        address = f"unix:path={folder}/socket"
        rules = "".join(f'<allow {rule}="*"/>' for rule in ("own", "send_destination", "receive_sender"))
        config = Path(folder, "config.xml")
        config.write_text(
            f'<busconfig><listen>{address}</listen><policy context="default">{rules}</policy></busconfig>'
        )
        patch.setenv("DBUS_SYSTEM_BUS_ADDRESS", address)
        command = [daemon, "--nofork", "--print-address", "--config-file", config]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            try:
                assert process.stdout.readline().decode().startswith(address), "dbus-daemon did not start"
                yield address
            finally:
                process.terminate()


@contextmanager
def fake_bluez(adapter=True):
    with private_bus() as address, background_loop() as run:
        bluez = FakeBlueZ(run, adapter)
        run(bluez.start(address))
        try:
            yield bluez
        finally:
            run(bluez.stop())
