"""Real bleak on a fake BlueZ."""

import asyncio

import pytest

from firmware_bridge import Device, Unavailable
from firmware_bridge.encoders import GoDiceEncoder, LineEncoder, PixelsEncoder
from firmware_bridge.readings import Battery, Die, Hello, Lift, Link, Rest, Rolling, Tag, Unsure
from firmware_bridge.transports import ble
from tests.bridge import frames
from tests.bridge.fake_bluez import base, fake_bluez, godice, legacy_pixels, pixels, private_bus
from tests.bridge.frames import LINE_STATUS, UID
from tests.bridge.running import listening, until

UP, DOWN = Link(up=True), Link(up=False)


def address(number):
    return f"AA:00:00:00:00:{number:02X}"


@pytest.fixture
def bluez():
    with fake_bluez() as bluez:
        yield bluez


@pytest.fixture
def app(bluez):
    with listening() as listener:
        yield listener


def test_a_scan_tells_the_kinds_apart_and_connects_to_none(bluez, app):
    around = [
        (base(address(1), "Someone's thermometer"), None),
        (godice(address(2)), "godice"),
        (base(address(3)), "line"),
        (legacy_pixels(address(4), "Banker-dice"), "pixels"),
        (pixels(address(5), "Lucky"), "pixels"),
    ]
    for peripheral, _ in around:
        bluez.add(peripheral)
    found = until(lambda: len(seen := app.run(app.bridge.scan(0.2))) >= 4 and seen)
    assert {d.address: d.protocol for d in found} == {p.address: kind for p, kind in around if kind}
    assert found[0].name == "Banker-A1B2C3"
    assert not bluez.scanning
    assert not any(peripheral.connects for peripheral, _ in around)


@pytest.mark.parametrize(
    ("make", "protocol", "die", "battery", "blink"),
    [
        (godice, "godice", GoDiceEncoder(), b"\x03", frames.GODICE_BLINK),
        (pixels, "pixels", PixelsEncoder(), b"\x21", frames.PIXELS_BLINK),
        (legacy_pixels, "pixels", PixelsEncoder(), b"\x21", frames.PIXELS_BLINK),
    ],
)
def test_a_die_through_a_link_lost_in_mid_throw(bluez, app, make, protocol, die, battery, blink):
    peripheral, stranger = bluez.add(make(address(1))), bluez.add(make(address(2)))
    peripheral.answer = lambda frame: [die.battery(70)] if frame == battery else []
    app.connect(device := Device("ble", address(1).lower(), protocol))
    app.wait_for(device, Battery(70))
    app.blink(device)
    until(lambda: blink in peripheral.written)
    peripheral.send(die.rolling(), die.rolled(5), die.rolling())
    peripheral.leave()
    app.wait_for(device, DOWN)
    peripheral.come_back()
    app.wait_for(device, Battery(70), times=2)
    peripheral.send(die.rolled(2), die.rolling(), die.rolled(3))
    app.wait_for(device, Die(3))
    assert app.of(device) == [
        *[UP, Battery(70), Rolling(), Die(5), Rolling(), Unsure("link-lost"), DOWN],
        *[UP, Battery(70), Rest(2), Rolling(), Die(3)],
    ]
    app.run(app.bridge.disconnect(device.id))
    assert not peripheral.connected
    assert stranger.connects == 0


def test_a_base_that_moved_while_out_of_reach(bluez, app, monkeypatch):
    monkeypatch.setattr(ble, "SEARCH_SECONDS", 0.3)
    peripheral, says = bluez.add(base(address(1))), LineEncoder("B1", 1)
    app.connect(device := Device("ble", address(1), "line"))
    until(lambda: LINE_STATUS in peripheral.written)
    peripheral.send(says.hello(), first := says.tag("01020304"))
    app.wait_for(device, Tag("01020304"))
    peripheral.leave()
    until(lambda: app.of(device)[-2:] == [DOWN, "not-in-reach"])
    peripheral.written.clear()
    peripheral.come_back()
    until(lambda: LINE_STATUS in peripheral.written)
    peripheral.send(first, says.here(UID), says.lift())
    app.wait_for(device, Lift())
    hello = Hello("base", "B1", "simulated")
    assert app.of(device)[-8:] == [UP, hello, Tag("01020304"), DOWN, "not-in-reach", UP, Tag(UID), Lift()]


def test_a_whole_table_shares_one_scan(bluez, app, monkeypatch):
    monkeypatch.setattr(ble, "SEARCH_SECONDS", 60)
    app.connect(Device("ble", address(99), "godice"))  # never comes, and must not hold up the rest
    dice = [bluez.add(godice(address(number))) for number in range(1, 7)]
    devices = [Device("ble", die.address, "godice") for die in dice]
    for device in devices:
        app.connect(device)
    for face, (die, device) in enumerate(zip(dice, devices, strict=True), 1):
        app.wait_for(device, UP)
        die.send(GoDiceEncoder().rolled(face))
        app.wait_for(device, Die(face))
        assert app.of(device) == [UP, Die(face)]
    assert app.run(app.bridge.scan(0.05)) == []
    assert bluez.scans == 1


def test_a_die_that_a_killed_app_left_connected(bluez, app):
    die = bluez.add(godice(address(1)))
    bluez.do(die.link, True)
    app.connect(device := Device("ble", die.address, "godice"))
    die.wait_until_subscribed()
    app.wait_for(device, UP)
    assert die.connects == 0


def test_bluetooth_switched_off_and_on(bluez, app):
    bluez.add(godice(address(1)))
    app.connect(device := Device("ble", address(1), "godice"))
    app.wait_for(device, UP)
    bluez.power(False)
    app.wait_for(device, "bluetooth-off")
    bluez.power(True)
    app.wait_for(device, UP, times=2)
    assert app.of(device) == [UP, DOWN, "bluetooth-off", UP]


def test_a_device_of_another_kind_is_let_go(bluez, app):
    die = bluez.add(pixels(address(1)))
    app.connect(device := Device("ble", die.address, "godice"))
    app.wait_for(device, "failed")
    app.run(app.bridge.disconnect(device.id))
    until(lambda: not die.connected)
    assert die.written == []


def scan_problem():
    with listening() as app, pytest.raises(Unavailable) as caught:
        app.run(app.bridge.scan(0))
    return caught.value.problem.code


def test_bluetooth_denied(bluez):
    bluez.refusal = "org.freedesktop.DBus.Error.AccessDenied"
    assert scan_problem() == "bluetooth-denied"


def test_no_adapter_no_bluez_and_no_bus(monkeypatch):
    with fake_bluez(adapter=False):
        assert scan_problem() == "no-adapter"
    with private_bus() as stopped_bus:
        assert scan_problem() == "no-adapter"
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", stopped_bus)
    assert scan_problem() == "no-adapter"


def test_a_scan_cancelled_as_it_starts_does_not_block_the_next(bluez, app):
    async def cancel_once_asked():
        scan = asyncio.create_task(app.bridge.scan(60))
        while not bluez.scanning:
            await asyncio.sleep(0)
        scan.cancel()
        await asyncio.wait([scan])

    for _ in range(5):
        app.run(cancel_once_asked())
        assert not bluez.scanning
