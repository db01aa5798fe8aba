"""Tells a throw from fiddling with one die."""

import math

from companion import engine
from companion.devices.referee.routes import dice_count
from companion.devices.referee.throws import Face, Rest, Throw
from companion.model.sightings import THIRD_DIE, Die, DieSighting, Rolling, Turned, Unsure, after
from companion.model.state import State

TOGETHER = 3.0
QUIET = 1.0
# Enough where a token can bear out a die that topples later still.
BRISK_QUIET = 0.6
LONGEST_TUMBLE = 5.0


class Dice:
    """In a game of one die, either serves. A third die only joins a throw, and never makes or spoils one."""

    def __init__(self, state: State) -> None:
        third = engine.third_die(state)
        self._count, self._third_faces = dice_count(state), third.faces if third else ()
        self._quiet, self._thrown, self._heard_at = QUIET, 0, 0.0
        self._forget()

    def use(self, *, has_tokens: bool) -> None:
        self._quiet = BRISK_QUIET if has_tokens else QUIET
        self._forget()

    def _forget(self) -> None:
        self._rests: dict[int, Rest] = {}
        # When each began to roll.
        self._tumbling: dict[int, float] = {}
        self._whole = False
        # A whole throw as it lay, while one of its dice tumbles again.
        self._lying: tuple[Rest, ...] = ()
        self._snatched: list[tuple[Rest, ...]] = []
        self._third: Rest | None = None
        self._third_began: float | None = None

    def see(self, sighting: DieSighting, now: float) -> Rest | None:
        """Gives the die, if it has just been thrown by itself."""
        if sighting.die == THIRD_DIE:
            self._see_third_die(sighting, now)
        else:
            self._see_white_die(sighting, now)
        rest = self._third if sighting.die == THIRD_DIE else self._rests.get(sighting.die)
        return rest if isinstance(sighting, Die) and not (self._whole or self._tumbling) else None

    def _see_third_die(self, sighting: DieSighting, now: float) -> None:
        began, self._third_began = self._third_began, None
        match sighting:
            case Rolling():
                self._third, self._third_began = None, began or now
            case Die(die, face):
                self._third = Rest(die, face, now, began or now, self._third_faces[face - 1])
            case Turned(_die, face) if self._third and face == self._third.face:
                pass
            case _:
                self._third = None

    def _see_white_die(self, sighting: DieSighting, now: float) -> None:
        self._heard_at = now
        match sighting:
            case Rolling(die):
                self._tumble(die, now)
                return
            case Die(die, face):
                self._rest(die, face, now)
            case Unsure(die, why):
                self._rest(die, why, now)
            case Turned(die, face) if die in self._rests and face != self._rests[die].face:
                if self._whole:
                    self._rest(die, "weak", now, self._rests[die].is_presumed)
                else:
                    del self._rests[die]
        self._tumbling.pop(sighting.die, None)
        if not self._whole:
            self._heed_half_throw(sighting, now)

    def _heed_half_throw(self, sighting: DieSighting, now: float) -> None:
        """Both dice were thrown, though only one has said how it fell. That is a doubt, not fiddling."""
        other = 3 - sighting.die
        has_just_landed = other in self._rests and now <= after(self._rests[other].at, QUIET)
        if isinstance(sighting, Turned) and (other in self._tumbling or has_just_landed):
            self._rest(sighting.die, "weak", now, is_presumed=True)
        elif isinstance(sighting, Die) and other in self._tumbling:
            self._rest(other, "lost", now, is_presumed=True)

    def _tumble(self, die: int, now: float) -> None:
        if not self._tumbling:
            self._lying = self._as_they_lie if self._whole and not self._is_half_heard else ()
        self._tumbling.setdefault(die, now)
        # One die that stirs has toppled. When both do, the next throw has begun before this one was over.
        if len(self._tumbling) == 2 and self._lying:
            self._snatched.append(self._lying)
            self._lying = ()
        if self._whole:
            self._rests[die] = Rest(die, "lost", now, is_presumed=self._is_half_heard)
        else:
            self._rests.pop(die, None)

    def _rest(self, die: int, face: Face, now: float, is_presumed: bool = False) -> None:
        self._rests[die] = Rest(die, face, now, self._tumbling.get(die, now), is_presumed=is_presumed)
        self._lying = ()
        other = self._rests.get(3 - die)
        self._whole |= self._count == 1 or (other is not None and now <= after(other.at, TOGETHER))

    def complete(self, throw: Throw, die: int, now: float) -> None:
        """This die has landed. If it lay tilted in that throw, the others keep their faces."""
        if len(throw.dice) != 2 or die == THIRD_DIE or throw.dice[die - 1] != "tilted":
            return
        other, face = 3 - die, throw.dice[2 - die]
        if isinstance(face, int) and other not in self._tumbling:
            self._rests.setdefault(other, Rest(other, face, now))
            self._third = self._third or Rest(THIRD_DIE, 0, now, third=throw.third)

    def drop(self, rest: Rest | None) -> None:
        """This die was thrown again for an earlier throw, so it is no half of the next."""
        if rest and not self._whole and self._rests.get(rest.die) == rest:
            del self._rests[rest.die]

    @property
    def _as_they_lie(self) -> tuple[Rest, ...]:
        return (*self._rests.values(), *filter(None, [self._third]))

    @property
    def _is_half_heard(self) -> bool:
        return any(rest.is_presumed for rest in self._rests.values())

    @property
    def landed_at(self) -> float:
        """When the first die of the throw under way came to rest."""
        return min(rest.at for rest in self._rests.values()) if self._whole else math.inf

    @property
    def still_at(self) -> float:
        """When a die that began to roll is given up on, if no more is heard."""
        return after(self._heard_at, LONGEST_TUMBLE) if self._tumbling else 0.0

    @property
    def due(self) -> float | None:
        """When the throw under way will be over."""
        if not self._whole:
            return None
        if self._tumbling:
            return self.still_at
        last_call = after(self._heard_at, TOGETHER)
        if self._is_half_heard or self._third_began is not None:
            return last_call
        return min(last_call, after(max(self._heard_at, self._third.at if self._third else 0), self._quiet))

    def snatched(self) -> list[Throw]:
        """Those that the next throw has cut short."""
        throws, self._snatched = [self._throw(rests) for rests in self._snatched], []
        return throws

    def finished(self, now: float, *, is_read: bool = False) -> list[Throw]:
        """Gives each throw once. One that a player has read and acted on needs no quiet."""
        is_over = self.due is not None and (now >= self.due or (is_read and not self._tumbling))
        throws = self.snatched() if is_over or is_read else []
        if is_over:
            throws.append(self._throw(self._as_they_lie))
            began = self._third_began
            self._forget()
            self._third_began = began
        elif is_read and self._lying:
            # The die that has stirred since may be the next player's already.
            throws.append(self._throw(self._lying))
            self._rests, self._lying, self._whole, self._third = {}, (), False, None
        return throws

    def _throw(self, rests: tuple[Rest, ...]) -> Throw:
        self._thrown += 1
        white = sorted(rest for rest in rests if rest.die != THIRD_DIE)
        dice, at = tuple(rest.face for rest in white), min(rest.at for rest in white)
        third = next((rest.third for rest in rests if rest.third and at <= after(rest.at, TOGETHER)), 0)
        is_half_heard = any(rest.is_presumed for rest in white)
        dice = dice if len(dice) == self._count else ("weak",)
        return Throw(self._thrown, dice, at, third, None, is_half_heard)
