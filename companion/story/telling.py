"""The whole story of a game, for one screen."""

from typing import NamedTuple

from companion.model.history import History
from companion.model.state import State
from companion.present.story import Highlight, Ranked, storyteller_of
from companion.story.dice import DiceCount, dice_against_chance
from companion.story.flows import Flow, flows
from companion.story.fortunes import Moment, fortunes

_AT_EACH_END = 3


class GameStory(NamedTuple):
    state: State
    moments: list[Moment]
    flows: list[Flow]
    # Both begin with their extreme, and no space is in both.
    best: list[Ranked]
    worst: list[Ranked]
    highlight: Highlight | None
    dice: DiceCount


def tell(history: History) -> GameStory:
    teller = storyteller_of(history.state.layout)
    ranked, highlight = teller.ranking(history), teller.highlight(history)
    best = ranked[: min(_AT_EACH_END, (len(ranked) + 1) // 2)]
    worst = ranked[len(best) :][::-1][:_AT_EACH_END]
    dice = dice_against_chance(history)
    return GameStory(history.state, fortunes(history), flows(history), best, worst, highlight, dice)
