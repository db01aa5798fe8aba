"""A token has landed where a move ends. Does that count, must it wait, or is it a question?"""

from companion.devices.referee.evidence import Evidence, Shares
from companion.devices.referee.findings import Finding, Kind
from companion.devices.referee.in_place import last_tries
from companion.devices.referee.landings import Landings
from companion.devices.referee.routes import Move, Routes, distinct, moves_of, roller
from companion.devices.referee.throws import Throw
from companion.devices.referee.tokens import RestingPlace
from companion.model.actions import MoveTo


def confirmed(seen: Evidence, routes: Routes, shares: Shares) -> Finding | None:
    """The token has landed where one of the roller's throws leads."""
    # Of two throws alike the later is played, so that an idle one is not left over for the next player.
    # A reader shows no lift, so there the later may be that player's own.
    own = shares.own if seen.taps and "reader" in seen.devices else shares.own[::-1]
    landings = Landings(seen, routes, routes.of_throws(*seen.readings(routes.seat, own)))
    for place, fits in landings:
        if unclear := tuple(distinct(move for move in fits if move.throw and not move.throw.is_clear)):
            return Finding("doubt", routes.seat, unclear[0].throw, unclear, rests=place.space)
        if fits[0].throw:
            fits += _passed_over(seen, routes, place, fits[0].throw)
        if finding := _weigh(landings, place, [*fits, *landings.others(place)]):
            return finding
    return None


def how_far(seen: Evidence, routes: Routes) -> Finding | None:
    """The roll is in, and the token's place answers "stop or go on?", or says how far the Bus went."""
    landings = Landings(seen, routes, routes.of())
    findings = (_weigh(landings, place, [fits[-1], *landings.others(place)]) for place, fits in landings)
    finding = next(filter(None, findings), None)
    # The open question already asks what is in doubt.
    return finding if finding and finding.kind in ("counts", "held") else None


def _weigh(landings: Landings, place: RestingPlace, fits: list[Move]) -> Finding | None:
    """None if the place may have been only a pause."""
    seen, seat, (move, *rivals) = landings.seen, landings.routes.seat, distinct(fits)
    kind = _doubt(landings, place, move, rivals) or ("counts" if landings.is_sure(place, move) else "held")
    if kind != "counts" and not place.goes_on:
        has_turned = any(landings.turned_at(place, each) for each in fits)
        if kind == "held" and not (has_turned and seen.is_under_way(seat)):
            return None
        if seen.away(seat) and not has_turned:
            return None
    leads = tuple(other for other in landings.leads if other.throw == move.throw)
    return Finding(kind, seat, move.throw, (move, *rivals), leads, place.space)


def _doubt(landings: Landings, place: RestingPlace, move: Move, rivals: list[Move]) -> Kind | None:
    """What must be asked, however long the token rests."""
    seen, routes, seat, throw = landings.seen, landings.routes, landings.routes.seat, move.throw
    if rivals:
        return "rivals" if any(other.throw != throw for other in rivals) else "which"
    # "Anywhere" fits every place, so no place proves that it was thrown. Nor does a whole lap show.
    first = seen.places(seat)[-1]
    is_told = throw and throw.third and (first.fresh or first.since < throw.at)
    if isinstance(move.last, MoveTo) and not is_told:
        return "which"
    if place.tapped and "reader" in seen.devices:
        if not place.fresh or place != seen.taps[0] or _may_be_anothers(seen, routes, place):
            return "whose"
        # One tap cannot both choose among many ends or throws and bear the choice out: it may be a miscount.
        is_first = move.space == moves_of(move.outcome.effects, seat)[0].to
        earlier = {tuple(each.faces) for each in seen.throws if each.at <= place.since}
        is_choice = throw and (len(routes.rolls(throw)) > 1 or len(earlier) > 1)
        if isinstance(move.last, MoveTo) or not is_first or is_choice:
            return "ready"
    if throw is None:
        return None
    if place.since < throw.at or seen.set_off_before(seat, throw):
        return "late"
    # A prisoner may have paid to leave, and the banker have yet to say so.
    return "early" if seen.state.players[seat].jailed and seen.has_waited(throw) else None


def _may_be_anothers(seen: Evidence, routes: Routes, place: RestingPlace) -> bool:
    """A tap has no name on it. With more than the roller's throw about, would one bring a rival here?"""
    spare = len(seen.throws) - (roller(seen.state) is not None)
    return spare > 0 and any(
        place.space in routes.onward(seen.state.players[other].position, each)
        for other in seen.state.opponents(routes.seat)
        for throw in seen.throws
        for each in throw.readings()
        if throw.at <= place.since
    )


def _passed_over(seen: Evidence, routes: Routes, place: RestingPlace, throw: Throw) -> list[Move]:
    """The moves of the throws before this one that may have been no idle ones."""
    earlier = [each for each in seen.throws if each.number < throw.number and each.is_clear]
    others = (seen.state.players[seat].position for seat in seen.state.opponents(routes.seat))
    # This throw would bring another player here too.
    if place.tapped and any(seen.steps(position, place.space) == throw.total for position in others):
        return [move for each in earlier for move in routes.as_thrown(each)]
    return last_tries(routes, earlier)
