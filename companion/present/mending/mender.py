"""What a game tells the amending screen. Its `mending.py`, if it has one, states where it differs."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from companion.model.actions import Play
from companion.model.effects import Effect, Paid
from companion.model.finding import GamePart
from companion.model.history import Step
from companion.model.state import State
from companion.model.tasks import Task
from companion.present.prompt import Words


class Chance(NamedTuple):
    """What a player could have done in the amended game, and could not enter at the time."""

    name: str
    question: str
    seat: int
    about: Words
    yes: str
    no: str
    action: Play


class Mender:
    # The effects that a wrong value on a card may have changed.
    amounts: ClassVar[tuple[type, ...]] = (Paid,)

    def priced_by(self, effect: Effect) -> Iterable[int | None]:
        """The spaces whose cards one of those effects rests on."""
        return [effect.reason.space] if isinstance(effect, Paid) else []

    def question(self, state: State) -> object:
        """The open question, without what its answers have changed so far."""
        return state.pending.as_first_asked() if isinstance(state.pending, Task) else state.pending

    def answer_again(self, old: Step, new: Step) -> Play | None:
        """What gives an old answer its old meaning, now that it has gone as `new`. None if nothing does."""
        return new.action

    def helps_to_answer(self, step: Step) -> bool:
        """It is no answer, but may well have come before one."""
        return False

    def has_same_need(self, old: State, new: State) -> bool:
        """The questions differ, but what was done for one would be done for the other."""
        return False

    def chance_ended(self, old: Step, new: Step) -> Chance | None:
        return None


mender_of = GamePart("mending", Mender, Mender).for_layout
