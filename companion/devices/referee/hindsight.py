"""Looks back at the rolls that have counted. Where later evidence shows another move, it offers that."""

from typing import NamedTuple

from companion import engine
from companion.devices.referee.evidence import Evidence
from companion.devices.referee.findings import Offer
from companion.devices.referee.routes import Move, Routes, distinct, gist, has_further_to_go, moves_of
from companion.devices.referee.throws import Throw
from companion.errors import Refused
from companion.model.actions import PayFine, UseCard
from companion.model.history import History
from companion.notation.amending import amended_steps

# The last roll, and those of the two turns before it.
_KEPT = 3
# Seconds between two throws that leave hardly time for a move.
_HASTY = 5.0


class _Counted(NamedTuple):
    step: int
    routes: Routes
    # The throw that it was taken for, if any, and the others that it may have been.
    throw: Throw | None
    spares: list[Throw]
    by_hand: bool


class Hindsight:
    def __init__(self, history: History) -> None:
        self._history = history
        self._counted: list[_Counted] = []
        self.declined: Offer | None = None

    def forget(self) -> None:
        self._counted.clear()

    def note_roll(self, routes: Routes, throw: Throw | None, spares: list[Throw], by_hand: bool) -> None:
        """The last step was a roll. One that was entered by hand was meant, whatever else was thrown."""
        counted = _Counted(len(self._history.steps) - 1, routes, throw, [] if by_hand else spares, by_hand)
        self._counted = [*self._counted, counted][-_KEPT:]

    def note_spare(self, throw: Throw) -> None:
        """A throw that came after the last roll, and was nobody's."""
        if self._counted:
            self._counted[-1].spares.append(throw)

    def drop_lone_dice(self, throw: Throw) -> None:
        for counted in self._counted:
            counted.spares[:] = [spare for spare in counted.spares if not spare.was_part_of(throw)]

    @property
    def last_throw(self) -> Throw | None:
        return self._counted[-1].throw if self._counted else None

    def offer(self, seen: Evidence) -> Offer | None:
        latest = {counted.routes.seat: counted for counted in self._counted}
        offers = (self._by_token(seen, counted) for counted in reversed(latest.values()))
        offer = next(filter(None, offers), None)
        if offer is None and not (seen.needs_tap and self._counted and self._counted[-1].by_hand):
            offer = self._by_spare_throw(seen) or self._by_hasty_throw(seen)
        return None if offer == self.declined else offer

    def _by_hasty_throw(self, seen: Evidence) -> Offer | None:
        """With dice alone an idle throw is played. The real one then follows sooner than a token is moved."""
        if "tokens" in seen.devices:
            return None
        for place, counted in reversed(list(enumerate(self._counted))[-2:]):
            following = self._counted[place + 1 : place + 2]
            throw = following[0].throw if following else next(iter(seen.throws), None)
            if counted.throw and throw and throw.is_clear and throw.at <= counted.throw.at + _HASTY:
                moves = counted.routes.as_thrown(throw)
                is_next = not following or following[0].step == counted.step + 1
                if is_next and len(moves) == 1:
                    return self._checked(counted, moves, None, 1 + len(following))
        return None

    def _by_token(self, seen: Evidence, counted: _Counted) -> Offer | None:
        """The token has come to rest where another throw leads, or another answer to the same throw."""
        routes, seat = counted.routes, counted.routes.seat
        position = seen.state.players[seat].position
        # A tap has no name on it, so only one beside the piece is taken for a correction.
        taps = [tap for tap in seen.taps if not tap.fresh and seen.are_neighbours(tap.space, position)]
        place = seen.tokens[seat].standing
        place = taps[-1] if taps else place if place and place.fresh and place in seen.rests(seat) else None
        if place is None or place.behind or (counted.by_hand and has_further_to_go(seen.state, seat)):
            return None
        if "dice" in seen.devices:
            throws = [it for it in (counted.throw, *counted.spares, *seen.throws) if it and it.is_clear]
            moves = routes.of_throws(*throws) + _after_leaving_jail(routes, throws)
        else:
            moves = routes.to(place.space) if seen.are_neighbours(place.space, position) else []
        return self._checked(counted, [move for move in moves if move.space == place.space], place.space)

    def _by_spare_throw(self, seen: Evidence) -> Offer | None:
        """No token bore the last roll out, and there was a throw too many."""
        if not self._counted:
            return None
        counted = self._counted[-1]
        routes, has_tokens = counted.routes, "tokens" in seen.devices
        if has_tokens and moves_of(self._history.steps[counted.step].effects, routes.seat):
            return None
        moves = [
            routes.plain(move.rolls[0], move.throw)
            for move in routes.of_throws(*(throw for throw in counted.spares if throw.is_clear))
            if move.space is None or not has_tokens
        ]
        return self._checked(counted, moves, None)

    def _checked(self, roll: _Counted, moves: list[Move], rests: int | None, span: int = 1) -> Offer | None:
        """Only what would change the game, and what the later steps still allow."""
        offer, history = Offer(roll.routes.seat, roll.step, (), rests, span), self._history
        for move in distinct(moves):
            try:
                amended = amended_steps(history, offer.amendment(move))[-1].after
            except Refused:
                continue
            if gist(amended) != gist(history.state):
                offer = offer._replace(moves=(*offer.moves, move))
        return offer if offer.moves else None


def _after_leaving_jail(routes: Routes, throws: list[Throw]) -> list[Move]:
    """The prisoner paid or used a card, and threw before the banker had entered it."""
    return [
        move._replace(throw=throw)
        for way in (PayFine(), UseCard())
        if engine.refusal(routes.state, way) is None
        for throw in throws
        for roll in Routes(engine.perform(routes.state, way).state, routes.seat).rolls(throw)
        for move in routes.of(way, roll)
    ]
