"""A shopping box: items with their savings, and Circle tokens."""

from collections.abc import Iterator

from companion.engine.box import GameBox
from companion.model.layout import Amounts, Layout
from companion.model.limits import MOST_TOKENS
from companion.text.language import _


class ShoppingBox(GameBox):
    amounts = Amounts(
        start_cash=250, salary=50, fine=25, notes=(5, 10, 20, 50, 100), circles=(2,) * 8 + (3,) * 2
    )
    most_players = 4
    card_amounts = (5, 10, 15, 20, 25, 30, 40, 50, 60, 75, 100)
    columns = (*GameBox.columns, "savings")
    usual_kind = "item"
    icon = "basket"
    rolls_off = False

    def tagline(self) -> str:
        return _("Carts and savings")

    def who_starts(self) -> str:
        return _("Whoever was at the store most recently starts")

    def calculator(self) -> str:
        return _("Checkout calculator")

    def amount_labels(self, layout: Layout) -> dict[str, str]:
        return {
            "take_fee": _("Fee for taking an item"),
            "savings_tokens": _("Savings tokens"),
            "circles": _("Circle tokens"),
        }

    def piece_lists(self) -> dict[str, str]:
        advice = _("List the number on each token, 2 to 5, for up to {most} tokens.", most=MOST_TOKENS)
        return {"circles": advice}

    def board_slips(self, layout: Layout) -> Iterator[str]:
        if not layout.find("circle"):
            yield _("The board has no Circle space, so the last Circle token is never placed.")


BOX = ShoppingBox()
