"""Checkouts and savings, when the past is amended."""

from collections.abc import Iterable

from companion.games.shopping.actions import Basket, Checkout
from companion.games.shopping.state import Saved
from companion.model.actions import Play
from companion.model.effects import Effect, Paid
from companion.model.history import Step
from companion.present.mending.mender import Mender


def _bought(step: Step) -> tuple[list[int], Basket] | None:
    """The cart that a step checked out, and what was bought of it."""
    for effect in step.effects:
        if isinstance(effect, Saved) and effect.receipt:
            basket = tuple((line.space, line.token) for line in effect.receipt.lines)
            return step.before.holdings(effect.player), basket
    return None


class ShoppingMender(Mender):
    amounts = (Paid, Saved)

    def priced_by(self, effect: Effect) -> Iterable[int | None]:
        if isinstance(effect, Saved) and effect.receipt:
            return [line.space for line in effect.receipt.lines]
        return super().priced_by(effect)

    def answer_again(self, old: Step, new: Step) -> Play | None:
        """The best basket may be another now, but what was bought stays. Another cart is asked about."""
        was, now = _bought(old), _bought(new)
        if was is None or now is None or was == now:
            return new.action
        if was[0] != now[0]:
            return None
        return Checkout(was[1]) if new.action == Checkout() else new.action


MENDING = ShoppingMender()
