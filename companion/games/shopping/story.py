"""The story of a shopping game: what each item saved, and the best checkout."""

from collections import Counter

from companion.games.shopping.state import Saved
from companion.games.shopping.wording import saved_text, savings_text
from companion.model.effects import Effect, Paid
from companion.model.history import History
from companion.model.state import BANK, State
from companion.present.story import Highlight, LedgerLine, Ranked, Storyteller, Titles, effects_of
from companion.text.language import _
from companion.text.names import money


class ShoppingStory(Storyteller):
    score_is_money = False

    def titles(self) -> Titles:
        return Titles(
            _("Savings over the game"), _("The best checkout"), _("Best and worst items"), _("By savings")
        )

    def ranking(self, history: History) -> list[Ranked]:
        """By savings, and among equals the cheapest first. Only items that somebody bought."""
        savings: Counter[int] = Counter()
        costs: Counter[int] = Counter()
        for _turn, saved in effects_of(history, Saved):
            if saved.receipt:
                for line in saved.receipt.lines:
                    savings[line.space] += line.savings * line.times * (2 if saved.receipt.red_card else 1)
                    costs[line.space] += line.price
        ranked = []
        for space in sorted(costs, key=lambda space: (-savings[space], costs[space], space)):
            cost = money(history.state.layout, costs[space])
            detail = _("Saved {savings} and cost {cost}", savings=savings[space], cost=cost)
            ranked.append(Ranked(space, savings[space], detail))
        return ranked

    def highlight(self, history: History) -> Highlight | None:
        """The checkout that saved the most."""
        checkouts = [
            (turn, saved, saved.receipt)
            for turn, saved in effects_of(history, Saved)
            if saved.receipt and saved.receipt.lines
        ]
        if not checkouts:
            return None
        turn, saved, receipt = max(checkouts, key=lambda checkout: checkout[1].amount)
        title = saved_text(history.state, saved)
        return Highlight(turn, saved.player, title, savings_text(history.state, receipt))

    def ledger_headings(self) -> list[str]:
        return [_("Amount"), _("Forgiven"), _("Savings")]

    def ledger_line(self, state: State, effect: Effect) -> LedgerLine | None:
        if isinstance(effect, Saved):
            receipt = effect.receipt
            why = savings_text(state, receipt) if receipt else _("Savings from a card or a fix")
            return LedgerLine(BANK, effect.player, [0, 0, effect.amount], why)
        if isinstance(effect, Paid) and (line := super().ledger_line(state, effect)):
            return line._replace(figures=[effect.amount, effect.forgiven, 0])
        return None


STORY = ShoppingStory()
