"""What has been seen and not yet used, and which of it may be a given player's."""

import math
from collections import defaultdict
from typing import NamedTuple

from companion.devices.referee.throws import Throw
from companion.devices.referee.tokens import LONG_REST, REST, Stay, Trail
from companion.model.sightings import after
from companion.model.state import State, asked

MOST_WAITING = 8
# How long the banker is given to enter a fine that was paid before the throw.
BANKERS_TIME = 10.0


class Shares(NamedTuple):
    """The throws in order: those that a later one replaced, those that may be the roller's, and the rest."""

    replaced: list[Throw]
    own: list[Throw]
    later: list[Throw]


class Evidence:
    def __init__(self, state: State, devices: frozenset[str]) -> None:
        self.state = state
        self.devices = devices
        self.now = 0.0
        # When the open roll, or the choice of how far to go, was asked for.
        self.asked_at = 0.0
        self.throws: list[Throw] = []
        self.dice_are_still = True
        self.trails: dict[int, Trail] = defaultdict(Trail)
        self.taps: list[Stay] = []

    @property
    def is_patient(self) -> bool:
        """Whether a story that has a rival must wait, as it does at a live table."""
        return "patient" in self.devices and "tokens" in self.devices

    def stays(self, seat: int) -> list[Stay]:
        """Where a player's token has been, the most telling first. A tap is for whoever is asked."""
        if "tokens" not in self.devices:
            return []
        if self.taps and seat == asked(self.state.pending):
            return self.taps
        return self.trails[seat].stays[::-1]

    def rests(self, seat: int, seconds: float = REST) -> list[Stay]:
        return [stay for stay in self.stays(seat) if stay.lasted(seconds, self.now)]

    def throws_after(self, number: int) -> list[Throw]:
        return [throw for throw in self.throws if throw.number > number]

    def has_waited(self, throw: Throw) -> bool:
        """Whether it came before its roll was asked for."""
        return (throw.over_at if self.is_patient else throw.at) < self.asked_at

    def may_have_paid(self, seat: int) -> bool:
        """Whether a prisoner's fine or card may have yet to be entered."""
        return self.state.players[seat].jailed and self.now < after(self.asked_at, BANKERS_TIME)

    def is_under_way(self, seat: int) -> bool:
        """Whether the token has stirred lately, and has yet to come to rest."""
        trail = self.trails[seat]
        is_resting = trail.standing is not None and trail.standing.lasted(REST, self.now)
        return not is_resting and any(self.now < after(moment, LONG_REST) for moment in trail.stirs[-1:])

    def set_off_before(self, seat: int, throw: Throw) -> bool:
        """Whether the token was already on its way, by a throw that the dice did not tell."""
        position = self.state.players[seat].position
        return any(
            stay.is_a_move
            and throw.at - LONG_REST <= stay.since < throw.at
            # A token is often knocked that far.
            and not self.are_neighbours(stay.space, position)
            for stay in self.trails[seat].stays
        )

    def away(self, seat: int, seconds: float = REST) -> Stay | None:
        """Where it rests now, if that is not its piece's space."""
        stay = next(iter(self.rests(seat, seconds)), None)
        return stay if stay and stay.goes_on and stay.space != self.state.players[seat].position else None

    def steps(self, start: int, end: int) -> int:
        return (end - start) % len(self.state.deeds)

    def are_neighbours(self, one: int, other: int) -> bool:
        return 1 in (self.steps(one, other), self.steps(other, one))

    def shares(self, seat: int) -> Shares:
        """A throw is the roller's once their base is lifted between it and the next. Else the last is."""
        throws, trail = self.throws, self.trails[seat]
        if "tokens" not in self.devices:
            return Shares([], throws[:1], throws[1:])
        ends = [*(throw.at for throw in throws[1:]), math.inf]
        lifted = next((n for n, throw in enumerate(throws) if trail.stirred(throw.at, ends[n])), None)
        last = len(throws) - 1 if lifted is None else lifted
        if not self.is_patient:
            return Shares(throws[:last], throws[last : last + 1], throws[last + 1 :])
        if lifted is None:
            last = next((n - 1 for n in range(1, last + 1) if self._moved_another(seat, throws[n])), last)
        # A base that stood beside the board, or a shared reader, shows no lift: any throw may be its own.
        first = next(
            (n for n in range(last) if throws[n].is_clear and not trail.stood_at(throws[n].at)), last
        )
        return Shares(throws[:first], throws[first : last + 1], throws[last + 1 :])

    def readings(self, seat: int, throws: list[Throw]) -> list[Throw]:
        """A die thrown again alone is part of a player's throw, unless their token had set off before it."""
        trail, readings = self.trails[seat], []
        for throw in throws:
            may_count = self.is_patient and throw.again and not trail.stirred(throw.at, throw.again.began)
            readings += throw.readings if may_count else [throw]
        return readings

    def _moved_another(self, seat: int, throw: Throw) -> bool:
        """Whether another player's base has since gone as far as this throw."""
        state = self.state
        return any(
            stay.is_a_move
            and stay.since >= throw.at
            and self.steps(state.players[other].position, stay.space) == throw.total
            for other in state.opponents(seat)
            for stay in self.trails[other].stays
            if stay.lasted(REST, self.now)
        )
