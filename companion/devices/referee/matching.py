"""Holds the evidence against the moves that the rules allow. One that fits alone counts; else it asks."""

from companion.devices.referee.arrivals import confirmed, how_far
from companion.devices.referee.evidence import Evidence, Shares
from companion.devices.referee.findings import Finding, Kind
from companion.devices.referee.in_place import in_place
from companion.devices.referee.no_throw import by_token
from companion.devices.referee.routes import Routes, distinct, roller
from companion.model.tasks import AskBus, AskStop


def match(seen: Evidence, routes: Routes) -> Finding | None:
    """How the evidence fits the open question. `routes` are those of the player who is asked."""
    if seen.state.mode != "bank" and isinstance(seen.state.pending, AskStop | AskBus):
        return None if seen.needs_tap else how_far(seen, routes)
    finding = None if roller(seen.state) is None else _roll(seen, routes)
    is_ready = finding and seen.needs_tap and finding.kind in ("counts", "held")
    return finding._replace(kind="ready") if finding and is_ready else finding


def _roll(seen: Evidence, routes: Routes) -> Finding | None:
    if "dice" not in seen.devices:
        return by_token(seen, routes)
    if not seen.throws:
        return None
    shares = seen.shares(routes.seat)
    if "tokens" not in seen.devices:
        return _by_dice(routes, shares)
    return confirmed(seen, routes, shares) or in_place(seen, routes, shares) or _unmet(seen, routes, shares)


def _by_dice(routes: Routes, shares: Shares) -> Finding:
    """With dice alone nothing confirms a throw. Only a doubt or the third die is left to ask."""
    throw = shares.own[-1].readings()[0]
    moves = tuple(routes.as_thrown(throw))
    earlier = tuple(move for each in shares.replaced[-1:] for move in routes.as_thrown(each.readings()[0]))
    if not throw.is_clear:
        return Finding("doubt", routes.seat, throw, moves, earlier=earlier)
    kind: Kind = "counts" if len(moves) == 1 else "move"
    return Finding(kind, routes.seat, throw, moves, tuple(routes.of_throws(throw)), earlier=earlier)


def _unmet(seen: Evidence, routes: Routes, shares: Shares) -> Finding:
    """The token is not where the roller's throw leads: not yet, or it rests somewhere else."""
    seat, throw = routes.seat, seen.readings(routes.seat, shares.own[-1:])[0]
    moves, place = tuple(routes.as_thrown(throw)), seen.away(seat)
    rests = place.space if place and place.is_a_move else None
    if not throw.is_clear:
        return Finding("doubt", seat, throw, moves, rests=rests)
    leads = tuple(routes.of_throws(throw))
    if rests is None:
        return Finding("move", seat, throw, moves, leads)
    others = routes.of_throws(*(each for other in seen.throws for each in other.readings() if each.is_clear))
    if rivals := distinct(move for move in others if move.space == rests):
        return Finding("rivals", seat, throw, (*moves, *rivals), leads, rests)
    return Finding("misplaced", seat, throw, (*moves, *routes.to(rests)), leads, rests)
