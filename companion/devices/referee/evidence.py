"""What has been seen and not yet used, and which of it may be a given player's."""

import math
from collections import defaultdict
from typing import NamedTuple

from companion.devices.referee.throws import Throw
from companion.devices.referee.tokens import LONG_REST, REST, RestingPlace, Token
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
    def __init__(self, state: State) -> None:
        self.state = state
        self.devices = frozenset[str]()
        self.now = 0.0
        # When the open roll, or the choice of how far to go, was asked for.
        self.asked_at = 0.0
        self.throws: list[Throw] = []
        self.dice_are_still, self.open_throw_at = True, math.inf
        self.tokens: dict[int, Token] = defaultdict(Token)
        self.taps: list[RestingPlace] = []

    @property
    def needs_tap(self) -> bool:
        return "confirm" in self.devices

    def places(self, seat: int) -> list[RestingPlace]:
        """Where a player's token has been, the most telling first. A tap is for whoever is asked."""
        if "tokens" not in self.devices:
            return []
        if self.taps and seat == asked(self.state.pending):
            return self.taps
        return self.tokens[seat].places[::-1]

    def rests(self, seat: int, seconds: float = REST) -> list[RestingPlace]:
        return [place for place in self.places(seat) if place.lasted(seconds, self.now)]

    def throws_after(self, number: int) -> list[Throw]:
        return [throw for throw in self.throws if throw.number > number]

    def has_waited(self, throw: Throw) -> bool:
        """Whether it came before its roll was asked for."""
        return (throw.over_at if "tokens" in self.devices else throw.at) < self.asked_at

    def may_have_paid(self, seat: int) -> bool:
        """Whether a prisoner's fine or card may have yet to be entered."""
        return self.state.players[seat].jailed and self.now < after(self.asked_at, BANKERS_TIME)

    def is_under_way(self, seat: int) -> bool:
        """Whether the token has stirred lately, and has yet to come to rest."""
        token = self.tokens[seat]
        is_resting = token.standing is not None and token.standing.lasted(REST, self.now)
        return not is_resting and any(self.now < after(moment, LONG_REST) for moment in token.stirs[-1:])

    def set_off_before(self, seat: int, throw: Throw) -> bool:
        """Whether the token was already on its way, by a throw that the dice did not tell."""
        position = self.state.players[seat].position
        return any(
            place.is_a_move
            and throw.at - LONG_REST <= place.since < throw.at
            # A token is often knocked that far.
            and not self.are_neighbours(place.space, position)
            for place in self.tokens[seat].places
        )

    def away(self, seat: int, seconds: float = REST) -> RestingPlace | None:
        """Where it rests now, if that is not its piece's space."""
        place = next(iter(self.rests(seat, seconds)), None)
        return place if place and place.goes_on and place.space != self.state.players[seat].position else None

    def steps(self, start: int, end: int) -> int:
        return (end - start) % len(self.state.deeds)

    def are_neighbours(self, one: int, other: int) -> bool:
        return 1 in (self.steps(one, other), self.steps(other, one))

    def shares(self, seat: int) -> Shares:
        """A throw is the roller's once their base is lifted between it and the next. Else the last is."""
        throws, token = self.throws, self.tokens[seat]
        if "tokens" not in self.devices:
            own = len(throws) - 1 if self.needs_tap else 0
            return Shares(throws[:own], throws[own : own + 1], throws[own + 1 :])
        ends = [*(throw.at for throw in throws[1:]), math.inf]
        lifted = next((n for n, throw in enumerate(throws) if token.stirred(throw.at, ends[n])), None)
        last = len(throws) - 1 if lifted is None else lifted
        if lifted is None:
            last = next((n - 1 for n in range(1, last + 1) if self._moved_another(seat, throws[n])), last)
        # A base that stood beside the board, or a shared reader, shows no lift: any throw may be its own.
        first = next(
            (n for n in range(last) if throws[n].is_clear and not token.stood_at(throws[n].at)), last
        )
        return Shares(throws[:first], throws[first : last + 1], throws[last + 1 :])

    def readings(self, seat: int, throws: list[Throw]) -> list[Throw]:
        return [each for throw in throws for each in throw.readings(self.tokens[seat].stirs)]

    def _moved_another(self, seat: int, throw: Throw) -> bool:
        """Whether another player's base has since gone as far as this throw."""
        state = self.state
        return any(
            place.is_a_move
            and place.since >= throw.at
            and self.steps(state.players[other].position, place.space) == throw.total
            for other in state.opponents(seat)
            for place in self.tokens[other].places
            if place.lasted(REST, self.now)
        )
