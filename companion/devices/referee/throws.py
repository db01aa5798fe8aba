"""A throw: the dice as they came to rest."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.model.actions import Roll
from companion.model.sightings import THIRD_DIE, Doubt

Face = int | Doubt


class Rest(NamedTuple):
    die: int
    face: Face
    at: float
    # When it began to roll.
    began: float = 0.0
    # What its face means, if it is the third die.
    third: int | str = 0
    # It did not say that it was thrown, but the other die was.
    is_presumed: bool = False


class Throw(NamedTuple):
    """Throws are numbered from 1. `dice` are the white ones, and `at` is when the first came to rest."""

    number: int
    dice: tuple[Face, ...]
    at: float
    # 0 unless a third die was thrown with them, and read.
    third: int | str = 0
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
    def shown(self) -> tuple[int | str, ...]:
        return (*self.dice, self.third) if self.third else self.dice

    @property
    def total(self) -> int:
        return sum(self.faces) + (self.third if isinstance(self.third, int) else 0)

    @property
    def is_clear(self) -> bool:
        return type(self.dice[0]) is int and type(self.dice[-1]) is int

    def was_part_of(self, later: "Throw") -> bool:
        """Whether the die that seemed to be thrown again was only the first to land of a later throw."""
        return self.again is not None and self.again.at >= later.at

    def readings(self, stirs: Sequence[float] = ()) -> list["Throw"]:
        """As it fell, and as it lay after one die was thrown again, unless the token had stirred by then."""
        again = self.again
        if again is None or any(self.at <= moment < again.began for moment in stirs):
            return [self]
        if again.die == THIRD_DIE and not self.third:
            # It only landed late.
            return [self.with_die(again)._replace(again=None)]
        return [self, self.with_die(again)]

    def with_die(self, rest: Rest) -> "Throw":
        if rest.die == THIRD_DIE:
            return self._replace(third=rest.third, again=rest)
        dice = tuple(rest.face if die == rest.die else face for die, face in enumerate(self.dice, 1))
        return self._replace(dice=dice, again=rest)

    def fits(self, roll: Roll) -> bool:
        """Whether the dice may have shown this."""
        shown, third = roll.faces[:2], roll.faces[2:]
        if self.third and third not in ((), (self.third,)):
            return False
        if not shown:
            # Only its total was entered.
            unknown = len(self.dice) - len(self.faces)
            return unknown <= roll.total - sum(self.faces) <= 6 * unknown
        if self.is_clear:
            return self.dice in (shown, shown[::-1])
        return all(face in shown for face in self.faces)
