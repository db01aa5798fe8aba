"""An amendment gives exactly the game of the edited record, so later steps are played as their lines read."""

from companion import engine
from companion.engine.answering import upset
from companion.errors import BadInput, Refused
from companion.model.actions import Amend, Play
from companion.model.history import History, Step
from companion.model.state import State
from companion.notation.reading import check_stretch, new_line_refused, read_play
from companion.notation.writing import write_play
from companion.text.language import _
from companion.text.words import LineReader


def step_of(state: State, action: Play) -> Step:
    outcome = engine.perform(state, action)
    return Step(action, outcome.effects, state, outcome.state)


def as_read(step: Step, state: State) -> Play:
    """What a step's line means in another state, where its names may be other seats', or nobody's."""
    if [player.name for player in state.players] == [player.name for player in step.before.players]:
        return step.action
    try:
        return read_play(LineReader(write_play(step.action, step.before)), state)
    except BadInput as fault:
        raise Refused(str(fault)) from None


def amended_steps(history: History, amend: Amend) -> list[Step]:
    """The new steps and all the later ones, or `Refused`."""
    check_stretch(history, amend.start, amend.stop)
    state, steps = history.before(amend.start), list[Step]()

    def since(place: int) -> list[Step]:
        if place >= amend.stop:
            return steps[len(amend.plays) + place - amend.stop :]
        return history.steps[place : amend.start] + steps

    for action in amend.plays:
        try:
            steps.append(step_of(state, action))
        except Refused as refused:
            raise Refused(new_line_refused(amend.start, len(steps), refused)) from None
        state = steps[-1].after
    for number, old in enumerate(history.steps[amend.stop :], amend.stop + 1):
        try:
            action = as_read(old, state)
            found = upset(history.steps, number - 1, action, state, since)
            if found and not (found.is_sure and found.instead == action):
                raise Refused(_("It depended on this, which would change: {what}", what=found.was))
            steps.append(step_of(state, action))
        except Refused as refused:
            line = write_play(old.action, old.before)
            raise Refused(
                _("Step {step} ({line}) would be refused: {why}", step=str(number), line=line, why=refused)
            ) from None
        state = steps[-1].after
    return steps
