"""What a game's story is made of, and what each game says about its own."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from companion.engine import reason_text
from companion.model.actions import Roll
from companion.model.effects import Effect, Paid, TurnBegan
from companion.model.finding import GamePart
from companion.model.history import History, Step
from companion.model.layout import Layout
from companion.model.state import State
from companion.present.events import paid_event
from companion.text.language import _, number
from companion.text.names import money

E = TypeVar("E")
# Money that moved, though nobody paid it in play.
NOT_PLAY = ("start", "correction", "leaving")


class LedgerLine(NamedTuple):
    payer: int
    payee: int
    figures: list[int]
    reason: str


class Highlight(NamedTuple):
    turn: int
    seat: int
    title: str
    detail: str


class Ranked(NamedTuple):
    space: int
    # In the unit of the game's score.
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


def effects_of(history: History, kind: type[E]) -> Iterator[tuple[int, E]]:
    """Each effect of this kind, with its turn."""
    for _count, turn, step in numbered(history):
        yield from ((turn, effect) for effect in step.effects if isinstance(effect, kind))


class Storyteller:
    """`STORY` in a game's `story.py`. The chart follows the game's score."""

    # A score in money moves with every payment; any other comes in jumps, and has no currency.
    score_is_money = True

    def titles(self) -> Titles:
        return Titles(_("Cash over the game"), _("The largest payment"), ranking="", ranked_by="")

    def ranking(self, history: History) -> list[Ranked]:
        """The spaces, the best first."""
        return []

    def highlight(self, history: History) -> Highlight | None:
        """The most that a player paid at once. Handing over everything at bankruptcy does not count."""
        payments = [
            (turn, paid)
            for turn, paid in effects_of(history, Paid)
            if paid.payer >= 0 and paid.reason.why not in (*NOT_PLAY, "bankruptcy")
        ]
        if not payments:
            return None
        turn, paid = max(payments, key=lambda payment: payment[1].amount)
        told = paid_event(history.state, paid)
        return Highlight(turn, paid.payer, told.title, told.detail)

    def dice_notes(self, rolls: list[Roll]) -> list[str]:
        """What the count of the dice leaves out."""
        return []

    def ledger_headings(self) -> list[str]:
        """The ledger's columns of figures."""
        return [_("Amount")]

    def ledger_line(self, state: State, effect: Effect) -> LedgerLine | None:
        if not isinstance(effect, Paid):
            return None
        return LedgerLine(
            effect.payer, effect.payee, [effect.amount], reason_text(state.layout, effect.reason)
        )

    def figure(self, layout: Layout, score: int) -> str:
        return money(layout, score) if self.score_is_money else number(score)


storyteller_of = GamePart("story", Storyteller, Storyteller).for_layout
