"""Our own protocol for token bases and home-made dice: see docs/line-protocol.md."""

import re
from binascii import crc_hqx

from firmware_bridge.protocols.decoder import Decoder
from firmware_bridge.readings import Battery, Die, Hello, Lift, Reading, Rest, Tag, Unsure

LONGEST_LINE = 96
BOOTS_REMEMBERED = 8

_LINE = re.compile(rb"\$(TB[^$*\x00-\x1f\x7f-\xff]{1,88})\*([0-9A-Fa-f]{4})")
_BODY = re.compile(r"TB1 ([0-9A-Za-z]{1,16}) ([0-9A-Fa-f]{1,8}) ([0-9]{1,9}) (.+)")
_NEWER = re.compile(r"TB([2-9]|[1-9][0-9]+) ")
_UID = re.compile(r"[0-9A-Fa-f]{8,20}")
_FACE = re.compile(r"[1-6]")


def frame(body: str) -> bytes:
    data = body.encode("ascii")
    return b"$%s*%04X\n" % (data, crc_hqx(data, 0xFFFF))


class LineDecoder(Decoder):
    patience = 7.0
    blink_request = frame("TB1 blink")
    battery_request = frame("TB1 status")

    def __init__(self, identity: str = "") -> None:
        super().__init__()
        self._identity = identity
        self._last_numbers: dict[tuple[str, str], int] = {}
        self._introduced = False
        self._tag: str | None = None
        self._face: int | None = None
        self._lines_lost = False

    def connected(self, now: float) -> list[Reading]:
        self._introduced = False
        return super().connected(now)

    def feed(self, data: bytes, now: float) -> list[Reading]:
        stream, taken = self._buffer + data, 0
        readings: list[Reading] = []
        for line in _LINE.finditer(stream):
            taken = line.end()
            if crc_hqx(line[1], 0xFFFF) == int(line[2], 16):
                readings += self._take(line[1].decode("ascii"), now)
        self._buffer = stream[taken:][-LONGEST_LINE:]
        return readings

    def _routine(self) -> tuple[float, list[bytes]]:
        # Opening its port restarts an Arduino, which then misses the first request.
        return 2, [] if self._introduced else [self.battery_request]

    def _take(self, body: str, now: float) -> list[Reading]:
        if _NEWER.match(body):
            self._heard_at = now
            return self._report("newer-protocol")
        if not (fields := _BODY.fullmatch(body)):
            return []
        identity, boot, number, message = fields.groups()
        if self._identity and identity != self._identity:
            self._heard_at = now
            return self._report("wrong-device", identity)
        if not self._is_new((identity, boot), int(number)):
            return []
        match message.split():
            case ["fault", *what]:
                readings = [] if self._up else self._heard(now)
                self._heard_at = now
                return readings + self._report("reader-fault", " ".join(what))
            case ["sleep", *_]:
                return self._lost() + self._report("asleep")
            case words:
                faulty = self._problem is not None and self._problem.code == "reader-fault"
                if faulty and words[:1] not in (["here"], ["tag"], ["lift"]):
                    self._heard_at = now
                    return self._message(identity, words)
                return self._heard(now) + self._message(identity, words)

    def _is_new(self, boot: tuple[str, str], number: int) -> bool:
        last = self._last_numbers.get(boot, -1)
        if number <= last:
            return False
        self._lines_lost |= number > last + 1
        self._last_numbers[boot] = number
        if len(self._last_numbers) > BOOTS_REMEMBERED:
            del self._last_numbers[next(iter(self._last_numbers))]
        return True

    def _message(self, identity: str, words: list[str]) -> list[Reading]:
        match words:
            case ["hello", "base" | "reader" | "die" as role, firmware, *_]:
                self._introduced = True
                return [Hello(role, identity, firmware)]
            case ["tag" | "here" as word, uid, *_] if _UID.fullmatch(uid):
                before, self._tag = self._tag, uid.upper()
                return [Tag(self._tag)] if word == "tag" or self._tag != before else []
            case ["lift", *_] | ["here", "-", *_]:
                before, self._tag = self._tag, None
                return [Lift()] if words[0] == "lift" or before else []
            case ["rolling", *_]:
                self._face = None
                return self._throw.start()
            case ["rolled" | "tilted" | "rest" as word, face, *_] if _FACE.fullmatch(face):
                return self._came_to_rest(word, int(face))
            case ["battery", percent, *more] if percent.isdigit() and int(percent) <= 100:
                return [Battery(int(percent), more[:1] == ["charging"])]
        return []

    def _came_to_rest(self, word: str, face: int) -> list[Reading]:
        before, self._face = self._face, face
        lines_lost, self._lines_lost = self._lines_lost, False
        if word != "rest":
            return self._throw.end(Die(face) if word == "rolled" else Unsure("tilted", face))
        if self._throw.tumbling or (lines_lost and before not in (None, face)):
            return self._throw.end(Unsure("missed", face))
        return self._throw.end(Rest(face)) if face != before else []
