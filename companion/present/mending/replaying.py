"""Plays the later steps again, keeps each answer that still fits, and halts where only the table knows."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from companion import engine
from companion.engine.answering import Upset, is_resting, upset
from companion.engine.comparing import seat_in
from companion.errors import Refused
from companion.model.actions import Amend, Learn, Play, Single, parts, together
from companion.model.history import History, Step
from companion.model.state import State, asked
from companion.notation.amending import as_read, step_of
from companion.present.mending import fitting
from companion.present.mending.mender import Chance, mender_of

# The open question's answer, or any one step, is wanted before the next old step.
Wanted = Literal["answer", "anything"]
Doubt = Literal[Wanted, "refused", "whose", "chance", "jail", "needless", "upset"]


class MendedStep(NamedTuple):
    """An old step played again, one that is taken out, or a new one."""

    old: Step | None
    new: Step | None
    # Whether the record keeps its line.
    is_kept: bool = False
    # It changed, or was taken out, with the rent or the debt that it answered.
    follows: bool = False


class Halt(NamedTuple):
    """With no doubt, every step has been played."""

    mend: "Mend"
    doubt: Doubt | None = None
    why: str = ""
    chance: Chance | None = None
    upset: Upset | None = None


@dataclass(frozen=True, eq=False)
class Mend:
    """An amendment in the making. Each decision gives a new one, so any can be gone back to."""

    steps: tuple[Step, ...]
    start: int
    # The next old step to play again, and the game that it meets.
    place: int
    state: State
    # What the pencil says of a space, which holds against all that later steps said of it.
    lesson: Learn | None = None
    row: MendedStep | None = None
    previous: "Mend | None" = field(default=None, repr=False)
    wanted: Wanted | None = None
    # The rolls are known to have been entered for the wrong players.
    is_shifted: bool = False
    # The last roll is one that was forgotten, or the next is to be one.
    adds_roll: bool = False
    # Doubts about the next old step that the banker has settled.
    settled: frozenset[Doubt] = frozenset()
    # A browser walks its whole path again at each tap.
    _known: dict[object, "Mend"] = field(default_factory=dict, init=False, repr=False)

    @property
    def old(self) -> Step | None:
        return self.steps[self.place] if self.place < len(self.steps) else None

    def _after(self, row: MendedStep) -> "Mend":
        state = row.new.after if row.new else self.state
        place, settled = (self.place + 1, frozenset[Doubt]()) if row.old else (self.place, self.settled)
        return replace(self, place=place, state=state, row=row, previous=self, settled=settled)

    def _once(self, decision: object, mend: "Mend") -> "Mend":
        return self._known.setdefault(decision, mend)

    def add(self, action: Play) -> "Mend":
        """This came next, or `Refused`."""
        step = step_of(self.state, action)
        mend = self._after(MendedStep(None, step))
        answers = fitting.is_roll(step) or (fitting.is_answer(step) and not is_resting(self.state))
        if answers or self.wanted == "anything":
            mend = replace(mend, wanted=None)
        return self._once(action, mend)

    def keep(self) -> "Mend":
        """The next old step came next, whatever the doubts."""
        return self._once("keep", self._kept(self.again()))

    def drop(self) -> "Mend":
        """The next old step never happened."""
        is_roll = bool(self.old and fitting.is_roll(self.old))
        mend = replace(self._after(MendedStep(self.old, None)), is_shifted=self.is_shifted or is_roll)
        return self._once("drop", mend)

    def change(self) -> "Mend":
        """The next old step was something else."""
        old = self.steps[self.place]
        answers = fitting.is_roll(old) or (fitting.is_answer(old) and not is_resting(old.before))
        mend = replace(
            self._after(MendedStep(old, None)), wanted="answer" if answers else "anything", adds_roll=False
        )
        return self._once("change", mend)

    def swap(self, action: Play) -> "Mend":
        return self.change().add(action)

    def become(self, action: Play | None, follows: bool = False) -> "Mend":
        """The next old step answers what is there now, with this action or by being taken out."""
        row = MendedStep(self.old, step_of(self.state, action) if action else None, follows=follows)
        return self._once(("become", action), self._after(row))

    def add_turn(self) -> "Mend":
        return self._once("turn", replace(self, wanted="answer", is_shifted=True, adds_roll=True))

    def add_anything(self) -> "Mend":
        return self._once("anything", replace(self, wanted="anything"))

    def settle(self, doubt: Doubt) -> "Mend":
        """The next old step stands, as far as this doubt goes."""
        return self._once((doubt,), replace(self, settled=self.settled | {doubt}))

    def again(self) -> Step:
        """The next old step as it would go now, or `Refused`."""
        action = as_read(self.steps[self.place], self.state)
        if self.lesson:
            action = together(*(taught(part, self.lesson) for part in parts(action)))
        return step_of(self.state, action)

    def _kept(self, step: Step) -> "Mend":
        old = self.steps[self.place]
        # A step that stands though its cause has changed must be spelled out, or the amendment is refused.
        is_kept = step.action == as_read(old, self.state) and not self._upset()
        mend = self._after(MendedStep(old, step, is_kept))
        if not fitting.is_roll(old):
            return mend
        return replace(
            mend, is_shifted=asked(old.before.pending) != asked(self.state.pending), adds_roll=False
        )

    @cached_property
    def halt(self) -> Halt:
        """Play on, as far as nothing needs asking."""
        reached: Mend | Halt = self
        while isinstance(reached, Mend):
            reached = reached._next()
        return reached

    def _next(self) -> "Mend | Halt":
        state, old = self.state, self.old
        if self.wanted and state.pending:
            return Halt(self, self.wanted)
        if old is None:
            return Halt(self)
        if state.pending is None:
            return self._after(MendedStep(old, None))
        if found := self._upset():
            return self._next_upset(found)
        if fitting.is_answer(old):
            return self._next_answer(old)
        is_due = self._is_due()
        try:
            step = self.again()
        except Refused as refused:
            if not is_due:
                return Halt(self, "answer")
            # A prisoner may throw other dice than one who has just paid.
            return Halt(self, "jail") if self._is_newly_jailed(old) else Halt(self, "refused", str(refused))
        if not (is_due or mender_of(state.layout).helps_to_answer(step)):
            return Halt(self, "answer")
        return self._doubt(old, step) or self._kept(step)

    def _is_due(self) -> bool:
        """No new question stands before the next old step."""
        return is_resting(self.state) or self._is_answered_later()

    def _since(self, place: int) -> list[Step]:
        """The steps as they now stand, from an old one's place on."""
        rows = takewhile(lambda pair: pair[0].place + bool(pair[1].old) > place, self.back())
        return [*self.steps[place : self.start], *[row.new for _before, row in rows if row.new][::-1]]

    def _upset(self) -> Upset | None:
        try:
            action = as_read(self.steps[self.place], self.state)
        except Refused:
            return None
        return upset(self.steps, self.place, action, self.state, self._since)

    def _next_upset(self, found: Upset) -> "Mend | Halt":
        if found.instead and engine.refusal(self.state, found.instead):
            found = found._replace(instead=None, is_sure=False)
        # A new question, such as a card, may yet lead to what this step answers.
        if not (found.now or found.instead or self._is_due()):
            return Halt(self, "answer")
        return self.become(found.instead, follows=True) if found.is_sure else Halt(self, "upset", upset=found)

    def _is_newly_jailed(self, old: Step) -> bool:
        """The roll is now a prisoner's, who had no chance to pay first when it was entered."""
        seat = self.state.turn
        if not (fitting.is_roll(old) and self.state.players[seat].jailed) or "jail" in self.settled:
            return False
        return seat != old.before.turn or not old.before.players[seat].jailed

    def _is_answered_later(self) -> bool:
        """Whether the open question comes up in the next old steps, before their turn ends."""
        for place in range(self.place, len(self.steps)):
            before = self.steps[place].before
            if is_resting(before):
                break
            if fitting.same_question(before, self.state):
                return True
        return False

    def _next_answer(self, old: Step) -> "Mend | Halt":
        is_same = fitting.same_question(old.before, self.state)
        if is_same and (step := self._answer_again(old)):
            return self._kept(step)
        if is_resting(self.state) or (not is_same and self._is_answered_later()):
            return self._after(MendedStep(old, None))
        return Halt(self, "answer")

    def _answer_again(self, old: Step) -> Step | None:
        try:
            step = self.again()
            action = mender_of(self.state.layout).answer_again(old, step)
            if action is None:
                return None
            return step if action is step.action else step_of(self.state, action)
        except Refused:
            return None

    def _doubt(self, old: Step, step: Step) -> Halt | None:
        state = self.state
        chance = mender_of(state.layout).chance_ended(old, step)
        doubts: list[Doubt] = ["chance"] if chance else []
        if fitting.is_roll(old):
            is_other = state.turn != seat_in(state, old.before, old.before.turn)
            if (is_other and not self.is_shifted) or (self.adds_roll and state.rolls_again):
                doubts.append("whose")
            if self._is_newly_jailed(old):
                doubts.append("jail")
        elif fitting.was_for_a_lost_question(old, state):
            doubts.append("needless")
        doubt = next((doubt for doubt in doubts if doubt not in self.settled), None)
        return doubt and Halt(self, doubt, chance=chance)

    def back(self) -> Iterator[tuple["Mend", MendedStep]]:
        """Each row, the last first, with the mend as it was before that row."""
        mend = self
        while mend.previous and mend.row:
            yield mend.previous, mend.row
            mend = mend.previous

    @cached_property
    def played(self) -> list[Step]:
        """All the steps so far, as they will stand."""
        return [*self.steps[: self.start], *[row.new for _before, row in self.back() if row.new][::-1]]

    def amendment(self) -> Amend | None:
        """None if the record would stay as it is."""
        rows = [row for _before, row in self.back()][::-1]
        if [row.new.action for row in rows if row.new] == [row.old.action for row in rows if row.old]:
            return None
        while rows and rows[-1].is_kept:
            rows.pop()
        stop = self.start + sum(row.old is not None for row in rows)
        return Amend(self.start, stop, tuple(row.new.action for row in rows if row.new))

    def following(self, history: History) -> "Mend | None":
        """The same, with any steps that phones or dice have added since. None if its own have changed."""
        count = len(self.steps)
        if len(history.steps) < count or history.steps[count - 1] is not self.steps[-1]:
            return None
        return self if len(history.steps) == count else replace(self, steps=tuple(history.steps))


def taught(action: Single, lesson: Learn) -> Single:
    """What a step said of a space, with the pencil's values in place of its own."""
    if not isinstance(action, Learn) or action.space != lesson.space:
        return action
    said, right = dict(action.values), dict(lesson.values)
    if "kind" in right and said.get("kind") != right["kind"]:
        return lesson
    return Learn(action.space, tuple((column, right.get(column, value)) for column, value in said.items()))


def mend_at(history: History, place: int, lesson: Learn | None = None) -> Mend:
    """Nothing is changed yet; the step at this place is the next."""
    return _mend_at(history, history.revision, place, lesson)


@lru_cache(maxsize=16)
def _mend_at(history: History, revision: int, place: int, lesson: Learn | None) -> Mend:
    return Mend(tuple(history.steps), place, place, history.before(place), lesson)
