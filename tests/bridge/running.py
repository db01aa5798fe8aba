"""Asyncio on a thread of its own, as in the app, so that tests can be plain functions."""

import asyncio
import threading
import time
from contextlib import contextmanager

from firmware_bridge import Bridge
from firmware_bridge.readings import Problem


def until(condition, describe=lambda: "", seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain {describe()}"
        time.sleep(0.005)
    return result


@contextmanager
def background_loop():
    """Gives a function that runs a coroutine on the loop and returns its result."""
    started = threading.Event()
    loop = stop = None

    async def idle():
        nonlocal loop, stop
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        started.set()
        await stop.wait()

    thread = threading.Thread(target=lambda: asyncio.run(idle()), daemon=True)
    thread.start()
    started.wait()
    try:
        yield lambda coroutine: asyncio.run_coroutine_threadsafe(coroutine, loop).result(30)
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join(30)


class Listener:
    """A live bridge and all that it has delivered."""

    def __init__(self, run):
        self.run = run
        self.heard = []
        self.bridge = Bridge(lambda device_id, reading: self.heard.append((device_id, reading)))

    def connect(self, device):
        self.run(self.bridge.connect(device))

    def blink(self, device):
        async def blink():
            self.bridge.blink(device.id)

        self.run(blink())

    def of(self, device):
        """Its readings, with each problem as its code."""
        readings = [reading for device_id, reading in list(self.heard) if device_id == device.id]
        return [reading.code if isinstance(reading, Problem) else reading for reading in readings]

    def wait_for(self, device, reading, times=1):
        until(lambda: self.of(device).count(reading) >= times, lambda: f"for {reading}: {self.heard}")


@contextmanager
def listening():
    with background_loop() as run:
        listener = Listener(run)
        try:
            yield listener
        finally:
            run(listener.bridge.__aexit__())
