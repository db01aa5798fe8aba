"""Throws that move nobody: a try for doubles in jail, or the roll for a utility's rent."""

import math

from companion.devices.referee.evidence import Evidence, Shares
from companion.devices.referee.findings import Finding, Kind
from companion.devices.referee.routes import Routes, Story, distinct, roller
from companion.devices.referee.throws import Throw
from companion.devices.referee.tokens import LONG_REST
from companion.model.actions import MoveTo
from companion.model.sightings import after


def in_place(seen: Evidence, routes: Routes, shares: Shares) -> Finding | None:
    """No token can confirm these. A patient referee waits to see whether the dice are thrown again."""
    seat, throws = routes.seat, shares.own
    has_moved = seen.trails[seat].stirred(throws[-1].at, math.inf)
    if seen.is_patient and (not has_moved or last_tries(routes, shares.replaced)):
        # One that would have moved the token is ruled out, since its base was not lifted.
        stay_put = [each for each in shares.replaced if all(s.space is None for s in routes.of_throws(each))]
        throws = stay_put + throws
    throws = seen.readings(seat, throws)
    leads = routes.of_throws(*(throw for throw in throws if throw.is_clear))
    # A whole lap by choice ends in place too, but the token tells of that.
    story = next((each for each in leads if each.space is None and not isinstance(each.last, MoveTo)), None)
    if story is None or story.throw is None or not throws[-1].is_clear:
        return None
    if seen.is_patient and (taken := _taken_by_next(seen, routes, story)):
        # Play has gone on, and this token has not stirred.
        leads = [each for each in leads if each.space is None and each.throw and each.throw.number < taken]
    stories = distinct([story, *(routes.plain(other.rolls[0], other.throw) for other in leads)])
    kind: Kind = "counts"
    if seen.has_waited(story.throw):
        kind = "early"
    elif len(stories) > 1:
        kind = "rivals"
    elif seen.is_patient:
        # A prisoner whose token is on the move has paid to leave, and the banker has yet to say so.
        has_left = seen.trails[seat].stirred(story.throw.at, _next_roll_at(seen, routes, story.throw))
        is_over = seen.dice_are_still and seen.now >= after(story.throw.at, LONG_REST)
        kind = "move" if has_left else "counts" if is_over else "held"
    return Finding(kind, seat, story.throw, tuple(stories), (story,))


def _next_roll_at(seen: Evidence, routes: Routes, throw: Throw) -> float:
    """When the same player threw again, if this was a last try: from then on their token may move."""
    later = seen.throws_after(throw.number)
    return later[0].at if later and last_tries(routes, [throw]) else seen.now


def _taken_by_next(seen: Evidence, routes: Routes, story: Story) -> int | None:
    """The number of a later throw after which the next player has lifted their base."""
    seat = roller(story.outcome.state)
    if seat is None or story.throw is None:
        return None
    later = seen.throws_after(story.throw.number)
    if seat == routes.seat:
        # After a last try the roller is the same, and doubles would have moved them without it.
        later = [throw for throw in later if last_tries(routes, [throw])]
    return next((t.number for t in reversed(later) if seen.trails[seat].stirred(t.at, math.inf)), None)


def last_tries(routes: Routes, throws: list[Throw]) -> list[Story]:
    """Those that would be a last try in jail, after which the same player rolls again."""
    stories = routes.of_throws(*(throw for throw in throws if throw.is_clear))
    return [story for story in stories if story.space is None and roller(story.outcome.state) == routes.seat]
