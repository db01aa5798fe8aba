"""Off-the-shelf serial readers. They repeat a tag while it is near, and say nothing when it leaves."""

import re
from functools import reduce
from operator import xor
from typing import ClassVar

from firmware_bridge.protocols.decoder import Decoder
from firmware_bridge.readings import Lift, Reading, Tag


class _Reader(Decoder):
    lifted_after: ClassVar[float]

    def __init__(self) -> None:
        super().__init__()
        self._tag: str | None = None
        self._seen_at = 0.0

    def tick(self, now: float) -> list[Reading]:
        lifted = self._lift() if now - self._seen_at > self.lifted_after else []
        return lifted + super().tick(now)

    def dropped(self, now: float) -> list[Reading]:
        return self._lift() + super().dropped(now)

    def _see(self, uid: bytes, now: float) -> list[Reading]:
        before, self._tag, self._seen_at = self._tag, uid.hex().upper(), now
        return [] if self._tag == before else [Tag(self._tag)]

    def _lift(self) -> list[Reading]:
        before, self._tag = self._tag, None
        return [Lift()] if before else []


class Rdm6300Decoder(_Reader):
    lifted_after = 0.3  # It repeats every 65 ms.
    _FRAME = re.compile(rb"\x02([0-9A-Fa-f]{12})\x03")

    def feed(self, data: bytes, now: float) -> list[Reading]:
        stream = self._buffer + data
        self._buffer = stream[-13:]  # one byte short of a frame, so that none is read twice
        readings: list[Reading] = []
        for digits in self._FRAME.findall(stream):
            checked = bytes.fromhex(digits.decode())
            if reduce(xor, checked) == 0:
                readings += self._see(checked[:5], now)
        return readings


def _command(*body: int) -> bytes:
    return bytes([0, 0, 0xFF, len(body), -len(body) % 256, *body, -sum(body) % 256, 0])


class Pn532Decoder(_Reader):
    patience = 3.0
    lifted_after = 0.7  # three polls without it
    _WAKE = b"\x55\x55" + bytes(15) + _command(0xD4, 0x14, 0x01, 0x14, 0x01)
    _POLL = _command(0xD4, 0x4A, 0x01, 0x00)
    _START, _ACKNOWLEDGEMENT, _LONGEST_FRAME = b"\x00\xff", b"\x00\xff\x00\xff\x00", 261

    def __init__(self) -> None:
        super().__init__()
        self._awake = False

    def connected(self, now: float) -> list[Reading]:
        self._awake = False
        return super().connected(now)

    def feed(self, data: bytes, now: float) -> list[Reading]:
        stream, taken = self._buffer + data, 0
        readings: list[Reading] = []
        # Every start is tried, so that a cut frame never hides the good one behind it.
        for start in re.finditer(self._START, stream):
            body = self._body(stream[start.start() : start.start() + self._LONGEST_FRAME])
            if body is not None:
                taken = start.end()
                readings += self._heard(now) + self._reply(body, now)
        self._buffer = stream[taken:][-self._LONGEST_FRAME :]
        return readings

    def _body(self, frame: bytes) -> bytes | None:
        if frame.startswith(self._ACKNOWLEDGEMENT):
            return b""
        if len(frame) < 5 or (frame[2] + frame[3]) % 256 or frame[4] != 0xD5:
            return None
        end = 4 + frame[2]
        whole = frame[end + 1 : end + 2] == b"\x00" and sum(frame[4 : end + 1]) % 256 == 0
        return frame[4:end] if whole else None

    def _reply(self, body: bytes, now: float) -> list[Reading]:
        self._awake |= body == b"\xd5\x15"
        if body.startswith(b"\xd5\x4b\x01") and len(body) > 8:
            size, uid = body[7], body[8 : 8 + body[7]]
            if size in (4, 7, 10) and len(uid) == size:
                return self._see(uid, now)
        return []

    def _routine(self) -> tuple[float, list[bytes]]:
        # A new command cancels a poll that is still waiting for a tag.
        return (0.2, [self._POLL]) if self._awake else (0.5, [self._WAKE])

    def _lost(self) -> list[Reading]:
        self._awake = False
        return super()._lost()
