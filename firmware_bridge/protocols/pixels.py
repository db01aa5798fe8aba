"""Pixels dice, with current or legacy firmware. One notification is one message."""

import struct
from datetime import UTC, datetime
from typing import NamedTuple

from firmware_bridge.protocols.decoder import Decoder
from firmware_bridge.readings import Battery, Die, Hello, Reading, Rest, Unsure

WHO_ARE_YOU, IDENTITY, ROLL_STATE, BATTERY = 0x01, 0x02, 0x03, 0x22
ROLLED, HANDLING, ROLLING, CROOKED, SET_DOWN = 1, 2, 3, 4, 5
CHARGING = 2
D6, PIPPED_D6 = 2, 8
LEGACY_IDENTITY = struct.Struct("<xBxB4xI2xI4B")

_TYPE_BY_LEDS = {6: D6, 21: PIPPED_D6}
_FACES = (1, 2, 3, 4, 5, 6)
# Early firmware numbered the faces of a plain d6 in another order.
_EARLY_FACES, _EARLY_UNTIL = (1, 5, 4, 3, 2, 6), 1704150000


class _Identity(NamedTuple):
    leds: int
    die_type: int
    die_id: int
    built: int
    roll_state: int
    face_index: int
    percent: int
    battery_state: int


def _read_identity(data: bytes) -> _Identity | None:
    if len(data) == LEGACY_IDENTITY.size:
        return _Identity(*LEGACY_IDENTITY.unpack(data))
    chunks = []
    rest = data[1:]
    for _ in range(6):
        if not rest or not 1 <= rest[0] <= len(rest):
            return None
        chunks.append(rest[1 : rest[0]])
        rest = rest[rest[0] :]
    try:
        (built,) = struct.unpack_from("<2xI", chunks[0])
        die_id, die_type, leds = struct.unpack_from("<IxBB", chunks[1])
        percent, battery_state, roll_state, face_index = struct.unpack_from("4B", chunks[5])
    except struct.error:
        return None
    return _Identity(leds, die_type, die_id, built, roll_state, face_index, percent, battery_state)


def _battery(percent: int, state: int) -> list[Reading]:
    return [Battery(percent, state == CHARGING)] if percent <= 100 else []


class PixelsDecoder(Decoder):
    blink_request = struct.pack("<BBHIIBB", 0x1D, 2, 1000, 0x00FF00, 0xFFFFFFFF, 0, 1)  # green, twice in 1 s
    battery_request = b"\x21"

    def __init__(self) -> None:
        super().__init__()
        # Rolls do not wait for the identity, which may not fit a small packet.
        self._faces: tuple[int, ...] = _FACES

    def connected(self, now: float) -> list[Reading]:
        readings = super().connected(now)
        self._request(bytes([WHO_ARE_YOU]))
        return readings

    def feed(self, data: bytes, now: float) -> list[Reading]:
        if len(data) == 3 and data[0] == ROLL_STATE and self._faces:
            return self._moved(data[1], data[2])
        if len(data) == 3 and data[0] == BATTERY:
            return _battery(data[1], data[2])
        if data and data[0] == IDENTITY and (identity := _read_identity(data)):
            return self._introduced(identity, now)
        return []

    def _moved(self, state: int, index: int) -> list[Reading]:
        if state == ROLLING:
            return self._throw.start()
        if state not in (ROLLED, CROOKED, SET_DOWN):
            return []
        if index >= len(self._faces):
            return self._throw.abandon(Unsure("unreadable"))
        face = self._faces[index]
        # Older firmware says ROLLED of any rest, so only a die that was seen tumbling has been thrown.
        if state == SET_DOWN or not self._throw.tumbling:
            return self._throw.end(Rest(face))
        return self._throw.end(Die(face) if state == ROLLED else Unsure("tilted", face))

    def _introduced(self, die: _Identity, now: float) -> list[Reading]:
        die_type = die.die_type or _TYPE_BY_LEDS.get(die.leds)
        if die_type not in (D6, PIPPED_D6):
            self._faces = ()
            return self._throw.abandon(Unsure("unreadable")) + self._report("wrong-die")
        self._faces = _EARLY_FACES if die_type == D6 and die.built <= _EARLY_UNTIL else _FACES
        firmware = datetime.fromtimestamp(die.built, UTC).date().isoformat()
        readings = [*self._heard(now), Hello("die", f"{die.die_id:08X}", firmware)]
        readings += _battery(die.percent, die.battery_state)
        if die.roll_state in (ROLLED, SET_DOWN) and not self._throw.tumbling:
            readings += self._moved(SET_DOWN, die.face_index)
        return readings
