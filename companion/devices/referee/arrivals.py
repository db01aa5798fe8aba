"""A token has landed where a story ends. Does that count, must it wait, or is it a question?"""

from companion.devices.referee.evidence import Evidence, Shares
from companion.devices.referee.findings import Finding, Kind
from companion.devices.referee.in_place import last_tries
from companion.devices.referee.landings import Landings
from companion.devices.referee.routes import Routes, Story, distinct
from companion.devices.referee.throws import Throw
from companion.devices.referee.tokens import Stay
from companion.model.actions import MoveTo


def confirmed(seen: Evidence, routes: Routes, shares: Shares) -> Finding | None:
    """The token has landed where one of the roller's throws leads."""
    # Of two throws alike the later is played, so that an idle one is not left over for the next player.
    own = shares.own[::-1] if seen.is_patient else shares.own
    landings = Landings(seen, routes, routes.of_throws(*seen.readings(routes.seat, own)))
    for stay, fits in landings:
        if unclear := [story for story in fits if story.throw and not story.throw.is_clear]:
            return Finding("doubt", routes.seat, unclear[0].throw, tuple(distinct(unclear)), rests=stay.space)
        if seen.is_patient and fits[0].throw:
            fits += _passed_over(seen, routes, stay, fits[0].throw)
        if finding := _weigh(seen, routes.seat, landings, stay, [*fits, *landings.others(stay)]):
            return finding
    return None


def how_far(seen: Evidence, routes: Routes) -> Finding | None:
    """The roll is in, and the token's place answers "stop or go on?", or says how far the Bus went."""
    landings = Landings(seen, routes, routes.of())
    for stay, fits in landings:
        others = landings.others(stay) if seen.is_patient else ()
        if finding := _weigh(seen, routes.seat, landings, stay, [fits[-1], *others]):
            return finding
    return None


def _weigh(seen: Evidence, seat: int, landings: Landings, stay: Stay, fits: list[Story]) -> Finding | None:
    """None if the stay may have been only a pause."""
    story, *rivals = distinct(fits)
    kind = _doubt(seen, seat, stay, story, rivals) or ("counts" if landings.is_sure(stay, story) else "held")
    if kind != "counts" and not stay.goes_on:
        has_turned = any(landings.turned_at(stay, each) for each in fits)
        if kind == "held" and not (has_turned and seen.is_under_way(seat)):
            return None
        if seen.away(seat) and not has_turned:
            return None
    leads = tuple(other for other in landings.leads if other.throw == story.throw)
    return Finding(kind, seat, story.throw, (story, *rivals), leads, stay.space)


def _doubt(seen: Evidence, seat: int, stay: Stay, story: Story, rivals: list[Story]) -> Kind | None:
    """What must be asked, however long the token rests."""
    throw = story.throw
    if rivals:
        return "rivals" if any(other.throw != throw for other in rivals) else "which"
    # "Anywhere" fits every place, so no place proves that it was thrown. Nor does a whole lap show.
    is_told = seen.is_patient and throw and throw.speed and not seen.trails[seat].was_put_back(throw.at)
    if isinstance(story.last, MoveTo) and not is_told:
        return "which"
    if not (seen.is_patient and throw):
        return None
    if stay.since < throw.at or seen.set_off_before(seat, throw):
        return "late"
    # A prisoner may have paid to leave, and the banker have yet to say so.
    return "early" if seen.state.players[seat].jailed and seen.has_waited(throw) else None


def _passed_over(seen: Evidence, routes: Routes, stay: Stay, throw: Throw) -> list[Story]:
    """The stories of the throws before this one that may have been no idle ones."""
    earlier = [each for each in seen.throws if each.number < throw.number and each.is_clear]
    others = (seen.state.players[seat].position for seat in seen.state.opponents(routes.seat))
    # A tap has no name on it, and this throw would bring another player here too.
    if stay.tapped and any(seen.steps(position, stay.space) == throw.total for position in others):
        return [story for each in earlier for story in routes.as_thrown(each)]
    return last_tries(routes, earlier)
