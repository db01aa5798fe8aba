"""bleak's real back end for python-for-android, with its own Java classes."""

import asyncio
import gc
import weakref
from contextlib import closing, contextmanager

import pytest

from companion.devices import threads
from companion.devices.hub import Hub
from companion.devices.threads import DeviceThread
from firmware_bridge import Device, Unavailable
from firmware_bridge.encoders import GoDiceEncoder
from firmware_bridge.readings import Die, Link
from firmware_bridge.transports import android_ble, ble
from tests.android.on_java.bluetooth import OFF, ON
from tests.android.on_java.jvm import Refusal, java
from tests.bridge import frames
from tests.bridge.running import Listener, listening, until
from tests.playing import game

FIRST, SECOND = "AA:00:00:00:00:01", "AA:00:00:00:00:02"
UP = Link(up=True)


@contextmanager
def on_the_devices_thread():
    loop = asyncio.new_event_loop()
    thread = DeviceThread(loop.run_forever, lambda: None)
    thread.start()
    assert not threads.failures
    listener = Listener(lambda coroutine: asyncio.run_coroutine_threadsafe(coroutine, loop).result(30))
    try:
        yield listener
    finally:
        listener.run(listener.bridge.__aexit__())
        loop.call_soon_threadsafe(loop.stop)
        thread.join(30)
        loop.close()


@pytest.fixture
def app(tablet, monkeypatch):
    monkeypatch.setattr(android_ble, "SHORTEST_SCAN", 0)
    with on_the_devices_thread() as listener:
        yield listener


def scan(app, seconds=0.05):
    try:
        return [device.name for device in app.run(app.bridge.scan(seconds))]
    except Unavailable as error:
        assert error.problem.code != "failed", error.problem.detail
        return error.problem.code


def test_the_devices_thread_is_one_of_javas_and_does_its_work(tablet):
    seen = []

    def work():
        thread = java("java.lang.Thread").currentThread()
        seen.append((thread.isDaemon(), thread.getStackTrace()[-1].getClassName()))

    thread = DeviceThread(work, lambda: seen.append("failed"))
    thread.start()
    thread.join(30)
    assert seen == [(True, "java.lang.Thread")]


def test_a_java_thread_that_ends_without_its_work_is_noticed(tablet, monkeypatch):
    idle, seen = java("java.lang.Thread")(), []
    monkeypatch.setattr("jnius.autoclass", lambda name: lambda runnable, signature: idle)
    DeviceThread(lambda: seen.append("worked"), lambda: seen.append("failed")).start()
    assert (seen, threads.failures) == (["failed"], ["did not start (RuntimeError)"])


def test_a_scan_finds_dice_among_things_that_offer_no_service(tablet, app, caplog):
    tablet.bluetooth.add(SECOND, "A television", services=())
    tablet.bluetooth.add(FIRST, "GoDice_1_K_v04", services=())
    assert until(lambda: scan(app)) == ["GoDice_1_K_v04"]
    assert not tablet.bluetooth.scans and not tablet.reached("requestPermissionsWithRequestCode")
    methods = ("getManufacturerSpecificData", "getServiceData", "startScan", "stopScan")
    assert {call[0] for call in tablet.reached(*methods)} == {
        "ScanRecord.getManufacturerSpecificData()",
        "ScanRecord.getServiceData()",
        "BluetoothLeScanner.startScan(List, ScanSettings, ScanCallback)",
        "BluetoothLeScanner.stopScan(ScanCallback)",
    }
    assert "TypeError" not in caplog.text


def test_one_of_pythons_own_threads_would_not_do(tablet):
    with listening() as listener, pytest.raises(Unavailable) as refusal:
        listener.run(listener.bridge.scan(0.05))
    assert "ClassNotFoundException" in refusal.value.problem.detail


def test_each_obstacle_is_named(tablet, app):
    adapter = tablet.bluetooth
    adapter.state = OFF
    assert scan(app) == "bluetooth-off"
    tablet.bluetooth = None
    assert scan(app) == "no-adapter"
    tablet.bluetooth, adapter.state, tablet.granted = adapter, ON, False
    assert scan(app) == "bluetooth-denied"
    tablet.granted, tablet.location_mode = True, 0
    assert scan(app) == []
    tablet.set_version(30)
    assert scan(app) == "location-off"
    overload = "Settings.Secure.getInt(ContentResolver, String, int)"
    assert tablet.reached("getInt") == [(overload, tablet.resolver, "location_mode", 1)]


def test_scans_work_again_after_bluetooth_went_off_during_one(tablet, app):
    async def interrupted():
        scanning = asyncio.create_task(app.bridge.scan(0.05))
        while not tablet.bluetooth.scans and not scanning.done():
            await asyncio.sleep(0)
        tablet.bluetooth.state = OFF
        await scanning

    tablet.bluetooth.add(FIRST, "Banker-1")
    app.run(interrupted())
    tablet.bluetooth.state = ON
    assert until(lambda: scan(app)) == ["Banker-1"]


