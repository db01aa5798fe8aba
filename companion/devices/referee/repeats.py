"""One roll may come in twice, from the devices and from a finger, in either order. It counts once."""

from companion.devices.referee.findings import Why
from companion.devices.referee.throws import Throw
from companion.model.actions import Roll
from companion.model.sightings import after

# The same roll from both within this many seconds is one roll.
SAME_ROLL = 2.0


class Repeats:
    def __init__(self) -> None:
        # A throw that was under way at this time has been dealt with.
        self.void: tuple[float, Why] = (-1.0, "changed")
        self.expect(0.0)

    def expect(self, now: float, played: tuple[Roll, ...] = (), entered: Roll | None = None) -> None:
        """What the referee `played` may yet be tapped in, and what was `entered` may yet be heard."""
        self.played, self._entered, self._until = played, entered, after(now, SAME_ROLL)

    def why_void(self, throw: Throw) -> Why | None:
        """Why a new throw must not be played, if it has been dealt with."""
        if throw.at <= self.void[0]:
            return self.void[1]
        is_heard = self._entered and throw.is_clear and throw.at <= self._until and throw.fits(self._entered)
        return "entered" if is_heard else None

    def is_repeat(self, roll: Roll, now: float) -> bool:
        """Whether a roll entered by hand is the one that the referee has just played."""
        thrown = (Throw(0, tuple(filter(None, (each.first, each.second))), now) for each in self.played)
        return now <= self._until and any(throw.fits(roll) for throw in thrown)
