"""What each deed, or each item, gave back for its money, whoever held it."""

from collections import Counter
from typing import NamedTuple

from companion.model.effects import Paid, Saved
from companion.model.history import History
from companion.story.ledger import entries
from companion.text.language import _
from companion.text.names import money

_COSTS = ("purchase", "auction", "building", "building-auction", "interest")


class DeedReturn(NamedTuple):
    space: int
    rent: int
    visits: int
    # Its price, its buildings less their sales, and interest. A loan is not income, and trades are left out.
    cost: int
    detail: str

    @property
    def profit(self) -> int:
        return self.rent - self.cost


class ItemReturn(NamedTuple):
    space: int
    # With pairs, tokens and the RedCard.
    savings: int
    bought: int
    cost: int
    detail: str


def deed_returns(history: History) -> list[DeedReturn]:
    """By profit. Only rent that was paid counts, so not one that bankrupted its visitor."""
    rents: Counter[int] = Counter()
    visits: Counter[int] = Counter()
    costs: Counter[int] = Counter()
    for _step, _turn, paid in entries(history):
        if not isinstance(paid, Paid) or (space := paid.reason.space) is None:
            continue
        why = paid.reason.why
        if why.startswith("rent"):
            rents[space] += paid.amount
            visits[space] += 1
        elif why in _COSTS:
            costs[space] += paid.amount
        elif why == "building-sale":
            costs[space] -= paid.amount
        elif why == "redemption":
            costs[space] += paid.reason.figures[1]
    layout, returns = history.state.layout, []
    for space in sorted(rents.keys() | costs.keys()):
        rent, cost = rents[space], costs[space]
        detail = _("Earned {rent} and cost {cost}", rent=money(layout, rent), cost=money(layout, cost))
        returns.append(DeedReturn(space, rent, visits[space], cost, detail))
    return sorted(returns, key=lambda deed: -deed.profit)


def item_returns(history: History) -> list[ItemReturn]:
    """By savings, and among equals the cheapest first. Only items that somebody bought."""
    savings: Counter[int] = Counter()
    bought: Counter[int] = Counter()
    costs: Counter[int] = Counter()
    for _step, _turn, saved in entries(history):
        if isinstance(saved, Saved) and saved.receipt:
            for line in saved.receipt.lines:
                savings[line.space] += line.savings * line.times * (2 if saved.receipt.red_card else 1)
                bought[line.space] += 1
                costs[line.space] += line.price
    layout, returns = history.state.layout, []
    for space in sorted(bought):
        detail = _(
            "Saved {savings} and cost {cost}", savings=savings[space], cost=money(layout, costs[space])
        )
        returns.append(ItemReturn(space, savings[space], bought[space], costs[space], detail))
    return sorted(returns, key=lambda item: (-item.savings, item.cost))
