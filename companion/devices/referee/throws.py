"""Tells a throw from fiddling with one die."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.model.actions import Roll, SpeedFace
from companion.model.sightings import SPEED_DIE, Die, DieSighting, Doubt, Rolling, Turned, Unsure, after

TOGETHER = 3.0
QUIET = 1.0
# Enough where a token can bear out a die that topples later still.
BRISK_QUIET = 0.6
LONGEST_TUMBLE = 5.0

Face = int | Doubt


class Rest(NamedTuple):
    die: int
    face: Face
    at: float
    # What that face means on the Speed Die.
    speed: SpeedFace = 0


class Throw(NamedTuple):
    """Throws are numbered from 1. `at` is when the first die came to rest."""

    number: int
    dice: tuple[Face, ...]
    at: float
    # 0 unless an electronic Speed Die was thrown with them, and read.
    speed: SpeedFace = 0
    # A die that was then thrown again alone: a Pixels die cannot say that it lay tilted.
    again: Rest | None = None

    @property
    def faces(self) -> list[int]:
        """Those that are known."""
        return sorted(face for face in self.dice if isinstance(face, int))

    @property
    def is_clear(self) -> bool:
        return type(self.dice[0]) is int and type(self.dice[-1]) is int

    @property
    def again_at(self) -> float:
        return self.again.at if self.again else 0.0

    @property
    def readings(self) -> list["Throw"]:
        """As it fell, and as it lay after one die was thrown again."""
        return [self, self.with_die(self.again)] if self.again else [self]

    def with_die(self, rest: Rest) -> "Throw":
        if rest.die == SPEED_DIE:
            return self._replace(speed=rest.speed, again=rest)
        dice = tuple(rest.face if die == rest.die else face for die, face in enumerate(self.dice, 1))
        return self._replace(dice=dice, again=rest)

    def fits(self, roll: Roll) -> bool:
        """Whether the dice may have shown this."""
        if self.speed and roll.speed and self.speed != roll.speed:
            return False
        shown = (roll.first, roll.second) if roll.second else (roll.first,)
        if self.is_clear:
            return self.dice in (shown, shown[::-1])
        return all(face in shown for face in self.faces)


class Dice:
    """`count` is how many make a throw; where that is one, either die serves. The Speed Die is an extra."""

    def __init__(self, count: int, speed_faces: Sequence[SpeedFace] = ()) -> None:
        self._count, self._speed_faces = count, speed_faces
        self._quiet, self._is_live = QUIET, False
        self._thrown = 0
        self.forget()

    def use(self, *, is_live: bool, is_patient: bool) -> None:
        """Records from before `early` and `patient` keep their meaning."""
        self._quiet, self._is_live = BRISK_QUIET if is_patient else QUIET, is_live
        self.forget()

    def forget(self) -> None:
        self._rests: dict[int, Rest] = {}
        self._tumbling: set[int] = set()
        # A whole throw as it lay, while one of its dice tumbles again.
        self._lying: tuple[Rest, ...] = ()
        self._snatched: list[tuple[Rest, ...]] = []
        self._whole = False
        self._heard_at = 0.0

    def see(self, sighting: DieSighting, now: float) -> None:
        self._heard_at = now
        match sighting:
            case Rolling(die):
                self._tumble(die, now)
                return
            case Die(die, face):
                self._rest(die, face, now)
            case Turned(die, face) if die == SPEED_DIE:
                # No token can tell its Bus from its Mr. Monopoly, so whatever it shows must be heard.
                self._rest(die, face, now)
            case Unsure(die, why):
                self._rest(die, why, now)
            case Turned(die, face) if die in self._rests and face != self._rests[die].face:
                if self._whole:
                    self._rest(die, "weak", now)
                else:
                    del self._rests[die]
        self._tumbling.discard(sighting.die)
        if self._is_live and not self._whole and sighting.die != SPEED_DIE:
            self._heed_half_throw(sighting, now)

    def _heed_half_throw(self, sighting: DieSighting, now: float) -> None:
        """Both dice were thrown, though only one has said how it fell. That is a doubt, not fiddling."""
        other = 3 - sighting.die
        is_thrown = other in self._tumbling or (
            other in self._rests and now <= after(self._rests[other].at, QUIET)
        )
        if isinstance(sighting, Turned) and is_thrown:
            self._rest(sighting.die, "weak", now)
        elif isinstance(sighting, Die) and other in self._tumbling:
            self._rest(other, "lost", now)

    def _tumble(self, die: int, now: float) -> None:
        if not self._tumbling:
            self._lying = tuple(self._rests.values()) if self._whole else ()
        self._tumbling.add(die)
        # One die that stirs has toppled. When two do, the next throw has begun before this one was over.
        if len(self._tumbling) == 2 and self._lying:
            self._snatched.append(self._lying)
            self._lying = ()
        if self._whole:
            self._rests[die] = Rest(die, "lost", now)
        else:
            self._rests.pop(die, None)

    def _rest(self, die: int, face: Face, now: float) -> None:
        speed = self._speed_faces[face - 1] if die == SPEED_DIE and isinstance(face, int) else 0
        self._rests[die], self._lying = Rest(die, face, now, speed), ()
        other = None if die == SPEED_DIE else self._rests.get(3 - die)
        self._whole |= self._count == 1 or (other is not None and now <= after(other.at, TOGETHER))

    def complete(self, throw: Throw, die: int, now: float) -> None:
        """This die has landed. If it lay tilted in that throw, the others keep their faces."""
        if len(throw.dice) != 2 or die == SPEED_DIE or throw.dice[die - 1] != "tilted":
            return
        other = Rest(3 - die, throw.dice[2 - die], now)
        for rest in (other, Rest(SPEED_DIE, 0, now, throw.speed)) if isinstance(other.face, int) else ():
            if rest.die not in self._tumbling:
                self._rests.setdefault(rest.die, rest)

    @property
    def still_at(self) -> float:
        """When a die that began to roll is given up on, if no more is heard."""
        return after(self._heard_at, LONGEST_TUMBLE) if self._tumbling else 0.0

    @property
    def lone(self) -> Rest | None:
        """A die that has just been thrown by itself."""
        rests = () if self._whole or self._tumbling else self._rests.values()
        return next((rest for rest in rests if rest.at == self._heard_at), None)

    @property
    def due(self) -> float | None:
        """When the throw under way will be over."""
        if not self._whole:
            return None
        return after(self._heard_at, LONGEST_TUMBLE if self._tumbling else self._quiet)

    def snatched(self) -> list[Throw]:
        """Those that the next throw has cut short."""
        throws, self._snatched = [self._throw(rests) for rests in self._snatched], []
        return throws

    def finished(self, now: float, *, is_read: bool = False) -> list[Throw]:
        """Gives each throw once. One that a player has read and acted on needs no quiet."""
        is_over = self.due is not None and (now >= self.due or (is_read and not self._tumbling))
        throws = self.snatched() if is_over or is_read else []
        if is_read and self._lying:
            # The die that has stirred since is the next player's already.
            throws.append(self._throw(self._lying))
            self._rests, self._lying, self._whole = {}, (), False
        if is_over:
            throws.append(self._throw(tuple(self._rests.values())))
            self.forget()
        return throws

    def _throw(self, rests: tuple[Rest, ...]) -> Throw:
        self._thrown += 1
        white = sorted(rest for rest in rests if rest.die != SPEED_DIE)
        dice, at = tuple(rest.face for rest in white), min(rest.at for rest in white or rests)
        speed = next((rest.speed for rest in rests if rest.speed and at <= after(rest.at, TOGETHER)), 0)
        return Throw(self._thrown, dice if len(dice) == self._count else ("weak",), at, speed)
