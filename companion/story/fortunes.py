"""How each player's fortune rose and fell."""

from typing import NamedTuple

from companion.engine.draft import game_of
from companion.model.history import History, Step
from companion.model.state import State
from companion.present.story import numbered, storyteller_of


class Moment(NamedTuple):
    # The step is the better axis: a game that is only banked may have few turns, or one.
    step: int
    turn: int
    # By seat: the game's score.
    fortunes: tuple[int, ...]


def fortunes(history: History) -> list[Moment]:
    """The start, each step that changed a fortune, and the last step. A fortune holds until the next."""
    now = _fortunes(history.first)
    moments = [Moment(0, 1, now)]
    for number, turn, step in numbered(history):
        now = _after(step, now)
        if now != moments[-1].fortunes or number == len(history.steps):
            moments.append(Moment(number, turn, now))
    # A latecomer had nothing before they came.
    seats = len(history.state.players)
    return [moment._replace(fortunes=(*moment.fortunes, *[0] * seats)[:seats]) for moment in moments]


def _after(step: Step, fortunes: tuple[int, ...]) -> tuple[int, ...]:
    """Most steps move only cash, and then no deed needs valuing again."""
    old, new = step.before, step.after
    only_cash = _all_but_cash(old) == _all_but_cash(new)
    if not (only_cash and storyteller_of(new.layout).score_is_money):
        return _fortunes(new)
    changes = zip(fortunes, old.players, new.players, strict=True)
    return tuple([fortune + after.cash - before.cash for fortune, before, after in changes])


def _all_but_cash(state: State) -> object:
    owed = [owing.entries(state) for owing in game_of(state.layout).declared.owing.values()]
    return state.deeds, state.layout, owed, len(state.players)


def _fortunes(state: State) -> tuple[int, ...]:
    score = game_of(state.layout).score
    return tuple(score(state, seat)[0] for seat in range(len(state.players)))
