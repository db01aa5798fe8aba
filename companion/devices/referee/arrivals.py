"""A token arrives where a story ends. Is that the story, or might it be another?"""

from collections.abc import Iterator

from companion.devices.referee.evidence import TUMBLE, Evidence, Shares
from companion.devices.referee.findings import Finding, Kind
from companion.devices.referee.in_place import last_tries
from companion.devices.referee.routes import Routes, Story, distinct
from companion.devices.referee.throws import Throw
from companion.devices.referee.tokens import LONG_REST, REST, TOUCH, Stay
from companion.model.actions import Continue, MoveTo, Roll
from companion.model.sightings import after


def confirmed(seen: Evidence, routes: Routes, shares: Shares) -> Finding | None:
    """The token has landed where one of the roller's throws leads."""
    # Of two throws alike the later is played, so that an idle one is not left over for the next player.
    own = shares.own[::-1] if seen.is_patient else shares.own
    return _Arrivals(seen, routes, routes.of_throws(*seen.readings(routes.seat, own))).of_throw()


def how_far(seen: Evidence, routes: Routes) -> Finding | None:
    """The roll is in, and the token's place answers "stop or go on?", or says how far the Bus went."""
    return _Arrivals(seen, routes, routes.of()).of_answer()


class _Arrivals:
    """Holds one player's stays, the latest first, against `leads`."""

    def __init__(self, seen: Evidence, routes: Routes, leads: list[Story]) -> None:
        self.seen, self.routes, self.leads = seen, routes, leads
        self.seat, self.player = routes.seat, seen.state.players[routes.seat]
        self.stays = seen.stays(routes.seat)

    def of_throw(self) -> Finding | None:
        for stay in self.stays:
            fits = [story for story in self.leads if self._ends_on(story, stay)]
            if self._is_mended(stay):
                continue
            if not any(self._bears_out(stay, story) for story in fits):
                continue
            if unclear := [story for story in fits if story.throw and not story.throw.is_clear]:
                return Finding("doubt", self.seat, unclear[0].throw, tuple(distinct(unclear)), (), stay.space)
            if self.seen.is_patient:
                fits += self._passed_over(stay, fits[0])
            if finding := self._weigh(stay, distinct([*fits, *self._ended_before(stay)])):
                return finding
        return None

    def of_answer(self) -> Finding | None:
        seen = self.seen
        for stay in seen.rests(self.seat):
            # A dash right round the board ends on the token's own space, where no stay is fresh.
            is_round = stay.space == self.player.position and stay.since >= seen.asked_at
            fits = [story for story in self.leads if story.space == stay.space and (stay.fresh or is_round)]
            if fits and (stay.goes_on or seen.is_patient) and (finding := self._weigh(stay, fits[-1:])):
                return finding
        return None

    def _weigh(self, stay: Stay, fits: list[Story]) -> Finding | None:
        """None if the stay may have been only a pause."""
        story = fits[0]
        kind = self._doubt(stay, fits) or ("counts" if self._is_sure(stay, story) else "held")
        if kind != "counts" and not stay.goes_on:
            has_turned = any(self._turned_at(stay, each) for each in fits)
            if kind == "held" and not (has_turned and self.seen.is_under_way(self.seat)):
                return None
            if self.seen.away(self.seat) and not has_turned:
                return None
        leads = tuple(other for other in self.leads if other.throw == story.throw)
        return Finding(kind, self.seat, story.throw, tuple(fits), leads, stay.space)

    def _doubt(self, stay: Stay, fits: list[Story]) -> Kind | None:
        """What must be asked, however long the token rests."""
        seen, story, throw = self.seen, fits[0], fits[0].throw
        if len(fits) > 1:
            return "rivals" if any(other.throw != throw for other in fits) else "which"
        if isinstance(story.last, MoveTo) and not (seen.is_patient and throw and throw.speed):
            # "Anywhere" fits every place, so no place proves that it was thrown.
            return "which"
        if not (seen.is_patient and throw):
            return None
        if stay.since < throw.at or seen.set_off_before(self.seat, throw):
            return "late"
        # A prisoner may have paid to leave, and the banker have yet to say so.
        return "early" if self.player.jailed and throw.at < seen.asked_at else None

    def _is_sure(self, stay: Stay, story: Story) -> bool:
        """A pause on the way to another end, or a miscount by one, looks the same as a landing at first."""
        seen, routes = self.seen, self.routes
        ends = [routes.distance(other) for other in self.leads if other.action != story.action]
        if seen.is_patient and stay.tapped:
            # A tap is never a pause, but may be a miscount.
            is_next_to_rival = any(abs(end - routes.distance(story)) == 1 for end in ends)
            return not is_next_to_rival or seen.now >= after(stay.since, LONG_REST)
        if not seen.is_patient or stay.lasted(LONG_REST, seen.now):
            return True
        may_be_knocked = routes.distance(story) == 1 and stay.since < seen.asked_at
        if self.player.jailed or may_be_knocked:
            return False
        if all(end < routes.distance(story) - 1 for end in ends):
            return True
        # If it has gone on, where it went must tell the stories apart.
        for rest in self._rests_after(stay) if self._turned_at(stay, story) else ():
            steps = routes.steps_to(rest.space)
            is_explained = self._leads_on(story, rest) or (routes.goes_on_from(story) and steps > max(ends))
            if is_explained and all(abs(steps - end) > 1 for end in ends):
                return True
        return False

    def _is_mended(self, tap: Stay) -> bool:
        """Whether a tap was followed by one beside it, where a story ends too."""
        later = [each for each in self.seen.taps if each.since > tap.since and self.seen.is_patient]
        beside = [each for each in later if self.seen.are_neighbours(each.space, tap.space)]
        return any(self._ends_on(story, each) for each in beside for story in self.leads)

    def _ends_on(self, story: Story, stay: Stay) -> bool:
        if stay.space != story.space or stay.behind or story.throw is None:
            return False
        is_own_space = stay.space == self.player.position
        if stay.since < story.throw.at and (is_own_space or stay.tapped or not stay.goes_on):
            return False
        return stay.fresh or stay.tapped or (stay.goes_on and (self.seen.is_patient or _is_unchosen(story)))

    def _bears_out(self, stay: Stay, story: Story) -> bool:
        """Where a token was merely left agrees with a throw, but says nothing of a choice."""
        if not (stay.fresh or stay.tapped or _is_unchosen(story)):
            return False
        return stay.lasted(REST, self.seen.now) or self._turned_at(stay, story)

    def _turned_at(self, stay: Stay, story: Story) -> bool:
        """Whether a stay was cut short because a card, say, or doubles took the token further."""
        if stay.goes_on or not self.seen.is_patient:
            return False
        is_touch = stay.lasted(TOUCH, self.seen.now) or self._breaks_the_count(stay)
        if is_touch and self.routes.goes_on_from(story):
            return True
        if not (is_touch or self._is_only(story)):
            return False
        is_thrown_again = any(throw.at <= stay.until + TUMBLE for throw in self._thrown_again(story))
        return is_thrown_again or any(self._leads_on(story, rest) for rest in self._rests_after(stay))

    def _ended_before(self, stay: Stay) -> Iterator[Story]:
        """Stories that end at an earlier stay: a long one, or one from which the token may have come here."""
        for earlier in self.stays:
            if earlier.since >= stay.since or not earlier.fresh:
                continue
            is_touch = earlier.lasted(TOUCH, self.seen.now)
            is_long = self.seen.is_patient and earlier.lasted(LONG_REST, self.seen.now)
            for story in (story for story in self.leads if story.space == earlier.space):
                is_sent_on = is_touch and self.routes.goes_on_from(story)
                is_led_on = (is_touch or self.seen.is_patient) and self._leads_on(story, stay)
                if is_long or is_sent_on or is_led_on or self._turned_at(earlier, story):
                    yield story

    def _breaks_the_count(self, stay: Stay) -> bool:
        """A token that is counted out touches the spaces on both sides too, give or take a lost reading."""
        place, steps = self.stays.index(stay), self.seen.steps
        if place == 0:
            return False
        before = self.stays[place + 1].space if self.stays[place + 1 :] else self.player.position
        return max(steps(before, stay.space), steps(stay.space, self.stays[place - 1].space)) > 2

    def _is_only(self, story: Story) -> bool:
        return all(other.action == story.action for other in self.leads)

    def _rests_after(self, stay: Stay) -> list[Stay]:
        return [rest for rest in self.seen.rests(self.seat) if rest.since > stay.since]

    def _passed_over(self, stay: Stay, story: Story) -> list[Story]:
        """The stories of earlier throws that may have been no idle ones."""
        seen, routes, throw = self.seen, self.routes, story.throw
        assert throw
        earlier = [each for each in seen.throws if each.number < throw.number and each.is_clear]
        others = (seen.state.players[seat].position for seat in seen.state.opponents(self.seat))
        # A tap has no name on it, and this throw would bring another player here too.
        if stay.tapped and any(seen.steps(position, stay.space) == sum(throw.faces) for position in others):
            return [routes.plain(roll, each) for each in earlier for roll in routes.rolls(each)]
        return last_tries(routes, earlier)

    def _thrown_again(self, story: Story) -> list[Throw]:
        """The throws that may be the same player's next, after doubles."""
        if story.throw is None or not story.outcome.state.rolls_again:
            return []
        return [throw for throw in self.seen.throws if throw.number > story.throw.number]

    def _leads_on(self, story: Story, stay: Stay) -> bool:
        """Whether a throw after the story's doubles goes as far as from its end to this stay."""
        steps, routes = self.seen.steps(story.space or 0, stay.space), self.routes
        for throw in self._thrown_again(story):
            moves = [each for each in routes.of_throws(throw) if not isinstance(each.last, MoveTo)]
            if steps == sum(throw.faces) or (throw.is_clear and steps in map(routes.distance, moves)):
                return True
        return False


def _is_unchosen(story: Story) -> bool:
    return isinstance(story.last, Roll | Continue)
