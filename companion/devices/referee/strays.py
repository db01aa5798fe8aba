"""A token that rests away from its piece, with no throw to explain it."""

from companion.devices.referee.evidence import Evidence
from companion.devices.referee.findings import Finding, Kind
from companion.devices.referee.routes import Routes, Story, roller
from companion.devices.referee.tokens import LONG_REST, REST, REST_ALONE, Stay
from companion.model.actions import MoveTo, Set
from companion.model.state import asked
from companion.model.tasks import AskAnywhere, AskBus, AskCard, AskRoll, AskStop


def by_token(seen: Evidence, routes: Routes) -> Finding | None:
    """With no dice, the token's place gives the roll, if only one game could have brought it there."""
    seat, player = routes.seat, seen.state.players[routes.seat]
    stay = seen.away(seat, REST_ALONE)
    if stay is None or stay.behind or not isinstance(seen.state.pending, AskRoll):
        return None
    # A tap that no roll explains must not hold up those behind it.
    stay = next((tap for tap in seen.taps if routes.to(tap.space)), stay)
    stories = list(routes.to(stay.space))
    if not stories:
        return None
    # A tap beside this one is either the player's own correction, or the next player's move.
    beside = [tap for tap in seen.taps if seen.are_neighbours(tap.space, stay.space)]
    stories += [story for tap in beside for story in routes.to(tap.space)]
    is_in_turn = stay.since >= seen.asked_at or (stay.tapped and seen.is_patient)
    # A prisoner may have paid to leave.
    is_sure = stay.fresh and is_in_turn and not player.jailed and not isinstance(stories[0].last, MoveTo)
    if is_sure and len(stories) == 1:
        # People pause on GO for their salary.
        may_go_on = seen.is_patient and stay.space == 0 and not stay.lasted(LONG_REST, seen.now)
        return Finding("held" if may_go_on else "counts", seat, None, tuple(stories), rests=stay.space)
    return Finding("which", seat, None, (*stories, _put(routes, stay)), rests=stay.space)


def strayed(seen: Evidence) -> Finding | None:
    """The first that the table should be told of, beginning with the player who is asked."""
    state, first = seen.state, asked(seen.state.pending)
    for seat in sorted(state.seats, key=lambda seat: seat != first):
        stay = seen.away(seat, REST if "dice" in seen.devices else REST_ALONE)
        if stay is None or state.players[seat].away or _is_explained(seen, seat, stay):
            continue
        routes = Routes(state, seat)
        if seat == first and isinstance(state.pending, AskStop | AskBus):
            if any(story.space == stay.space for story in routes.of()):
                continue
            return Finding("astray", seat, leads=tuple(routes.of()), rests=stay.space)
        rolls = routes.to(stay.space) if seat == first and isinstance(state.pending, AskRoll) else []
        kind: Kind = "behind" if stay.behind else "which" if rolls else "astray"
        return Finding(kind, seat, None, (*rolls, _put(routes, stay)), rests=stay.space)
    return None


def _is_explained(seen: Evidence, seat: int, stay: Stay) -> bool:
    state = seen.state
    position, is_asked = state.players[seat].position, asked(state.pending) == seat
    # A player follows a card before the banker has entered it, or a throw that waits its turn.
    if is_asked and isinstance(state.pending, AskCard | AskAnywhere):
        return True
    if stay.fresh and any(throw.at <= stay.since for throw in seen.throws):
        return True
    if stay.tapped and roller(state) != seat and not isinstance(state.pending, AskStop | AskBus):
        return seen.is_patient
    # Two bases cannot share a sticker, so one is often nudged on to the next.
    is_shared = any(state.players[other].position == position for other in state.opponents(seat))
    return is_shared and seen.are_neighbours(stay.space, position)


def _put(routes: Routes, stay: Stay) -> Story:
    """The piece goes where its token is, with no payment."""
    return routes.plain(Set("position", stay.space, routes.seat))._replace(space=stay.space)
