"""The simulated banker, who enters the players' decisions, and any roll that the app leaves to a finger."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from companion import engine
from companion.devices.referee import Outlook
from companion.devices.referee.routes import gist
from companion.devices.virtual.devices import Script, World, until
from companion.devices.virtual.people import Happening, People
from companion.errors import Refused
from companion.model.actions import Amend, Play, parts, together
from companion.model.state import State
from companion.notation.amending import amended_steps
from companion.table import Table

# How long the banker waits for the app once the token is down, unless the screen says that it will count.
PATIENCE = 4.0


class Banker:
    """Call `look` whenever the app has had its chance to act. `mend` is for when app and table differ."""

    # Seconds to enter a decision, and for one who is late with it.
    prompt, late = (0.5, 2.0), (2.0, 8.0)

    def __init__(self, table: Table, people: People, world: World, outlook: Callable[[], Outlook]) -> None:
        self.table, self.people, self.world, self.outlook = table, people, world, outlook
        self.is_apart = False
        self._seen = table.revision
        self._changed_at = 0.0
        self._noticed: Happening | None = None
        world.run(self._work())

    def look(self) -> None:
        ahead, world = self.people.ahead, self.world
        latest = next((each for each in reversed(ahead) if each.is_thrown), self._noticed)
        if latest and latest is not self._noticed:
            self._noticed = latest
            if not latest.is_over and world.happens(world.faults.impatient):
                latest.is_tapped_ahead = True
                world.at(world.now + world.luck.uniform(0, 6), partial(self._tap_ahead, latest))
        if self._seen == self.table.revision or self.is_apart:
            return
        self._seen, self._changed_at, state = self.table.revision, world.now, gist(self.table.state)
        done = next((n + 1 for n, each in enumerate(ahead) if gist(each.after) == state), None)
        done = done or next((n for n, each in enumerate(ahead) if self._rest_of(each)), None)
        for _each in range(done or 0):
            self.agreed(ahead.popleft())
        self.is_apart = done is None and (bool(ahead) or state != gist(self.people.truth))

    def agreed(self, happening: Happening) -> None:
        """The app now has it."""

    def mend(self) -> Script:
        raise NotImplementedError

    def right_amendment(self, truths: list[State]) -> Amend | None:
        """The one on offer that would bring the app to one of these states."""
        offer, history = self.outlook().offer, self.table.history
        for amendment in map(offer.amendment, offer.moves) if offer else ():
            with suppress(Refused):
                if gist(amended_steps(history, amendment)[-1].after) in map(gist, truths):
                    return amendment
        return None

    def wait_to_enter(self, happening: Happening, is_needless: Callable[[], bool]) -> Script:
        world = self.world
        yield from until(lambda: happening.is_over or not happening.roll or is_needless())
        is_late = world.happens(world.faults.late)
        reads_by = world.now + (world.pause(*self.late) if is_late else world.luck.uniform(*self.prompt))
        waits_until = world.now + PATIENCE if happening.roll else reads_by

        def is_time() -> bool:
            finding = self.outlook().finding if happening.roll else None
            kind = finding and finding.kind
            return kind != "held" and world.now >= (reads_by if kind == "ready" else waits_until)

        yield from until(lambda: is_needless() or (world.now >= min(reads_by, waits_until) and is_time()))

    def tap(self, action: Play) -> None:
        self.table.submit(action)

    def _work(self) -> Script:
        ahead = self.people.ahead
        while True:
            yield from until(lambda: self.is_apart or bool(ahead))
            if self.is_apart:
                yield from self.mend()
                self.is_apart, self._seen = False, -1
            else:
                yield from self._enter(ahead[0])

    def _enter(self, happening: Happening) -> Script:
        def is_needless() -> bool:
            return self.is_apart or happening not in self.people.ahead

        yield from self.wait_to_enter(happening, is_needless)
        if not is_needless() and (rest := self._rest_of(happening)):
            happening.is_tapped = True
            self.tap(rest)
        yield 0.2

    def _rest_of(self, happening: Happening) -> Play | None:
        """What the app still lacks of it, if the app stands just before it or partway through."""
        state, here, singles = happening.before, gist(self.table.state), parts(happening.action)
        for done, single in enumerate(singles):
            if gist(state) == here:
                return together(*singles[done:])
            state = engine.perform(state, single).state if singles[done + 1 :] else state
        return None

    def _tap_ahead(self, turn: Happening) -> None:
        """The roll is tapped in before the token is down, or even a moment after the app has played it."""
        state = gist(self.table.state)
        is_just_played = state == gist(turn.after) and self.world.now - self._changed_at < 1
        is_open = state == gist(turn.before) or (is_just_played and not turn.is_tapped)
        if turn.roll and is_open and not self.is_apart:
            with suppress(Refused):
                self.table.submit(turn.roll)
