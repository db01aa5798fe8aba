"""A token that rests away from its piece, with no throw to explain it."""

from companion.devices.referee.evidence import Evidence
from companion.devices.referee.findings import Finding, Kind
from companion.devices.referee.routes import Move, Routes, roller
from companion.devices.referee.tokens import LONG_REST, REST, REST_ALONE, RestingPlace
from companion.model.actions import MoveTo, Set
from companion.model.state import asked
from companion.model.tasks import AskAnywhere, AskBus, AskCard, AskRoll, AskStop


def by_token(seen: Evidence, routes: Routes) -> Finding | None:
    """With no dice, the token's place gives the roll, if only one game could have brought it there."""
    seat, player = routes.seat, seen.state.players[routes.seat]
    place = seen.away(seat, REST_ALONE)
    if place is None or place.behind or not isinstance(seen.state.pending, AskRoll):
        return None
    # A tap that no roll explains must not hold up those behind it.
    taps = [tap for tap in seen.taps if routes.to(tap.space)]
    place = taps[-1 if seen.needs_tap else 0] if taps else place
    moves = list(routes.to(place.space))
    if not moves:
        return None
    if seen.needs_tap:
        earlier = tuple(move for tap in taps[-2:-1] for move in routes.to(tap.space))
        kind: Kind = "counts" if len(moves) == 1 else "which"
        return Finding(kind, seat, None, (*moves, _put(routes, place)), rests=place.space, earlier=earlier)
    # A tap beside this one is either the player's own correction, or the next player's move.
    beside = [tap for tap in seen.taps if seen.are_neighbours(tap.space, place.space)]
    moves += [move for tap in beside for move in routes.to(tap.space)]
    is_in_turn = place.since >= seen.asked_at or place.tapped
    # A prisoner may have paid to leave.
    is_sure = place.fresh and is_in_turn and not player.jailed and not isinstance(moves[0].last, MoveTo)
    if is_sure and len(moves) == 1:
        # People pause on GO for their salary.
        may_go_on = place.space == 0 and not place.lasted(LONG_REST, seen.now)
        return Finding("held" if may_go_on else "counts", seat, None, tuple(moves), rests=place.space)
    return Finding("which", seat, None, (*moves, _put(routes, place)), rests=place.space)


def out_of_place(seen: Evidence) -> Finding | None:
    """The first that the table should be told of, beginning with the player who is asked."""
    state, first = seen.state, asked(seen.state.pending)
    for seat in sorted(state.seats, key=lambda seat: seat != first):
        place = seen.away(seat, REST if "dice" in seen.devices else REST_ALONE)
        if place is None or state.players[seat].away or _is_explained(seen, seat, place):
            continue
        routes = Routes(state, seat)
        if seat == first and isinstance(state.pending, AskStop | AskBus):
            if any(move.space == place.space for move in routes.of()):
                continue
            return Finding("misplaced", seat, leads=tuple(routes.of()), rests=place.space)
        rolls = routes.to(place.space) if seat == first and isinstance(state.pending, AskRoll) else []
        kind: Kind = "behind" if place.behind else "which" if rolls else "misplaced"
        return Finding(kind, seat, None, (*rolls, _put(routes, place)), rests=place.space)
    return None


def _is_explained(seen: Evidence, seat: int, place: RestingPlace) -> bool:
    state = seen.state
    position, is_asked = state.players[seat].position, asked(state.pending) == seat
    # A player follows a card before the banker has entered it, or a throw that waits its turn.
    is_ahead = is_asked and isinstance(state.pending, AskCard | AskAnywhere)
    if is_ahead or (place.fresh and any(throw.at <= place.since for throw in seen.throws)):
        return True
    if place.tapped and roller(state) != seat and not isinstance(state.pending, AskStop | AskBus):
        return True
    # Two bases cannot share a sticker, so one is often nudged on to the next.
    is_shared = any(state.players[other].position == position for other in state.opponents(seat))
    return is_shared and seen.are_neighbours(place.space, position)


def _put(routes: Routes, place: RestingPlace) -> Move:
    """The piece goes where its token is, with no payment."""
    return routes.plain(Set("position", place.space, routes.seat))._replace(space=place.space)
