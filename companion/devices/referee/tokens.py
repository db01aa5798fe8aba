"""Where a base has been since its piece last moved in the app."""

import math
from typing import NamedTuple

from companion.model.sightings import Found, Lift, Tag, after

REST = 1.5
# With no throw to agree with, a pause in counting out would pass for the move.
REST_ALONE = 2.5
# Longer than a token lies on a sticker that it is counted over.
TOUCH = 0.8
# How long another move is given to show itself.
LONG_REST = 5.0
# For this long after its piece has moved, a base may still be on the way.
CATCHING_UP = 30.0
MAKING_ROOM = 1.0
_MOST_KEPT = 60


class RestingPlace(NamedTuple):
    """A `fresh` place is one that the token was seen arriving for, and that no action has accounted for."""

    space: int
    since: float
    until: float = math.inf
    fresh: bool = True
    # It is only catching up: on a space that its piece has just passed, or at last on the piece's own.
    behind: bool = False
    # It has given its sticker up to a newcomer, and stands beside it.
    beside: bool = False
    # A tap on the shared reader is meant, so it needs no rest.
    tapped: bool = False

    @property
    def goes_on(self) -> bool:
        return self.until == math.inf

    @property
    def is_a_move(self) -> bool:
        return self.fresh and not self.behind

    def lasted(self, seconds: float, now: float) -> bool:
        return self.tapped or self.has_stood(seconds, now)

    def has_stood(self, seconds: float, now: float) -> bool:
        """By the clock, a tap too."""
        return min(now, self.until) >= after(self.since, seconds)


class Token:
    """`places` begin with the last that is accounted for. `stirs` are the times of each lift and arrival."""

    def __init__(self) -> None:
        self.places: list[RestingPlace] = []
        self.stirs: list[float] = []
        self._passed: set[int] = set()
        self._passed_until = 0.0

    @property
    def standing(self) -> RestingPlace | None:
        return self.places[-1] if self.places and self.places[-1].goes_on else None

    def stood_at(self, moment: float) -> bool:
        """Whether it was on a sticker then, so that a lift would show."""
        return any(place.since <= moment < place.until and not place.beside for place in self.places)

    def stirred(self, since: float, until: float) -> bool:
        return any(since <= moment < until for moment in self.stirs)

    def see(self, sighting: Tag | Found | Lift, position: int, now: float) -> None:
        """`position` is where its piece is in the app."""
        standing, space = self.standing, None if isinstance(sighting, Lift) else sighting.space
        if standing and standing.space == space:
            self.places[-1] = standing._replace(beside=False)
            return
        if standing:
            self.places[-1] = standing._replace(until=now)
        self.stirs = [*self.stirs[-_MOST_KEPT:], now]
        if space is None:
            return
        behind = space in self._passed and now <= self._passed_until
        if space == position:
            behind, self._passed = bool(self._passed), set()
        wobbled = [(place.space, place.fresh) for place in self.places] == [(space, False)]
        if space == position or wobbled:
            # A base put down again on its own space was not lifted.
            self.places, self.stirs = [RestingPlace(space, now, fresh=False, behind=behind)], []
        else:
            arrival = RestingPlace(space, now, fresh=isinstance(sighting, Tag), behind=behind)
            self.places = [*self.places[-_MOST_KEPT:], arrival]

    def give_way(self, newcomer: RestingPlace) -> None:
        """If it left that space as the newcomer came, it was only pushed aside."""
        last = self.places[-1] if self.places else None
        if last and last.space == newcomer.space and abs(last.until - newcomer.since) <= MAKING_ROOM:
            self.places[-1] = last._replace(until=math.inf, beside=True)
            self.stirs = [moment for moment in self.stirs if moment < last.until]

    def follow(self, passed: set[int], landings: list[int], now: float) -> None:
        """Its piece has moved. A base that got there first keeps all that it has done since."""
        spaces = [place.space for place in self.places]
        reached = next((space for space in reversed(landings) if space in spaces), None)
        first = len(spaces) - 1 - (0 if reached is None else spaces[::-1].index(reached))
        self._begin_at(first)
        if reached is None:
            self.stirs.clear()
        self._passed = set() if reached == landings[-1] else {*self._passed, *passed} - {landings[-1]}
        self._passed_until = after(now, CATCHING_UP)
        self.places = [place._replace(behind=place.space in self._passed) for place in self.places]

    def start_afresh(self) -> None:
        """Nothing that it has done so far is a move."""
        self._begin_at(len(self.places) - 1)
        self.places = [place._replace(behind=False) for place in self.places]
        self.stirs, self._passed = [], set()

    def _begin_at(self, first: int) -> None:
        if self.places:
            self.places = [self.places[first]._replace(fresh=False), *self.places[first + 1 :]]
            self.stirs = [moment for moment in self.stirs if moment > self.places[0].since]


def make_room(tokens: list[Token], now: float) -> None:
    """Two bases cannot share a sticker. Either may be the first to tell of the change."""
    for token in tokens:
        if (newcomer := token.standing) and not newcomer.beside and now <= after(newcomer.since, MAKING_ROOM):
            for other in tokens:
                other.give_way(newcomer)