def test_scan_after_scan_stays_within_androids_ration(tablet, monkeypatch):
    faster = 40
    monkeypatch.setattr(android_ble, "SHORTEST_SCAN", android_ble.SHORTEST_SCAN / faster)
    tablet.bluetooth.ration = 30 / faster
    tablet.bluetooth.add(FIRST, "Banker-1")
    with on_the_devices_thread() as app:
        starts = tablet.bluetooth.starts
        until(lambda: isinstance(scan(app, 0.02), list) and len(starts) >= 7)
        assert min(starts[5] - starts[0], starts[6] - starts[1]) >= tablet.bluetooth.ration
        until(lambda: not tablet.bluetooth.scans)
        scan(app, 0)
    assert not tablet.bluetooth.scans


def test_a_die_rolls_blinks_and_comes_back(tablet, app):
    die, encoder = tablet.bluetooth.add(FIRST, "GoDice_1"), GoDiceEncoder()
    app.connect(device := Device("ble", FIRST, "godice"))
    app.wait_for(device, UP)
    app.blink(device)
    until(lambda: frames.GODICE_BLINK in die.written)
    die.send(encoder.rolling(), encoder.rolled(5))
    die.leave()
    app.wait_for(device, UP, times=2)
    assert [reading.face for reading in app.of(device) if isinstance(reading, Die)] == [5]
    assert [link.closed for link in die.links] == [True, False]
    overload = "BluetoothDevice.connectGatt(Context, boolean, BluetoothGattCallback, int)"
    assert tablet.reached("connectGatt")[0] == (overload, tablet.activity, False, die.links[0].callback, 2)
    assert {
        ("BluetoothAdapter.getRemoteDevice(String)", FIRST),
        ("BluetoothGattDescriptor.setValue(byte[])", b"\1\0"),
        ("BluetoothGattCharacteristic.setValue(byte[])", frames.GODICE_BLINK),
    } <= set(tablet.reached("getRemoteDevice", "setValue"))
    assert {call[0] for call in tablet.reached("writeCharacteristic", "writeDescriptor")} == {
        "BluetoothGatt.writeCharacteristic(BluetoothGattCharacteristic)",
        "BluetoothGatt.writeDescriptor(BluetoothGattDescriptor)",
    }


def test_callbacks_outlive_their_scan_and_their_link_as_android_may_call_late(tablet, app, monkeypatch):
    from bleak.backends.p4android.utils import AsyncJavaCallbacks

    def watched(callbacks, loop, usual=AsyncJavaCallbacks.__init__):
        made.append(weakref.ref(callbacks))
        usual(callbacks, loop)

    made = []
    monkeypatch.setattr(AsyncJavaCallbacks, "__init__", watched)
    die = tablet.bluetooth.add(FIRST, "GoDice_1")
    app.connect(device := Device("ble", FIRST, "godice"))
    app.wait_for(device, UP)
    app.run(app.bridge.disconnect(device.id))
    scan(app)
    gc.collect()
    assert len(made) >= 3 and all(callbacks() is not None for callbacks in made)
    tablet.reached("stopScan")[0][1].java.onScanResult(1, die.advertisement.java)
    die.send(GoDiceEncoder().rolling())


@pytest.mark.parametrize("manner", ["stalls", "fails"])
def test_a_connection_that_goes_wrong_is_closed_and_holds_up_no_other(tablet, app, monkeypatch, manner):
    monkeypatch.setattr(ble, "CALL_SECONDS", 0.4)
    bad = tablet.bluetooth.add(FIRST, "GoDice_1")
    bad.manner = manner
    tablet.bluetooth.add(SECOND, "GoDice_2")
    app.connect(first := Device("ble", FIRST, "godice"))
    until(lambda: bad.links)
    app.connect(second := Device("ble", SECOND, "godice"))
    app.wait_for(second, UP)
    app.wait_for(first, "failed")
    assert bad.links[0].closed


def test_the_hub_finds_dice_even_if_the_ports_cannot_be_listed(tablet, monkeypatch):
    def refuse():
        raise Refusal("No USB host")

    tablet.usb.getDeviceList = refuse
    monkeypatch.setattr("companion.devices.hardware.SCAN_SECONDS", 0.3)
    tablet.bluetooth.add(FIRST, "GoDice_1")
    with closing(Hub(game())) as hub:
        hub.scan()
        until(lambda: hub.status.in_reach or hub.status.scan_problem or hub.scan())
        assert [device.address for device in hub.status.in_reach] == [FIRST]
    until(lambda: not tablet.bluetooth.scans)
