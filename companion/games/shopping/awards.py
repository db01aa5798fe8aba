"""The podium and the awards of a shopping game."""

from collections import Counter

from companion.games.shopping.points import POINTS
from companion.games.shopping.state import Saved, shop
from companion.model.effects import TurnBegan
from companion.model.history import History
from companion.model.layout import Layout
from companion.model.state import State
from companion.present import awards
from companion.present.awards import Contest, Jury, highest, payments, totals
from companion.present.story import effects_of
from companion.text.language import _, ngettext, number
from companion.text.names import money


def _red_card_turns(history: History) -> Counter[int]:
    """Everybody's turns count, each for whoever held the card as it ended. Bank only has no turns."""
    holders = (
        shop(step.after).red_card
        for step in history.steps
        for effect in step.effects
        if isinstance(effect, TurnBegan) and step.before.mode != "bank"
    )
    return Counter(holder for holder in holders if holder is not None)


class ShoppingJury(Jury):
    def contests(self, history: History) -> list[Contest]:
        receipts = [
            (saved.player, saved.receipt) for _turn, saved in effects_of(history, Saved) if saved.receipt
        ]
        return [
            Contest(
                "best-checkout",
                "shopping-cart",
                _("Best checkout"),
                highest((seat, receipt.savings) for seat, receipt in receipts),
                lambda name, n: _("{name} saved {amount} in one go", name=name, amount=n),
            ),
            Contest(
                "red-card",
                "credit-card",
                _("Kept the RedCard"),
                _red_card_turns(history),
                lambda name, n: ngettext(
                    "{name} had it for {n} turn", "{name} had it for {n} turns", n, name=name
                ),
                least=2,
            ),
            awards.jailbird(history),
            Contest(
                "full-bags",
                "basket",
                _("Fullest bags"),
                totals((seat, len(receipt.lines)) for seat, receipt in receipts),
                lambda name, n: ngettext("{name} bought {n} item", "{name} bought {n} items", n, name=name),
            ),
            awards.spender(history, payments(history, "checkout")),
            awards.doubles(history),
            awards.laps(history),
        ]

    def figure(self, layout: Layout, score: int) -> str:
        return POINTS.figure(score)

    def result(self, state: State, seat: int, score: int) -> tuple[str, str]:
        """Cash is named only where it breaks a tie."""
        if any(shop(state).players[other].savings == score for other in state.opponents(seat)):
            return number(score), _(
                "savings, and {cash} in cash", cash=money(state.layout, state.players[seat].cash)
            )
        return number(score), _("savings")


AWARDS = ShoppingJury()
