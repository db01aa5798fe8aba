"""Whether what was entered at an earlier step still means the same in a game that has gone otherwise."""

from companion import engine
from companion.engine.answering import is_resting
from companion.model.actions import Learn, parts
from companion.model.effects import Rolled
from companion.model.history import Step
from companion.model.state import State, asked
from companion.model.tasks import AskRoll
from companion.present.mending.mender import mender_of


def is_roll(step: Step) -> bool:
    """A turn's roll, which is the next player's whoever that is."""
    return isinstance(step.before.pending, AskRoll) and any(type(e) is Rolled for e in step.effects)


def is_answer(step: Step) -> bool:
    """Whether it means nothing once its question is not asked. False for a turn's roll."""
    before = step.before
    return not is_roll(step) and any(
        engine.rule_of(before, part).answer
        or (isinstance(part, Learn) and not is_resting(before) and before.pending != step.after.pending)
        for part in parts(step.action)
    )


def _question(state: State) -> object:
    # Two card spaces ask alike, but a card entered for the wrong one was never drawn.
    place = state.players[state.turn].position if asked(state.pending) == state.turn else None
    return mender_of(state.layout).question(state), place


def same_question(one: State, other: State) -> bool:
    return _question(one) == _question(other)


def was_for_a_lost_question(old: Step, state: State) -> bool:
    """Such as cash raised for a debt that never was."""
    seat = asked(old.before.pending)
    if is_resting(old.before) or seat is None or same_question(old.before, state):
        return False
    if mender_of(state.layout).has_same_need(old.before, state):
        return False
    return bool(engine.may_do(old.before, seat, parts(old.action)[0]))
