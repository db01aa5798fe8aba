"""The device's side of each protocol, for simulated dice and bases. Each method gives one frame.

The three dice share `rolling`, `rolled`, `tilted`, `set_down` and `battery`.
"""

import struct

from firmware_bridge.protocols import godice, line, pixels


class PixelsEncoder:
    def rolling(self) -> bytes:
        return self._state(pixels.ROLLING, 1)

    def handling(self) -> bytes:
        return self._state(pixels.HANDLING, 1)

    def rolled(self, face: int) -> bytes:
        return self._state(pixels.ROLLED, face)

    def tilted(self, face: int) -> bytes:
        """Current firmware never says this of a d6: a cocked one arrives as `rolled`."""
        return self._state(pixels.CROOKED, face)

    def set_down(self, face: int) -> bytes:
        return self._state(pixels.SET_DOWN, face)

    def battery(self, percent: int) -> bytes:
        return bytes([pixels.BATTERY, percent, 0])

    def identity(self, die_id: int, face: int, percent: int) -> bytes:
        """The legacy answer to the request that follows each connect."""
        built = 1730937600  # 2024-11-07
        return (
            bytes([pixels.IDENTITY])
            + pixels.LEGACY_IDENTITY.pack(6, pixels.D6, die_id, built, pixels.SET_DOWN, face - 1, percent, 0)[
                1:
            ]
        )

    def _state(self, state: int, face: int) -> bytes:
        return bytes([pixels.ROLL_STATE, state, face - 1])


class GoDiceEncoder:
    def rolling(self) -> bytes:
        return b"R"

    def rolled(self, face: int) -> bytes:
        return b"S" + struct.pack("3b", *godice.GRAVITY[face])

    def tilted(self, face: int) -> bytes:
        x, y, z = godice.GRAVITY[face]
        leaning = (round(0.8 * own + 0.6 * other) for own, other in ((x, y), (y, z), (z, x)))
        return b"TS" + struct.pack("3b", *leaning)

    def fake_roll(self, face: int) -> bytes:
        return b"F" + self.rolled(face)

    def set_down(self, face: int) -> bytes:
        return b"M" + self.rolled(face)

    def battery(self, percent: int) -> bytes:
        return b"Bat" + bytes([percent])


class LineEncoder:
    """One run of a base or a home-made die. To restart the device, make another with a different `boot`.

    It must send `here` or `set_down` every 2 s, or it is soon reported as lost.
    """

    def __init__(self, identity: str, boot: int) -> None:
        self._header = f"TB1 {identity} {boot:X}"
        self._number = -1

    def say(self, message: str) -> bytes:
        """Any message of docs/line-protocol.md."""
        self._number += 1
        return line.frame(f"{self._header} {self._number} {message}")

    def hello(self, role: str = "base", firmware: str = "simulated") -> bytes:
        return self.say(f"hello {role} {firmware}")

    def tag(self, uid: str) -> bytes:
        return self.say(f"tag {uid}")

    def lift(self) -> bytes:
        return self.say("lift")

    def here(self, uid: str | None) -> bytes:
        return self.say(f"here {uid or '-'}")

    def rolling(self) -> bytes:
        return self.say("rolling")

    def rolled(self, face: int) -> bytes:
        return self.say(f"rolled {face}")

    def tilted(self, face: int) -> bytes:
        return self.say(f"tilted {face}")

    def set_down(self, face: int) -> bytes:
        return self.say(f"rest {face}")

    def battery(self, percent: int) -> bytes:
        return self.say(f"battery {percent}")
