"""A throw: the dice as they came to rest."""

from typing import NamedTuple

from companion.model.actions import Roll, SpeedFace
from companion.model.sightings import THIRD_DIE, Doubt

Face = int | Doubt


class Rest(NamedTuple):
    die: int
    face: Face
    at: float
    # When it began to roll.
    began: float = 0.0
    # What its face means, if it is the Speed Die.
    speed: SpeedFace = 0
    # It did not say that it was thrown, but the other die was.
    is_presumed: bool = False


class Throw(NamedTuple):
    """Throws are numbered from 1. `dice` are the white ones, and `at` is when the first came to rest."""

    number: int
    dice: tuple[Face, ...]
    at: float
    # 0 unless an electronic Speed Die was thrown with them, and read.
    speed: SpeedFace = 0
    # A die that was then thrown again alone: a Pixels die cannot say that it lay tilted.
    again: Rest | None = None
    # Only one die said that it was thrown, so the dice may have been merely gathered up.
    is_half_heard: bool = False
    # When the referee knew it to be over.
    over_at: float = 0.0

    @property
    def faces(self) -> list[int]:
        """Those that are known."""
        return sorted(face for face in self.dice if isinstance(face, int))

    @property
    def shown(self) -> tuple[Face | SpeedFace, ...]:
        return (*self.dice, self.speed) if self.speed else self.dice

    @property
    def total(self) -> int:
        return sum(self.faces) + (self.speed if isinstance(self.speed, int) else 0)

    @property
    def is_clear(self) -> bool:
        return type(self.dice[0]) is int and type(self.dice[-1]) is int

    @property
    def again_at(self) -> float:
        return self.again.at if self.again else 0.0

    @property
    def completed(self) -> "Throw":
        """With a Speed Die that landed too late to be part of it at first."""
        is_late = self.again and self.again.die == THIRD_DIE and not self.speed
        return self.with_die(self.again)._replace(again=None) if self.again and is_late else self

    @property
    def readings(self) -> list["Throw"]:
        """As it fell, and as it lay after one die was thrown again."""
        throw = self.completed
        return [throw, throw.with_die(throw.again)] if throw.again else [throw]

    def with_die(self, rest: Rest) -> "Throw":
        if rest.die == THIRD_DIE:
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
