"""Haggling over what is owed: a debt settled for less or paid in part, and rent handed back."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from companion.engine.declarations import About, Declarations, Instead, Lately
from companion.engine.draft import Draft
from companion.engine.payments import check_amount, check_note, check_sum, check_two_players
from companion.errors import Refused
from companion.games.property.actions import LetOff
from companion.games.property.charges import Charge, alike, charges, owing, rent_space
from companion.games.property.debts import first_debt
from companion.model.actions import Pay, PayPart, Settle, Single
from companion.model.effects import Owed
from companion.model.state import Debt, Reason, State
from companion.text.events import Event, paid_with_deeds
from companion.text.language import _
from companion.text.names import money, party_name

declare = Declarations()

declare.reason(
    "settlement",
    lambda layout, space, owed: _("Agreed instead of the {amount} owed", amount=money(layout, owed)),
    figures=1,
)
declare.reason(
    "part-payment",
    lambda layout, space, left: _("Towards a debt; {amount} still owed", amount=money(layout, left)),
    figures=1,
)
declare.reason("let-off", lambda layout, space: _("Let off the rent on {space}", space=space))


def _sides(state: State) -> list[int]:
    return [seat for debt in state.debts[:1] for seat in (debt.creditor, debt.player) if seat >= 0]


def _settled(it: About[Settle]) -> str:
    if not it.state.debts:
        return _("A deal on a debt")
    debt = it.state.debts[0]
    names = {"name": party_name(it.state, debt.creditor), "other": party_name(it.state, debt.player)}
    owed, amount = it.money(debt.amount), it.money(it.subject.amount)
    if not it.subject.amount:
        return _("{name} lets {other} off the {owed} owed", owed=owed, **names)
    return _("{other} pays {name} {amount} instead of {owed}", amount=amount, owed=owed, **names)


@declare.action(
    Settle,
    "settle NUMBER",
    title=_settled,
    event=lambda it, step: (
        paid_with_deeds(it.state, step.action) or Event(next(iter(_sides(it.state)), None), _settled(it))
    ),
    by=lambda state, seat, action: seat in _sides(state),
    answer=True,
    agree=lambda state, action: _sides(state)[: 2 if action.amount else 1],
    givers=lambda state, action: _sides(state)[:1],
)
def settle(draft: Draft, action: Settle) -> None:
    if not draft.state.debts:
        raise Refused(_("Nobody owes anything."))
    debt, *others = draft.state.debts
    if debt.creditor < 0:
        raise Refused(_("The bank must be paid in full."))
    check_amount(action.amount)
    draft.do(Owed(tuple(others)))
    reason = Reason("settlement", rent_space(debt), (debt.amount,))
    draft.spend(debt.player, debt.creditor, action.amount, reason)


def _debt_paid_by(state: State, action: PayPart) -> Debt | None:
    return next((d for d in state.debts if (d.player, d.creditor) == (action.payer, action.payee)), None)


@declare.action(
    PayPart,
    "pay-part PLAYER PARTY NUMBER for:NOTE",
    title=lambda it: _("The payment of {amount}", amount=it.money(it.subject.amount)),
    by=lambda state, seat, action: action.payer == seat,
    aside=True,
)
def pay_part(draft: Draft, action: PayPart) -> None:
    debts, debt = list(draft.state.debts), _debt_paid_by(draft.state, action)
    if debt is None:
        raise Refused(_("Nobody owes anything."))
    check_sum(action.amount)
    check_note(action.note)
    draft.must_afford(debt.player, action.amount)
    if debt != first_debt(draft.state, debt.player):
        raise Refused(_("Pay the older debt first."))
    # The oldest debt is open only while it is more than the cash in hand, so some of it is left.
    left = debt.amount - action.amount
    debts[debts.index(debt)] = replace(debt, amount=left)
    draft.do(Owed(tuple(debts)))
    reason = Reason("part-payment", rent_space(debt), (left,), action.note)
    draft.pay(debt.player, debt.creditor, action.amount, reason)


def _let_off(it: About[LetOff]) -> str:
    owner, guest = it.state.players[it.subject.owner].name, it.state.players[it.subject.guest].name
    return _("{name} lets {other} off {amount}", name=owner, other=guest, amount=it.money(it.subject.amount))


@declare.action(
    LetOff,
    "let-off PLAYER PLAYER NUMBER SPACE",
    title=_let_off,
    by=lambda state, seat, action: seat in (action.owner, action.guest),
    aside=True,
    agree=lambda state, action: [action.owner],
    givers=lambda state, action: [action.owner],
)
def let_off(draft: Draft, action: LetOff) -> None:
    check_two_players(draft, action.owner, action.guest)
    check_sum(action.amount)
    draft.must_be_on_board(action.space)
    draft.must_not_be_bidding()
    draft.spend(action.owner, action.guest, action.amount, Reason("let-off", action.space))


# When the past is amended


def _handed_back(lately: Lately, action: LetOff) -> Charge | None:
    terms = (action.guest, action.owner, action.space)
    return next((c for c in charges(lately) if c.paid and (c.payer, c.payee, c.rent_on) == terms), None)


def _settled_charge(lately: Lately, action: Settle) -> Charge | None:
    return next((owing(lately, debt) for debt in lately.state.debts), None)


def _part_paid(lately: Lately, action: PayPart) -> Charge | None:
    debt = _debt_paid_by(lately.state, action)
    return owing(lately, debt) if debt else None


def _costing(now: Lately, charge: Charge, cost: int) -> Single | None:
    """What leaves its payer this much out of pocket in all."""
    if charge.owed:
        is_open = charge == _settled_charge(now, Settle(0))
        return Settle(cost - charge.paid) if is_open and cost >= charge.paid else None
    if (back := charge.paid - cost) <= 0:
        return None
    if charge.rent_on is None:
        return Pay(charge.payee, charge.payer, back)
    return LetOff(charge.payee, charge.payer, back, charge.rent_on)


def _forgiving(then: Lately, now: Lately, was: Charge | None, given_up: int) -> Instead:
    """Whoever was let off everything is still let off. Any other bargain was struck over the old amount."""
    assert was
    cost = was.paid + was.owed - given_up
    if same := alike(now, was, then.state):
        action = _costing(now, same, cost)
        return Instead(action, is_sure=action is not None and not cost)
    rents = [charge for charge in charges(now) if charge.rent_on is not None]
    return Instead(_costing(now, rents[0], cost)) if rents else Instead(None, is_sure=not cost)


def _settling_instead(then: Lately, now: Lately, action: Settle) -> Instead:
    return _forgiving(then, now, _settled_charge(then, action), then.state.debts[0].amount - action.amount)


def _told(find: Callable[[Lately, Any], Charge | None]) -> Callable[[Lately, Any], str]:
    return lambda lately, action: charge.text(lately.state) if (charge := find(lately, action)) else ""


declare.answers(
    LetOff,
    _told(_handed_back),
    lambda then, now, action: _forgiving(then, now, _handed_back(then, action), action.amount),
)
declare.answers(Settle, _told(_settled_charge), _settling_instead)
declare.answers(PayPart, _told(_part_paid), lambda then, now, action: Instead(None))
