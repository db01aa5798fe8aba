"""Games at the simulated table, judged against the true game that the players keep in their heads."""

import random
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import takewhile

from companion import engine
from companion.devices.referee.routes import gist, roller
from companion.devices.router import Router
from companion.devices.showing.choices import answers
from companion.devices.showing.stage import staged
from companion.devices.virtual.banker import Banker
from companion.devices.virtual.devices import until
from companion.devices.virtual.hardware import VirtualHardware
from companion.devices.virtual.people import People
from companion.errors import Refused
from companion.model.actions import Roll, Undo, parts, together
from companion.present.prompt import View
from companion.table import Table
from tests.random_play import answer

TICK = 0.1
LONGEST_GAME = 300
# No turn takes this many seconds, unless something has stuck.
STUCK = 300
QUESTIONS = ("doubt", "early", "late", "whose", "rivals", "which", "misplaced", "behind")


def money(state):
    return [(p.cash, getattr(p, "savings", 0), p.salary_due) for p in state.players], state.pot, state.debts


def states_of(happening):
    singles = parts(happening.action)
    return [engine.perform(happening.before, together(*singles[: n + 1])).state for n in range(len(singles))]


def pad_taps(action):
    """A third die takes a tap of its own. Any decision is counted as one."""
    return sum(1 + (isinstance(part, Roll) and bool(part.speed)) for part in parts(action))


