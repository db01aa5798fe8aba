"""What one player has lately been charged by another, and how much of it is paid."""

from typing import NamedTuple

from companion.engine.declarations import Lately
from companion.engine.lookup import reason_text
from companion.model.effects import Paid
from companion.model.state import Debt, Reason, State
from companion.text.events import debt_text
from companion.text.language import _
from companion.text.names import money, party_name


def rent_space(charged: Debt | Paid) -> int | None:
    """What is paid for a rent still counts as that deed's earnings."""
    return charged.reason.space if charged.reason.why.startswith("rent") else None


class Charge(NamedTuple):
    payer: int
    payee: int
    reason: Reason
    rent_on: int | None
    # With any part payments, and less what was handed back.
    paid: int
    owed: int = 0

    def text(self, state: State) -> str:
        if self.owed:
            told = debt_text(state, Debt(self.payer, self.payee, self.owed, self.reason))
        else:
            name, other = party_name(state, self.payer), party_name(state, self.payee)
            amount = money(state.layout, self.paid)
            told = _("{name} paid {other} {amount}", name=name, other=other, amount=amount)
        return f"{told} · {reason_text(state.layout, self.reason)}"


def _payments(lately: Lately) -> list[Paid]:
    return [effect for step in lately.steps for effect in step.effects if isinstance(effect, Paid)]


def _sum(lately: Lately, payer: int, payee: int, why: str, space: int | None) -> int:
    between = (paid for paid in _payments(lately) if (paid.payer, paid.payee) == (payer, payee))
    return sum(paid.amount for paid in between if (paid.reason.why, paid.reason.space) == (why, space))


def owing(lately: Lately, debt: Debt) -> Charge:
    space = rent_space(debt)
    paid = _sum(lately, debt.player, debt.creditor, "part-payment", space)
    return Charge(debt.player, debt.creditor, debt.reason, space, paid, debt.amount)


def charges(lately: Lately) -> list[Charge]:
    """The open debts, then the payments, the latest first. What was all handed back is left out."""
    found = [owing(lately, debt) for debt in lately.state.debts]
    for paid in reversed(_payments(lately)):
        payer, payee, space = paid.payer, paid.payee, rent_space(paid)
        handed_back = _sum(lately, payee, payer, "let-off", space)
        net = paid.amount + _sum(lately, payer, payee, "part-payment", space) - handed_back
        if min(payer, payee) >= 0 and net > 0:
            found.append(Charge(payer, payee, paid.reason, space, net))
    return found


def alike(lately: Lately, charge: Charge, earlier: State) -> Charge | None:
    """A charge of another course of the game, whatever it comes to in this one. Seats may differ."""

    def terms(state: State, it: Charge) -> object:
        cause = it.reason.why if it.rent_on is None else it.rent_on
        return party_name(state, it.payer), party_name(state, it.payee), cause

    return next((it for it in charges(lately) if terms(lately.state, it) == terms(earlier, charge)), None)
