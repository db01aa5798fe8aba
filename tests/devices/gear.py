"""Devices at the far end of a real transport, which answer the app as real ones would."""

import asyncio
import os
import select
import threading

from firmware_bridge import Device
from firmware_bridge.encoders import LineEncoder
from tests.bridge import fake_bluez
from tests.bridge.plug import Plug

STICKERS = [f"04E141124C28{space:02X}" for space in range(40)]
TAGS = {tag: space for space, tag in enumerate(STICKERS)}


class Speaker:
    """A line-protocol device's memory."""

    def __init__(self, identity, role="base"):
        self.identity, self.role, self.tag = identity, role, None
        self.lines = LineEncoder(identity, 1)

    def answer(self, request):
        if b"status" not in request:
            return []
        return [self.lines.hello(self.role), self.lines.here(self.tag), self.lines.battery(80)]

    def put(self, space):
        self.tag = None if space is None else STICKERS[space]
        return self.lines.tag(self.tag) if self.tag else self.lines.lift()


class Wired(Plug):
    """A base or reader on a pty."""

    def __init__(self, path, identity="WIRED1", role="base"):
        super().__init__(path)
        self.device = Device("serial", self.path, "line", "Wired")
        self._speaker = Speaker(identity, role)
        self._turn = threading.Lock()

    def plug_in(self):
        super().plug_in()
        self._pulled = threading.Event()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def unplug(self):
        if self._ends:
            self._pulled.set()
            self._listener.join()
        super().unplug()

    def put(self, space):
        with self._turn:
            frame = self._speaker.put(space)
            if self._ends:
                self.send(frame)

    def _listen(self):
        while not self._pulled.is_set():
            asked = select.select([self._ends[0]], [], [], 0.1)[0]
            with self._turn:
                if asked:
                    self.send(*self._speaker.answer(os.read(self._ends[0], 4096)))
                else:
                    self.send(self._speaker.lines.here(self._speaker.tag))


class Wireless:
    """A base on the fake BlueZ."""

    def __init__(self, bluez, address):
        self._speaker = Speaker(address[-2:])
        self.radio = bluez.add(fake_bluez.base(address))
        self.radio.answer = lambda request: pieces(self._speaker.answer(request))
        self.device = Device("ble", address, "line", "Banker-A1B2C3")
        bluez.do(self._beat)

    def _beat(self):
        self.radio.notify(pieces([self._speaker.lines.here(self._speaker.tag)]))
        asyncio.get_running_loop().call_later(1, self._beat)

    def put(self, space):
        self.radio.bluez.do(lambda: self.radio.notify(pieces([self._speaker.put(space)])))


def pieces(frames):
    return [frame[at : at + 20] for frame in frames for at in range(0, len(frame), 20)]
