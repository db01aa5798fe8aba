"""A devices' thread that does not start, or dies, is told of, and the game goes on by touch."""

import asyncio
from types import SimpleNamespace

import pytest

from companion.devices import threads
from companion.devices.hardware import RealHardware
from companion.ui.checkup import trials
from tests.playing import game
from tests.ui.driver import Banker

from companion.ui.devices.add_on import devices_of  # isort: skip
from companion.ui.pages.check import CheckPage  # isort: skip

STOPPED = "Dice and bases have stopped"


@pytest.fixture(autouse=True)
def only_bluetooth_and_the_disk_are_checked(monkeypatch):
    monkeypatch.setattr(threads, "failures", [])
    monkeypatch.setattr(trials, "unattended", lambda *_: {"bluetooth": trials.bluetooth, "disk": trials.disk})


def checked(banker):
    banker.app.open_page(page := CheckPage(banker.app))
    banker.wait_until(lambda: page.findings.keys() >= {"bluetooth", "disk"})
    assert banker.sees("Dice and bases failed inside the app") and page.findings["disk"].verdict != "fails"
    return page.findings["bluetooth"].verdict, page.findings["bluetooth"].facts


def test_one_that_does_not_start(monkeypatch):
    def refuse(**options):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threads, "threading", SimpleNamespace(Event=threads.threading.Event, Thread=refuse))
    with Banker(game()) as banker:
        banker.wait_until(lambda: banker.sees(STOPPED))
        banker.tap("devices-fault")
        banker.roll(1, 2)
        assert banker.sees("Ana, will you buy?") and not banker.sees(STOPPED)
        devices_of(banker.app).hub.scan()
        banker.wait_until(lambda: banker.sees(STOPPED))
        assert checked(banker) == ("fails", "the devices' thread did not start (RuntimeError)")


def test_one_that_dies_lets_its_devices_go(monkeypatch):
    def die(*arguments):
        raise asyncio.CancelledError

    async def close(hardware):
        closed.append(hardware)

    closed = []
    monkeypatch.setattr(RealHardware, "close", close)
    with Banker(game()) as banker:
        monkeypatch.setattr(RealHardware, "advance", die)
        banker.roll(1, 2)
        banker.wait_until(lambda: banker.sees(STOPPED))
        banker.tap("buy")
        assert banker.state.players[0].cash == 1440 and len(closed) == 1
        assert checked(banker) == ("fails", "the devices' thread died (CancelledError)")
