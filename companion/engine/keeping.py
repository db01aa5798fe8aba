"""Play a stored game again under today's rules, and correct the steps whose rule has changed since."""

from contextlib import suppress
from typing import NamedTuple

from companion import engine
from companion.engine.comparing import differences, owing_changes
from companion.errors import Refused
from companion.model.actions import Play, Set, Single, parts, together
from companion.model.history import History
from companion.model.state import State
from companion.model.tasks import AskRoll


class Kept(NamedTuple):
    # One for each step, with its corrections joined to it, so that the steps keep their numbers.
    plays: list[Play]
    # The number of the step from which no correction gives the stored game. None if they end alike.
    differs_from: int | None


def kept(history: History) -> Kept:
    plays = [step.action for step in history.steps]
    try:
        opened = engine.opening(history.setup).state
    except Refused:
        return Kept(plays, 1)
    state, first = _corrected(opened, history.first)
    differs_from = None if _alike(state, history.first) else 1
    for place, step in enumerate(history.steps):
        try:
            state = engine.perform(state, step.action).state
        except Refused:
            differs_from = differs_from or place + 1
            break
        state, corrections = _corrected(state, step.after)
        plays[place] = together(*parts(step.action), *corrections)
        differs_from = None if _alike(state, step.after) else differs_from or place + 1
    if first:
        plays[:1] = [together(*first, *(parts(plays[0]) if plays else ()))]
    return Kept(plays, differs_from)


def _corrected(state: State, stored: State) -> tuple[State, list[Single]]:
    made: list[Single] = []
    # One at a time, since each can change what is left to correct: a new place ends a stay in jail.
    while state != stored:
        for correction in _corrections(state, stored):
            if correction not in made:
                with suppress(Refused):
                    state = engine.perform(state, correction).state
                    made.append(correction)
                    break
        else:
            break
    return state, made


def _corrections(state: State, stored: State) -> list[Single]:
    corrections = [difference.correction for difference in differences(state, stored)]
    if isinstance(stored.pending, AskRoll) and state.pending != stored.pending:
        corrections.append(Set("turn", stored.pending.player))
    return corrections


def _alike(state: State, stored: State) -> bool:
    """Whether the players would see the same table. What else differs shows at a later step, or never."""
    return state == stored or (
        _standing(state) == _standing(stored)
        and not any(differences(state, stored))
        and not any(owing_changes(state, stored))
    )


def _standing(state: State) -> tuple[object, ...]:
    players = [(player.name, player.out, player.away) for player in state.players]
    ending = state.winners, state.final_scores, bool(state.last_round)
    return state.pending, state.mode, state.seats, state.unpaid, players, ending
