"""Who paid whom."""

from collections import Counter
from typing import NamedTuple

from companion.model.effects import Paid
from companion.model.history import History
from companion.present.story import NOT_PLAY, effects_of


class Flow(NamedTuple):
    """A side is a seat, BANK or POT."""

    payer: int
    payee: int
    amount: int
    payments: int


def flows(history: History) -> list[Flow]:
    """The largest first. Starting cash and corrections are left out."""
    amounts: Counter[tuple[int, int]] = Counter()
    counts: Counter[tuple[int, int]] = Counter()
    for _turn, paid in effects_of(history, Paid):
        if paid.amount and paid.reason.why not in NOT_PLAY:
            amounts[paid.payer, paid.payee] += paid.amount
            counts[paid.payer, paid.payee] += 1
    return [Flow(*sides, amount, counts[sides]) for sides, amount in amounts.most_common()]
