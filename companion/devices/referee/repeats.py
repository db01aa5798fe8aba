"""One roll may come in twice, from the devices and from a finger, in either order. It counts once."""

from typing import NamedTuple

from companion.devices.referee.findings import Why
from companion.devices.referee.throws import Throw
from companion.model.actions import Roll
from companion.model.sightings import after

# The same roll from both within this many seconds is one roll.
SAME_ROLL = 2.0


class _LastRoll(NamedTuple):
    """A roll that stands, and may yet come in again the other way. A token alone leaves several `rolls`."""

    rolls: tuple[Roll, ...]
    until: float
    by_hand: bool

    def is_heard_in(self, throw: Throw) -> bool:
        return throw.is_clear and throw.at <= self.until and any(map(throw.fits, self.rolls))


class Repeats:
    def __init__(self) -> None:
        self._last: _LastRoll | None = None
        # A throw that was under way at this time has been dealt with.
        self._void: tuple[float, Why] = (-1.0, "changed")

    def played(self, rolls: tuple[Roll, ...], now: float) -> None:
        self._last = _LastRoll(rolls, after(now, SAME_ROLL), by_hand=False)

    def entered(self, roll: Roll, now: float) -> None:
        """By hand, while its readings may still be on their way."""
        self._void, self._last = (now, "entered"), _LastRoll((roll,), after(now, SAME_ROLL), by_hand=True)

    def corrected(self, now: float) -> None:
        self._void, self._last = (now, "changed"), None

    def other_step(self) -> None:
        """The banker has seen the referee's roll by now, and will not enter it again."""
        if self._last and not self._last.by_hand:
            self._last = None

    def forget(self) -> None:
        self._last = None

    def why_void(self, throw: Throw) -> Why | None:
        """Why a new throw must not be played, if it has been dealt with."""
        if throw.at <= self._void[0]:
            return self._void[1]
        return "entered" if self._last and self._last.by_hand and self._last.is_heard_in(throw) else None

    def is_repeat(self, roll: Roll, now: float) -> bool:
        """Whether a roll entered by hand is the one that the referee has just played."""
        last = self._last
        played = last.rolls if last and not last.by_hand and now <= last.until else ()
        return any(
            Throw(0, tuple(filter(None, (each.first, each.second))), now).fits(roll) for each in played
        )
