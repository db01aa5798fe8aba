"""GoDice with the six-sided shell. One notification is one message, and it has no checksum."""

import math
import struct

from firmware_bridge.protocols.decoder import Decoder
from firmware_bridge.readings import Battery, Die, Reading, Rest, Unsure

# What the accelerometer reads with each face up.
GRAVITY = {1: (-64, 0, 0), 2: (0, 0, 64), 3: (0, 64, 0), 4: (0, -64, 0), 5: (0, 0, -64), 6: (64, 0, 0)}
# A die at rest feels 1 g, which is 64. These margins are ours: wide, and untried on a real die.
LIGHTEST, HEAVIEST = 40, 90
FURTHEST_FROM_FLAT = 28  # about 25 degrees


class GoDiceDecoder(Decoder):
    blink_request = bytes([0x10, 3, 20, 20, 0, 255, 0, 1, 0])  # three green pulses of 200 ms
    battery_request = b"\x03"

    def __init__(self) -> None:
        super().__init__()
        self._last_rest = b""
        self._charging = False

    def feed(self, data: bytes, now: float) -> list[Reading]:
        if data == b"R":
            self._last_rest = b""
            return self._throw.start()
        if data[:-1] == b"Bat":
            return [Battery(data[-1], self._charging)] if data[-1] <= 100 else []
        if data[:-1] == b"Char":
            self._charging = data[-1] == 1
            self.ask_battery()
        elif data[:-3] in (b"S", b"TS", b"FS", b"MS") and data != self._last_rest:
            self._last_rest = data
            return self._came_to_rest(data[:-3], struct.unpack("3b", data[-3:]))
        return []

    def _came_to_rest(self, how: bytes, vector: tuple[int, ...]) -> list[Reading]:
        if not LIGHTEST <= math.hypot(*vector) <= HEAVIEST:
            return self._throw.abandon(Unsure("unreadable"))
        distance, face = min((math.dist(vector, flat), face) for face, flat in GRAVITY.items())
        if how == b"MS":
            return self._throw.end(Rest(face))
        if how == b"FS":
            return self._throw.end(Unsure("fake", face))
        if how == b"TS" or distance > FURTHEST_FROM_FLAT:
            return self._throw.end(Unsure("tilted", face))
        return self._throw.end(Die(face))
