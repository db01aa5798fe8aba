"""Reads a token's resting places against the moves: where did it land, and where only pause or pass?"""

from collections.abc import Iterator

from companion.devices.referee.evidence import Evidence
from companion.devices.referee.routes import Move, Routes
from companion.devices.referee.throws import Throw
from companion.devices.referee.tokens import LONG_REST, REST, TOUCH, RestingPlace
from companion.model.actions import Continue, Roll

# How long a die rolls.
_TUMBLE = 1.5


class Landings:
    """One player's places, the most telling first, and the `leads` that they may bear out."""

    def __init__(self, seen: Evidence, routes: Routes, leads: list[Move]) -> None:
        self.seen, self.routes, self.leads = seen, routes, leads
        self._player = seen.state.players[routes.seat]
        self._places = seen.places(routes.seat)

    def __iter__(self) -> Iterator[tuple[RestingPlace, list[Move]]]:
        """Each place that may be a landing, with the moves that end there."""
        for place in self._places:
            fits = [move for move in self.leads if self._ends_on(move, place)]
            if any(self._bears_out(place, move) for move in fits):
                yield place, fits

    def others(self, place: RestingPlace) -> Iterator[Move]:
        """Moves that another place bears out, and that would explain this one too."""
        seen = self.seen
        for other in self._places:
            for move in (move for move in self.leads if move.space == other.space):
                if place.tapped:
                    # One of two taps side by side mends the other.
                    is_rival = seen.are_neighbours(other.space, place.space)
                else:
                    is_rival = other.fresh and other.since < place.since and self._led_to(other, move, place)
                if is_rival:
                    yield move

    def is_sure(self, place: RestingPlace, move: Move) -> bool:
        """A pause on the way to another end, or a miscount by one, looks the same as a landing at first."""
        seen, routes, distance = self.seen, self.routes, self.routes.distance(move.space)
        # The token may have moved by a throw that still waits for its second die.
        if seen.may_have_paid(routes.seat) or seen.open_throw_at <= place.since:
            return False
        ends = [routes.distance(other.space) for other in self.leads if other.action != move.action]
        if place.has_stood(LONG_REST, seen.now):
            # Unless it has been taken up again, and may be bound for another end.
            return place.goes_on or not (ends and seen.is_under_way(routes.seat))
        if place.tapped:
            return all(abs(end - distance) != 1 for end in ends)
        may_be_knocked = distance == 1 and place.since < seen.asked_at
        # A prisoner may have paid to leave, and the banker have yet to say so.
        if self._player.jailed or may_be_knocked:
            return False
        if all(end < distance - 1 for end in ends):
            return True
        # If it has gone on, where it went must tell the moves apart.
        for rest in self._rests_after(place) if self.turned_at(place, move) else ():
            steps = routes.distance(rest.space)
            is_explained = self._leads_on(move, rest) or (routes.goes_on_from(move) and steps > max(ends))
            if is_explained and all(abs(steps - end) > 1 for end in ends):
                return True
        return False

    def turned_at(self, place: RestingPlace, move: Move) -> bool:
        """Whether a rest was cut short because a card, say, or doubles took the token further."""
        if place.goes_on:
            return False
        is_meant = place.lasted(TOUCH, self.seen.now) or self._breaks_the_count(place)
        if is_meant and self.routes.goes_on_from(move):
            return True
        if is_meant and any(throw.at <= place.until + _TUMBLE for throw in self._thrown_again(move)):
            return True
        has_no_rival = all(other.action == move.action for other in self.leads)
        is_led_on = any(self._leads_on(move, rest) for rest in self._rests_after(place))
        return is_led_on and (is_meant or has_no_rival)

    def _ends_on(self, move: Move, place: RestingPlace) -> bool:
        seen, is_own_space = self.seen, place.space == self._player.position
        if place.space != move.space:
            return False
        if move.throw is None:
            # A dash right round the board ends on the token's own space, where no place is fresh.
            return place.fresh or (is_own_space and place.since >= seen.asked_at)
        if place.behind or (
            place.since < move.throw.at and (is_own_space or place.tapped or not place.goes_on)
        ):
            return False
        return place.fresh or place.tapped or place.goes_on

    def _bears_out(self, place: RestingPlace, move: Move) -> bool:
        """Where a token was merely left agrees with a throw, but says nothing of a choice."""
        if move.throw and not (place.fresh or place.tapped or isinstance(move.last, Roll | Continue)):
            return False
        return place.lasted(REST, self.seen.now) or self.turned_at(place, move)

    def _led_to(self, earlier: RestingPlace, move: Move, place: RestingPlace) -> bool:
        """Whether the token may have landed at the earlier place, and only then have come to this one."""
        now = self.seen.now
        if earlier.lasted(LONG_REST, now) or self._leads_on(move, place) or self.turned_at(earlier, move):
            return True
        return self.routes.goes_on_from(move) and earlier.lasted(TOUCH, now)

    def _breaks_the_count(self, place: RestingPlace) -> bool:
        """A token that is counted out touches the spaces on both sides too, give or take a lost reading."""
        n, steps = self._places.index(place), self.seen.steps
        if n == 0:
            return False
        before = self._places[n + 1].space if self._places[n + 1 :] else self._player.position
        return max(steps(before, place.space), steps(place.space, self._places[n - 1].space)) > 2

    def _rests_after(self, place: RestingPlace) -> list[RestingPlace]:
        return [rest for rest in self.seen.rests(self.routes.seat) if rest.since > place.since]

    def _thrown_again(self, move: Move) -> list[Throw]:
        """The throws that may be the same player's next, after doubles."""
        number = move.throw.number if move.throw else 0
        return self.seen.throws_after(number) if move.outcome.state.rolls_again else []

    def _leads_on(self, move: Move, place: RestingPlace) -> bool:
        """Whether a throw after the move's doubles leads from its end to this place."""
        return any(place.space in self.routes.onward(move.space or 0, it) for it in self._thrown_again(move))