class Trial(Banker):
    """One game. Each time that the app goes wrong is one of `counts`' wrong payments, or else wrong rolls.

    Nobody tells the banker so: play goes on for two turns, to see whether the app itself raises a question.
    """

    def __init__(self, setup, seed, faults, kit=("dice", "bases"), counts=None, counts_alone=False):
        self.counts = Counter() if counts is None else counts
        table, luck = Table.start(setup), random.Random(seed)
        hardware = VirtualHardware(table.state, seed, faults, kit)
        self.router = Router(table, hardware.pairings, hardware, lambda pairings: None)
        self.router.count_alone(counts_alone)
        hardware.world.deliver = self.router.deliver
        people = People(table.state, hardware, partial(answer, luck))
        people.most_turns = 0
        super().__init__(table, people, hardware.world, lambda: self.router.status().outlook)
        self._last_right, self._right_at, self._agreed = table.state, 0.0, []

    def wait(self, seconds, done=lambda: False):
        world, end = self.world, self.world.now + seconds
        while world.now < end and not done():
            world.advance(world.now + TICK)
            self.router.tick(world.now)
            self.look()
            assert world.now < self._right_at + STUCK, "the table is stuck"

    def play(self, turns):
        people = self.people
        self.wait(2)
        people.most_turns = last = min(turns, LONGEST_GAME)
        self.wait(
            last * STUCK,
            lambda: (
                not (people.ahead or self.is_apart) and (people.turns == last or not people.truth.pending)
            ),
        )
        assert gist(self.table.state) == gist(people.truth)
        return self

    def tap(self, action):
        """The button that takes the app furthest along the true game; with none that matches, the pad."""
        state, ahead = self.table.state, list(self.people.ahead)
        finding = staged(state, self.outlook()) if ahead[0].roll else None
        if finding:
            decisions = takewhile(lambda each: each.roll is None, ahead[1:])
            truths = [gist(truth) for each in (ahead[0], *decisions) for truth in states_of(each)]
            shown = [choice.action for choice in answers(View(self.table.history, state), finding)]
            after = {each: engine.perform(state, each).state for each in shown}
            ends = {each: gist(after[each]) for each in shown}
            # Of two that end alike, the one with the real total.
            shown.sort(key=lambda each: after[each].thrown != ahead[0].after.thrown)
            if right := [each for each in shown if ends[each] in truths and self._shows(each, ahead[0].roll)]:
                self.counts["all taps"] += 1
                self.table.submit(max(right, key=lambda each: truths.index(ends[each])))
                return
        # "A different roll" brings the pad back.
        self.counts["all taps"] += bool(finding) + pad_taps(action)
        self.table.submit(action)

    def _shows(self, action, roll):
        """With dice, a button must name the real faces too."""
        first = parts(action)[0]
        is_same = isinstance(first, Roll) and sorted(map(str, first.faces)) == sorted(map(str, roll.faces))
        return is_same or not self.router.pairings.dice

    def agreed(self, happening):
        self._last_right, self._right_at = happening.after, self.world.now
        self._agreed.append(happening)
        self.counts["pad taps"] += pad_taps(happening.action)
        if happening.is_tapped_ahead and not happening.is_tapped:
            self.counts["all taps"] += pad_taps(happening.roll)
        if happening.roll is None:
            return
        self.counts["turns"] += 1
        self.counts["early"] += happening.is_early
        self.counts["needless offers"] += not self.is_apart and self.outlook().offer is not None
        self.counts["taps"] += happening.is_tapped
        if not happening.is_tapped_ahead and roller(happening.after) is not None:
            self.counts["routine"] += 1
            self.counts["hands-free"] += not happening.is_tapped

    def mend(self):
        people, missed, limit = self.people, [], self.people.most_turns
        people.most_turns = min(limit, people.turns + 2)
        self.world.run(playing_on := self._play_on(missed))
        paid, seen, calm_since = False, -1, self.world.now
        while not (is_asked := self._is_asked(missed)) or seen < 0:
            if seen != self.table.revision:
                seen, truths = self.table.revision, self._truths(missed)
                paid |= money(self.table.state) not in map(money, truths)
            if people.ahead or not people.are_still:
                calm_since = self.world.now
            elif self.world.now > calm_since + 6:
                break
            yield TICK
        paid |= money(self.table.state) not in map(money, self._truths(missed))
        playing_on.close()
        people.most_turns, mendable = 0, False
        for _look in range(30):
            missed += people.ahead
            people.ahead.clear()
            mendable = mendable or bool(self.right_amendment(self._truths(missed)))
            yield TICK if people.are_still else 0.5
        yield from until(lambda: people.are_still)
        kind = "wrong payments" if paid else "wrong rolls"
        self.counts[kind] += 1
        self.counts[f"{kind} unquestioned"] += not is_asked
        self.counts[f"{kind} mendable"] += is_asked and mendable
        self._put_right(missed)
        yield 2.5
        people.most_turns = limit

    def _truths(self, missed):
        return [
            self._last_right,
            *(state for each in (*missed, *self.people.ahead) for state in states_of(each)),
        ]

    def _is_asked(self, missed):
        """An amendment counts only if it is the right one."""
        outlook = self.outlook()
        is_question = outlook.finding is not None and outlook.finding.kind in QUESTIONS
        return is_question or bool(outlook.offer and self.right_amendment(self._truths(missed)))

    def _play_on(self, missed):
        """The banker goes on as if all were well."""
        ahead = self.people.ahead
        while True:
            yield from until(lambda: bool(ahead))
            happening, revision = ahead[0], self.table.revision
            yield from self.wait_to_enter(happening, lambda: False)
            if happening.roll is None or (revision == self.table.revision and missed):
                with suppress(Refused):
                    self.table.submit(happening.action)
            missed.append(ahead.popleft())

    def _put_right(self, missed):
        # One tap may have entered several happenings, so Undo can pass the last that was right.
        known = [gist(self._last_right), *(gist(each.before) for each in reversed(self._agreed))]
        while gist(self.table.state) not in known:
            self.table.submit(Undo())
        for happening in self._agreed[len(self._agreed) - known.index(gist(self.table.state)) :]:
            self.table.submit(happening.action)
        for happening in missed:
            self.table.submit(happening.action)
            self.counts["all taps"] += pad_taps(happening.action)
            happening.is_tapped = True
            self.agreed(happening)


def run(setup, turns, faults, kit=("dice", "bases"), seed=0, counts_alone=False):
    counts, game = Counter(), 0
    while counts["turns"] < turns:
        game += 1
        Trial(setup, seed * 100_000 + game, faults, kit, counts, counts_alone).play(turns - counts["turns"])
    return counts
