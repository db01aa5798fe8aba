"""A game from its opening: the steps that stand, and what undo has taken back."""

from collections.abc import Iterable, Sequence
from copy import copy

from msgspec import Struct

from companion.model.actions import Action, Amend, Play, Redo, Undo
from companion.model.effects import Effect, Joined, Named, apply
from companion.model.people import Known, Person, newcomers, recognised, with_names
from companion.model.state import Setup, State

_MOST_COMMITS = 50


class Step(Struct, frozen=True, gc=False):
    action: Play
    effects: tuple[Effect, ...]
    before: State
    after: State


class Amendment(Struct, frozen=True, gc=False):
    """`old` and `new` are all the steps from `action.start` on, as they were and as they became."""

    action: Amend
    old: tuple[Step, ...]
    new: tuple[Step, ...]


class Commit(Struct, frozen=True, gc=False):
    """What was last done. It left the first `kept` steps alone; any that now follow them are its doing."""

    action: Action
    kept: int
    before: State
    # Who had each seat of `before`.
    people: tuple[Person, ...]
    # What it played, undid or redid, if that is a single step.
    step: Step | None = None


def _effects(steps: Sequence[Step]) -> list[Effect]:
    return [effect for step in steps for effect in step.effects if type(effect) in (Joined, Named)]


class History:
    def __init__(self, setup: Setup, opening: tuple[Effect, ...]) -> None:
        self.setup = setup
        self.opening = opening
        self.first = self.state = apply(State.empty(setup), opening)
        self.steps: list[Step] = []
        # One undo takes back the last of `done`, and one redo brings back the last of `undone`.
        self.done: list[Step | Amendment] = []
        self.undone: list[Step | Amendment] = []
        # Steps that were gone back over and then played otherwise, by how much of `done` they followed.
        self.abandoned: dict[int, tuple[Step, ...]] = {}
        self.last: Commit | None = None
        # The latest first, from `last` on.
        self.commits: tuple[Commit, ...] = ()
        # Counts undo and redo too, so it never comes back to an earlier value.
        self.revision = 0
        # How many steps amendments have played, those that were undone too.
        self.replayed = 0
        # Who has each seat. Tokens, offers and bases belong to these, and never to a seat's number.
        self.people: tuple[Person, ...] = tuple(range(len(setup.names)))
        self.known: Known = tuple((name,) for name in setup.names)
        # `people` at the opening, and after each entry that is done or could be redone.
        self._people_after = [self.people]

    def seat_of(self, person: Person) -> int | None:
        return self.people.index(person) if person in self.people else None

    def seat_before(self, seat: int) -> int | None:
        """Where this seat's player sat before the last commit, if they were in the game."""
        people = self.last.people if self.last else ()
        return people.index(self.people[seat]) if self.people[seat] in people else None

    def before(self, place: int) -> State:
        """The state once this many steps were played."""
        return self.steps[place - 1].after if place else self.first

    def add(
        self, action: Play | Undo | Redo, effects: tuple[Effect, ...], after: State | None = None
    ) -> None:
        """Record an accepted action. `after` spares applying effects whose result is known."""
        if isinstance(action, Undo):
            kept = min(self._take_back() for _ in range(action.steps))
        elif isinstance(action, Redo):
            kept = min(self._do(self.undone.pop()) for _ in range(action.steps))
        else:
            step = Step(action, effects, self.state, after or apply(self.state, effects))
            self._abandon()
            self._seat(len(self.people), (), (step,))
            kept = self._do(step)
        entry = (self.undone if isinstance(action, Undo) else self.done)[-1]
        is_single = not isinstance(action, (Undo, Redo)) or action.steps == 1
        self._committed(action, kept, entry if is_single and isinstance(entry, Step) else None)

    def amend(self, action: Amend, steps: Iterable[Step]) -> None:
        """Record an accepted amendment. `steps` are its new steps and all the later ones, played again."""
        amendment = Amendment(action, tuple(self.steps[action.start :]), tuple(steps))
        self.replayed += len(amendment.new)
        self._abandon()
        count, replaced = len(action.plays), self.steps[action.start : action.stop]
        first_seat = len(self.before(action.start).players)
        self._seat(first_seat, replaced, amendment.new[:count], amendment.new[count:])
        self._committed(action, self._do(amendment))

    def _seat(
        self, first_seat: int, old: Sequence[Step], new: Sequence[Step], later: Sequence[Step] = ()
    ) -> None:
        """Who has each seat once `new` replaces `old`. Those who join `later` stay who they are."""
        people, effects = self.people, _effects(new)
        if effects or old or later:
            gone = newcomers(_effects(old), first_seat)
            replaced = dict(zip(people[first_seat:], gone, strict=False))
            come = recognised(newcomers(effects, first_seat), replaced, self.known, people)
            people = people[:first_seat] + come + people[first_seat + len(gone) :]
            self.known = with_names(self.known, effects + _effects(later), people, first_seat)
        self._people_after[len(self.done) + 1 :] = [people]

    def _abandon(self) -> None:
        if not self.undone:
            return
        count, steps = len(self.done), tuple(done for done in self.undone[::-1] if isinstance(done, Step))
        # One undo is a slip of the finger, and not worth showing. A new dict leaves frozen copies alone.
        shown = {count: steps} if len(steps) > 1 else {}
        self.abandoned = {at: old for at, old in self.abandoned.items() if at <= count} | shown
        self.undone.clear()

    def _do(self, entry: Step | Amendment) -> int:
        self.done.append(entry)
        if isinstance(entry, Amendment):
            self.steps[entry.action.start :] = entry.new
            return entry.action.start
        self.steps.append(entry)
        return len(self.steps) - 1

    def _take_back(self) -> int:
        entry = self.done.pop()
        self.undone.append(entry)
        if isinstance(entry, Amendment):
            self.steps[entry.action.start :] = entry.old
            return entry.action.start
        self.steps.pop()
        return len(self.steps)

    def _committed(self, action: Action, kept: int, step: Step | None = None) -> None:
        self.last = Commit(action, kept, self.state, self.people, step)
        self.commits = (self.last, *self.commits[: _MOST_COMMITS - 1])
        self.people = self._people_after[len(self.done)]
        self.state = self.before(len(self.steps))
        self.revision += 1

    def frozen(self) -> "History":
        """A copy that later actions leave alone."""
        frozen = copy(self)
        frozen.steps, frozen.done, frozen.undone = list(self.steps), list(self.done), list(self.undone)
        frozen._people_after = list(self._people_after)
        return frozen
