"""The whole story of a game, for either rule set."""

from typing import NamedTuple

from companion.model.history import History
from companion.model.state import Setup, State
from companion.story.dice import Dice, dice_against_chance
from companion.story.fortunes import Moment, fortunes
from companion.story.payments import Flow, Highlight, flows, largest_checkout, largest_payment
from companion.story.returns import deed_returns, item_returns

_AT_EACH_END = 3


class Ranked(NamedTuple):
    space: int
    # A deed's profit, or an item's savings.
    gain: int
    detail: str


class Story(NamedTuple):
    setup: Setup
    state: State
    moments: list[Moment]
    flows: list[Flow]
    # Both begin with their extreme, and no space is in both.
    best: list[Ranked]
    worst: list[Ranked]
    highlight: Highlight | None
    dice: Dice


def tell(history: History) -> Story:
    if history.state.is_shopping:
        ranked = [Ranked(item.space, item.savings, item.detail) for item in item_returns(history)]
        highlight = largest_checkout(history)
    else:
        ranked = [Ranked(deed.space, deed.profit, deed.detail) for deed in deed_returns(history)]
        highlight = largest_payment(history)
    best = ranked[: min(_AT_EACH_END, (len(ranked) + 1) // 2)]
    worst = ranked[len(best) :][::-1][:_AT_EACH_END]
    return Story(
        history.setup, history.state, fortunes(history), flows(history), best, worst, highlight,
        dice_against_chance(history),
    )  # fmt: skip
