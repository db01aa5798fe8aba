"""ISO 14443-3 type A tags, as a reader sees them. Runs on CPython and MicroPython.

A frame is a list of bits in the order in which they are sent, without parity.
"""

POWER_UP_MS = 5  # The longest that the standard lets a tag take to wake in a new field.
REQA, WUPA = 0x26, 0x52


def to_bits(data):
    return [byte >> place & 1 for byte in data for place in range(8)]


def to_bytes(bits):
    return bytes(
        sum(bit << place for place, bit in enumerate(bits[start : start + 8]))
        for start in range(0, len(bits), 8)
    )


def with_crc(data):
    """Clocks the frame through the shift register for x^16 + x^12 + x^5 + 1."""
    register = to_bits(b"\x63\x63")
    for bit in to_bits(data):
        feedback = register.pop(0) ^ bit
        register.append(feedback)
        register[3] ^= feedback
        register[10] ^= feedback
    return data + to_bytes(register)


class Sticker:
    """`fault` spoils its answers: "bcc", "crc", "parity", "short", "long", "mute" or "endless"."""

    def __init__(self, uid, fault=None):
        self.fault = fault
        self.levels = []
        rest = bytes.fromhex(uid)
        while rest:
            part, rest = (rest, b"") if len(rest) == 4 else (b"\x88" + rest[:3], rest[3:])
            self.levels.append(part + bytes([part[0] ^ part[1] ^ part[2] ^ part[3]]))
        self.lose_power()

    def lose_power(self):
        self.state, self.level, self.resting = "idle", 0, "idle"

    def hear(self, bits):
        """The bits of its answer, or None."""
        answer = self._answer(bits)
        if answer is None or len(bits) == 7:
            return answer
        if self.fault == "mute":
            return None
        if self.fault == "short":
            return answer[:-8]
        if self.fault == "long":
            return answer + [1] * 600
        if (self.fault, len(answer)) in (("bcc", 40), ("crc", 24)):
            answer[9] ^= 1
        return answer

    def _answer(self, bits):
        frame = to_bytes(bits)
        if self.state in ("idle", "halt"):
            if len(bits) == 7 and (frame[0] == WUPA or (frame[0] == REQA and self.state == "idle")):
                self.state, self.level = "ready", 0
                return to_bits(bytes([(len(self.levels) - 1) << 6 | 0x04, 0]))
            return None
        if self.state == "ready" and len(bits) >= 16 and frame[0] == 0x93 + 2 * self.level:
            own = self.levels[self.level]
            if frame == with_crc(frame[:1] + b"\x70" + own):
                return self._selected()
            if frame[1] < 0x70 and len(bits) == (frame[1] >> 4) * 8 + (frame[1] & 7):
                known, whole = bits[16:], to_bits(own)
                return whole[len(known) :] if whole[: len(known)] == known else None
        if self.state == "active" and frame == with_crc(b"\x50\x00"):
            self.resting = "halt"
        self.state = self.resting
        return None

    def _selected(self):
        self.level += 1
        more = self.level < len(self.levels)
        if not more:
            self.state = "active"
        return to_bits(with_crc(b"\x04" if more or self.fault == "endless" else b"\x00"))
