"""Throws that move nobody: a try for doubles in jail, or the roll for a utility's rent."""

import math

from companion.devices.referee.evidence import Evidence, Shares
from companion.devices.referee.findings import Finding, Kind
from companion.devices.referee.routes import Move, Routes, distinct, roller
from companion.devices.referee.throws import Throw
from companion.devices.referee.tokens import LONG_REST
from companion.model.actions import MoveTo
from companion.model.sightings import after


def in_place(seen: Evidence, routes: Routes, shares: Shares) -> Finding | None:
    """No token can confirm these. The referee waits to see whether the dice are thrown again."""
    seat, throws = routes.seat, shares.own
    has_moved = seen.tokens[seat].stirred(throws[-1].at, math.inf)
    if not has_moved or last_tries(routes, shares.replaced):
        # One that would have moved the token is ruled out, since its base was not lifted.
        stay_put = [each for each in shares.replaced if all(s.space is None for s in routes.of_throws(each))]
        throws = stay_put + throws
    throws = seen.readings(seat, throws)
    leads = routes.of_throws(*(throw for throw in throws if throw.is_clear))
    # A whole lap by choice ends in place too, but the token tells of that.
    move = next((each for each in leads if each.space is None and not isinstance(each.last, MoveTo)), None)
    if move is None or move.throw is None or not throws[-1].is_clear:
        return None
    if taken := _taken_by_next(seen, routes, move):
        # Play has gone on, and this token has not stirred.
        leads = [each for each in leads if each.space is None and each.throw and each.throw.number < taken]
    moves = distinct([move, *(routes.plain(other.rolls[0], other.throw) for other in leads)])
    if seen.has_waited(move.throw):
        kind: Kind = "early"
    elif len(moves) > 1:
        kind = "rivals"
    elif "reader" in seen.devices:
        # Its silence is no witness: a prisoner who has paid may still be counting out the move.
        kind = "ready"
    else:
        # A prisoner whose token is on the move has paid to leave, and the banker has yet to say so.
        has_left = seen.tokens[seat].stirred(move.throw.at, _next_roll_at(seen, routes, move.throw))
        is_over = seen.dice_are_still and seen.now >= after(move.throw.at, LONG_REST)
        kind = "move" if has_left else "counts" if is_over else "held"
    return Finding(kind, seat, move.throw, tuple(moves), (move,))


def _next_roll_at(seen: Evidence, routes: Routes, throw: Throw) -> float:
    """When the same player threw again, if this was a last try: from then on their token may move."""
    later = seen.throws_after(throw.number)
    return later[0].at if later and last_tries(routes, [throw]) else seen.now


def _taken_by_next(seen: Evidence, routes: Routes, move: Move) -> int | None:
    """The number of a later throw after which the next player has lifted their base."""
    seat = roller(move.outcome.state)
    if seat is None or move.throw is None:
        return None
    later = seen.throws_after(move.throw.number)
    if seat == routes.seat:
        # After a last try the roller is the same, and doubles would have moved them without it.
        later = [throw for throw in later if last_tries(routes, [throw])]
    return next((t.number for t in reversed(later) if seen.tokens[seat].stirred(t.at, math.inf)), None)


def last_tries(routes: Routes, throws: list[Throw]) -> list[Move]:
    """Those that would be a last try in jail, after which the same player rolls again."""
    moves = routes.of_throws(*(throw for throw in throws if throw.is_clear))
    return [move for move in moves if move.space is None and roller(move.outcome.state) == routes.seat]
