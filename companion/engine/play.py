"""Carries out an action, then all that follows from it, up to the next question."""

from msgspec import Struct

from companion.engine.checks import check_setup
from companion.engine.declarations import key_of
from companion.engine.draft import Draft, game_of
from companion.errors import Refused
from companion.model.actions import Play, parts
from companion.model.effects import Agenda, Effect
from companion.model.state import BANK, Reason, Setup, State
from companion.model.tasks import AskRoll
from companion.text.language import _


class Outcome(Struct, frozen=True, gc=False):
    state: State
    effects: tuple[Effect, ...]


def opening(setup: Setup) -> Outcome:
    """Deal the money and ask the first question."""
    check_setup(setup)
    draft = Draft(game_of(setup.layout), State.empty(setup))
    for seat in draft.state.seats:
        draft.pay(BANK, seat, draft.game.start_cash(draft.state), Reason("start"))
    draft.first(*draft.game.set_up(draft.state), *draft.game.first_questions(draft.state), AskRoll(0))
    _play_on(draft)
    return _close(draft)


def perform(state: State, action: Play) -> Outcome:
    """What an action leads to, or `Refused`. Nothing is stored, so this is also the preview."""
    draft = Draft(game_of(state.layout), state)
    handlers = draft.game.declared.handlers
    singles = parts(action)
    if not singles:
        raise Refused(_("There is nothing to do."))
    for single in singles:
        if not draft.tasks:
            raise Refused(_("The game is over."))
        handler = handlers.get(type(single)) or handlers.get(key_of(single))
        if handler is None:
            raise Refused(_("You cannot do that in this game."))
        handler(draft, single)
        _play_on(draft)
        draft.game.tidy_up(draft)
    return _close(draft)


def refusal(state: State, action: Play) -> str | None:
    """Why an action is not allowed now; None if it is."""
    try:
        perform(state, action)
    except Refused as refused:
        return str(refused)
    return None


def _play_on(draft: Draft) -> None:
    tasks, declared, waits = draft.tasks, draft.game.declared, draft.game.declared.waits
    while tasks:
        if draft.state.debts and not draft.game.settle_debts(draft):
            return
        task = tasks[0]
        kind = type(task)
        if kind in declared.must_first and (kind not in waits or waits[kind](draft.state, task)):
            return
        del tasks[0]
        if kind in declared.steps:
            declared.steps[kind](draft, task)


def _close(draft: Draft) -> Outcome:
    tasks = tuple(draft.tasks)
    if tasks != draft.state.tasks:
        draft.do(Agenda(tasks))
    return Outcome(draft.state, tuple(draft.effects))
