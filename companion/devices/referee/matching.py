"""Holds the evidence against the stories that the rules allow. One that fits alone counts; else it asks."""

from companion.devices.referee.arrivals import confirmed, how_far
from companion.devices.referee.evidence import Evidence
from companion.devices.referee.findings import Finding, Kind
from companion.devices.referee.in_place import in_place
from companion.devices.referee.routes import Routes, distinct, roller
from companion.devices.referee.strays import by_token
from companion.devices.referee.throws import Throw
from companion.model.tasks import AskBus, AskStop


def match(seen: Evidence, routes: Routes) -> Finding | None:
    """How the evidence fits the open question. `routes` are those of the player who is asked."""
    if seen.state.mode == "bank":
        return None
    if isinstance(seen.state.pending, AskStop | AskBus):
        finding = how_far(seen, routes)
        # The open question already asks what two stories leave in doubt.
        return finding if finding and finding.kind != "which" else None
    if roller(seen.state) is None:
        return None
    if "dice" not in seen.devices:
        return by_token(seen, routes)
    if not seen.throws:
        return None
    shares = seen.shares(routes.seat)
    if "tokens" not in seen.devices:
        return _by_dice(routes, shares.own[-1].completed)
    return (
        confirmed(seen, routes, shares) or in_place(seen, routes, shares) or _unmet(seen, routes, shares.own)
    )


def _by_dice(routes: Routes, throw: Throw) -> Finding:
    """With dice alone nothing confirms a throw. Only a doubt or the Speed Die is left to ask."""
    stories = tuple(routes.as_thrown(throw))
    if not throw.is_clear:
        return Finding("doubt", routes.seat, throw, stories)
    kind: Kind = "counts" if len(stories) == 1 else "move"
    return Finding(kind, routes.seat, throw, stories, tuple(routes.of_throws(throw)))


def _unmet(seen: Evidence, routes: Routes, own: list[Throw]) -> Finding:
    """The token is not where the roller's throw leads: not yet, or it rests somewhere else."""
    seat, throw = routes.seat, seen.readings(routes.seat, own[-1:])[0]
    stories, stay = tuple(routes.as_thrown(throw)), seen.away(seat)
    rests = stay.space if stay and stay.is_a_move else None
    if not throw.is_clear:
        return Finding("doubt", seat, throw, stories, rests=rests)
    leads = tuple(routes.of_throws(throw))
    if rests is None:
        return Finding("move", seat, throw, stories, leads)
    others = routes.of_throws(*(each for other in seen.throws for each in other.readings if each.is_clear))
    if rivals := distinct(story for story in others if story.space == rests):
        return Finding("rivals", seat, throw, (*stories, *rivals), leads, rests)
    return Finding("astray", seat, throw, (*stories, *routes.to(rests)), leads, rests)
