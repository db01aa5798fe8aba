"""What a game's story is made of, and what each game says about its own."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from companion.model.effects import Paid, Saved, TurnBegan
from companion.model.finding import GamePart
from companion.model.history import History, Step
from companion.model.layout import Layout
from companion.present.events import paid_event
from companion.text.language import _, number
from companion.text.names import money

# Money that moved, though nobody paid it in play.
NOT_PLAY = ("start", "correction", "leaving")
_CHANGES = (Paid, Saved)


class Entry(NamedTuple):
    """The starting cash is step 0."""

    step: int
    turn: int
    change: Paid | Saved


class Highlight(NamedTuple):
    step: int
    turn: int
    seat: int
    amount: int
    title: str
    detail: str


class Ranked(NamedTuple):
    space: int
    # A deed's profit, or an item's savings.
    gain: int
    detail: str


class Titles(NamedTuple):
    chart: str
    highlight: str
    ranking: str
    ranked_by: str


def numbered(history: History) -> Iterator[tuple[int, int, Step]]:
    """Each step, with its number and the turn that it was made in, both from 1."""
    turn = 1
    for count, step in enumerate(history.steps, 1):
        yield count, turn, step
        for effect in step.effects:
            turn += type(effect) is TurnBegan


def entries(history: History) -> list[Entry]:
    steps = chain([(0, 1, history.opening)], ((n, turn, step.effects) for n, turn, step in numbered(history)))
    return [
        Entry(step, turn, effect)
        for step, turn, effects in steps
        for effect in effects
        if isinstance(effect, _CHANGES)
    ]


def largest_payment(history: History) -> Highlight | None:
    """The most that a player paid at once. Handing over everything at bankruptcy does not count."""
    payments = [
        (step, turn, paid)
        for step, turn, paid in entries(history)
        if isinstance(paid, Paid) and paid.payer >= 0 and paid.reason.why not in (*NOT_PLAY, "bankruptcy")
    ]
    if not payments:
        return None
    step, turn, paid = max(payments, key=lambda payment: payment[2].amount)
    told = paid_event(history.state, paid)
    return Highlight(step, turn, paid.payer, paid.amount, told.title, told.detail)


class Storyteller:
    """`STORY` in a game's `story.py`. The chart follows the game's score."""

    # A score in money moves with every payment; any other comes in jumps, and has no currency.
    score_is_money = True

    def titles(self) -> Titles:
        raise NotImplementedError

    def ranking(self, history: History) -> list[Ranked]:
        """The spaces, the best first."""
        raise NotImplementedError

    def highlight(self, history: History) -> Highlight | None:
        return largest_payment(history)

    def ledger_headings(self) -> list[str]:
        """The ledger's columns of figures, which `ledger_figures` fills."""
        return [_("Amount")]

    def ledger_figures(self, change: Paid | Saved) -> list[int]:
        return [change.amount]

    def figure(self, layout: Layout, score: int) -> str:
        return money(layout, score) if self.score_is_money else number(score)


_STORYTELLERS = GamePart("story", Storyteller)


def storyteller_of(layout: Layout) -> Storyteller:
    return _STORYTELLERS.of(layout.rules)
