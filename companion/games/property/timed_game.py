"""A game to a set time. The rules hear only that time is up: the tablet keeps the clock."""

from companion.engine import turns
from companion.engine.corrections import check_count
from companion.engine.declarations import About, Declarations
from companion.engine.draft import Draft
from companion.engine.leaving import end_game
from companion.errors import Refused
from companion.model.actions import Set, TimeUp
from companion.model.effects import Closing, Timed
from companion.model.history import Step
from companion.model.state import LastRound, State
from companion.model.tasks import EndTurn
from companion.text.events import Event
from companion.text.language import _, ngettext

declare = Declarations()

MOST_MINUTES = 24 * 60


def _length_text(it: About[Set]) -> str:
    if minutes := it.subject.value:
        return ngettext("The game lasts {n} minute", "The game lasts {n} minutes", minutes)
    return _("No time limit")


@declare.setting("minutes", "NUMBER", _length_text)
def set_minutes(draft: Draft, action: Set) -> None:
    """A new length calls the last round off."""
    check_count(action.value, MOST_MINUTES)
    draft.do(Timed(action.value))
    if draft.state.last_round:
        draft.do(Closing(None))


def _rang(it: About[TimeUp], step: Step) -> Event:
    if it.state.mode == "bank":
        return Event(None, _("Time is up"), _("Finish the round, then end the game from the menu."))
    return Event(None, _("Time is up"), _("Finish the round. Then the richest wins."))


@declare.action(TimeUp, "time-up", title=lambda it: _("Time is up"), event=_rang, aside=True)
def time_up(draft: Draft, action: TimeUp) -> None:
    if draft.state.last_round:
        raise Refused(_("This is already the last round."))
    draft.do(Closing(LastRound(draft.state.turn, owed=_rest_of_the_round(draft.state))))


def _rest_of_the_round(state: State) -> tuple[int, ...]:
    return state.turn, *(seat for seat in state.opponents(state.turn) if seat not in state.had_turn)


@declare.instead_of(turns.end_turn)
def end_turn(draft: Draft, task: EndTurn) -> None:
    state, last = draft.state, draft.state.last_round
    if last is None or turns.rolls_again(state):
        turns.end_turn(draft, task)
    elif not turns.begin_owed_turn(draft, last, turns.still_owed(state, last, _rest_of_the_round(state))):
        end_game(draft)
