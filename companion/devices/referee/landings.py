"""Reads a token's trail against the stories: where did it land, and where did it only pause or pass?"""

from collections.abc import Iterator

from companion.devices.referee.evidence import Evidence
from companion.devices.referee.routes import Routes, Story
from companion.devices.referee.throws import Throw
from companion.devices.referee.tokens import LONG_REST, REST, TOUCH, Stay
from companion.model.actions import Continue, Roll

# How long a die rolls.
_TUMBLE = 1.5


class Landings:
    """One player's stays, the most telling first, and the `leads` that they may bear out."""

    def __init__(self, seen: Evidence, routes: Routes, leads: list[Story]) -> None:
        self._seen, self._routes, self.leads = seen, routes, leads
        self._player = seen.state.players[routes.seat]
        self._stays = seen.stays(routes.seat)

    def __iter__(self) -> Iterator[tuple[Stay, list[Story]]]:
        """Each stay that may be a landing, with the stories that end there."""
        for stay in self._stays:
            fits = [story for story in self.leads if self._ends_on(story, stay)]
            if any(self._bears_out(stay, story) for story in fits):
                yield stay, fits

    def others(self, stay: Stay) -> Iterator[Story]:
        """Stories that another stay bears out, and that would explain this one too."""
        seen = self._seen
        for other in self._stays:
            for story in (story for story in self.leads if story.space == other.space):
                if stay.tapped:
                    # One of two taps side by side mends the other.
                    is_rival = seen.is_patient and seen.are_neighbours(other.space, stay.space)
                else:
                    is_rival = other.fresh and other.since < stay.since and self._led_to(other, story, stay)
                if is_rival:
                    yield story

    def is_sure(self, stay: Stay, story: Story) -> bool:
        """A pause on the way to another end, or a miscount by one, looks the same as a landing at first."""
        seen, routes, distance = self._seen, self._routes, self._routes.distance(story)
        if not seen.is_patient:
            return True
        if seen.may_have_paid(routes.seat):
            return False
        ends = [routes.distance(other) for other in self.leads if other.action != story.action]
        if stay.has_stood(LONG_REST, seen.now):
            # Unless it has been taken up again, and may be bound for another end.
            return stay.goes_on or not (ends and seen.is_under_way(routes.seat))
        if stay.tapped:
            return all(abs(end - distance) != 1 for end in ends)
        may_be_knocked = distance == 1 and stay.since < seen.asked_at
        # A prisoner may have paid to leave, and the banker have yet to say so.
        if self._player.jailed or may_be_knocked:
            return False
        if all(end < distance - 1 for end in ends):
            return True
        # If it has gone on, where it went must tell the stories apart.
        for rest in self._rests_after(stay) if self.turned_at(stay, story) else ():
            steps = routes.steps_to(rest.space)
            is_explained = self._leads_on(story, rest) or (routes.goes_on_from(story) and steps > max(ends))
            if is_explained and all(abs(steps - end) > 1 for end in ends):
                return True
        return False

    def turned_at(self, stay: Stay, story: Story) -> bool:
        """Whether a stay was cut short because a card, say, or doubles took the token further."""
        if stay.goes_on or not self._seen.is_patient:
            return False
        is_meant = stay.lasted(TOUCH, self._seen.now) or self._breaks_the_count(stay)
        if is_meant and self._routes.goes_on_from(story):
            return True
        if is_meant and any(throw.at <= stay.until + _TUMBLE for throw in self._thrown_again(story)):
            return True
        has_no_rival = all(other.action == story.action for other in self.leads)
        is_led_on = any(self._leads_on(story, rest) for rest in self._rests_after(stay))
        return is_led_on and (is_meant or has_no_rival)

    def _ends_on(self, story: Story, stay: Stay) -> bool:
        seen, is_own_space = self._seen, stay.space == self._player.position
        if stay.space != story.space:
            return False
        if story.throw is None:
            # A dash right round the board ends on the token's own space, where no stay is fresh.
            is_new = stay.fresh or (is_own_space and stay.since >= seen.asked_at)
            return is_new and (stay.goes_on or seen.is_patient)
        if is_own_space and seen.is_patient and seen.trails[self._routes.seat].has_caught_up:
            return False
        if stay.behind or (stay.since < story.throw.at and (is_own_space or stay.tapped or not stay.goes_on)):
            return False
        return stay.fresh or stay.tapped or (stay.goes_on and (seen.is_patient or _is_unchosen(story)))

    def _bears_out(self, stay: Stay, story: Story) -> bool:
        """Where a token was merely left agrees with a throw, but says nothing of a choice."""
        if story.throw and not (stay.fresh or stay.tapped or _is_unchosen(story)):
            return False
        return stay.lasted(REST, self._seen.now) or self.turned_at(stay, story)

    def _led_to(self, earlier: Stay, story: Story, stay: Stay) -> bool:
        """Whether the token may have landed at the earlier stay, and only then have come to this one."""
        is_patient, now = self._seen.is_patient, self._seen.now
        if is_patient and (earlier.lasted(LONG_REST, now) or self._leads_on(story, stay)):
            return True
        is_sent_on = self._routes.goes_on_from(story) or self._leads_on(story, stay)
        return (is_sent_on and earlier.lasted(TOUCH, now)) or self.turned_at(earlier, story)

    def _breaks_the_count(self, stay: Stay) -> bool:
        """A token that is counted out touches the spaces on both sides too, give or take a lost reading."""
        place, steps = self._stays.index(stay), self._seen.steps
        if place == 0:
            return False
        before = self._stays[place + 1].space if self._stays[place + 1 :] else self._player.position
        return max(steps(before, stay.space), steps(stay.space, self._stays[place - 1].space)) > 2

    def _rests_after(self, stay: Stay) -> list[Stay]:
        return [rest for rest in self._seen.rests(self._routes.seat) if rest.since > stay.since]

    def _thrown_again(self, story: Story) -> list[Throw]:
        """The throws that may be the same player's next, after doubles."""
        number = story.throw.number if story.throw else 0
        return self._seen.throws_after(number) if story.outcome.state.rolls_again else []

    def _leads_on(self, story: Story, stay: Stay) -> bool:
        """Whether a throw after the story's doubles leads from its end to this stay."""
        return any(
            stay.space in self._routes.onward(story.space or 0, throw) for throw in self._thrown_again(story)
        )


def _is_unchosen(story: Story) -> bool:
    return isinstance(story.last, Roll | Continue)
