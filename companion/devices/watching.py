"""Turns one device's readings into sightings for the referee."""

import math

from companion.devices.pairing import CONNECTING
from companion.model import sightings as seen
from companion.model.sightings import Sighting
from firmware_bridge import Reading
from firmware_bridge.readings import Die, Hello, Lift, Link, Problem, Rest, Rolling, Tag, Unsure

# A broken link looks just like a token at rest. So a base must answer two questions, asked and due
# this long after each tag: before the referee's 1.5 s are up, and before its 5 s are.
CHECKS = ((0.9, 1.4), (3.7, 4.9))
ASK_AGAIN = 1.0


def of_die(die: int, reading: Reading) -> seen.DieSighting | None:
    match reading:
        case Die(face):
            return seen.Die(die, face)
        case Rolling():
            return seen.Rolling(die)
        case Rest(face):
            return seen.Turned(die, face)
        case Unsure(why):
            return seen.Unsure(die, "tilted" if why == "tilted" else "weak" if why == "fake" else "lost")
    return None


class BaseWatch:
    """Vouches for a base's place only while the base is known to be there."""

    def __init__(self, seat: int, spaces: dict[str, int], tag: str | None, now: float) -> None:
        """`tag` is the last that the base has reported."""
        self.seat, self._spaces = seat, spaces
        self._space = spaces.get(tag or "")
        self._vouched = False
        self._unseen = True
        self._up_at = -math.inf
        self._asked = False
        self._checks: list[tuple[float, float]] = []
        self._ask_at = now if self._space is not None else math.inf
        self.answer_by = math.inf

    def hear(self, reading: Reading, now: float) -> Sighting | None:
        match reading:
            case Link(up=True):
                self._up_at, self._unseen = now, True
                if self._space is not None:
                    self._ask_at = now
            case Link() | Problem():
                self._ask_at = math.inf
                return self.doubt()
            case Tag() | Lift():
                self._space = self._spaces.get(reading.tag) if isinstance(reading, Tag) else None
                self._unseen = now - self._up_at < CONNECTING
                return self._vouch(now)
            case Hello() if not self._vouched and self._space is not None:
                return self._vouch(now)
            case Hello() if self._asked:
                self._next_check()
        return None

    def must_ask(self, now: float) -> bool:
        if now < self._ask_at:
            return False
        self._asked, self._ask_at = True, now + ASK_AGAIN
        return True

    def doubt(self) -> Sighting | None:
        """For when `answer_by` has passed."""
        vouched, self._vouched, self.answer_by = self._vouched, False, math.inf
        return seen.Lift(self.seat) if vouched else None

    def _vouch(self, now: float) -> Sighting | None:
        if self._space is None:
            self._ask_at = math.inf
            return self.doubt()
        self._vouched, self._checks = True, [(now + ask, now + due) for ask, due in CHECKS]
        self._next_check()
        return (seen.Found if self._unseen else seen.Tag)(self.seat, self._space)

    def _next_check(self) -> None:
        self._asked = False
        self._ask_at, self.answer_by = self._checks.pop(0) if self._checks else (math.inf, math.inf)
