"""Mortgages, their interest, and deeds that change hands."""

from companion.engine.declarations import Declarations, deed_owner
from companion.engine.draft import Draft
from companion.errors import Refused
from companion.games.property.actions import Mortgage, Redeem
from companion.games.property.debts import charge
from companion.games.property.deeds import must_be_unbuilt, owned
from companion.games.property.state import Deed, InterestPaid, estate
from companion.model.effects import Held
from companion.model.layout import Layout
from companion.model.state import BANK, Reason, State
from companion.text.language import _
from companion.text.names import money, space_name

declare = Declarations()

declare.reason("mortgage", lambda layout, space: _("Mortgaged {space}", space=space))
declare.reason(
    "interest",
    lambda layout, space, loan: _(
        "Interest on {space}: 10% of {loan}, rounded up", space=space, loan=money(layout, loan)
    ),
    figures=1,
)


def interest(state: State, space: int) -> int:
    """10%, rounded up."""
    return -(-state.layout.spaces[space].mortgage_value // 10)


@declare.action(
    Mortgage,
    "mortgage SPACE",
    title=lambda it: _("Mortgaging {space}", space=it.space),
    by=deed_owner,
    aside=True,
)
def mortgage(draft: Draft, action: Mortgage) -> None:
    space, layout = action.space, draft.state.layout
    deed = owned(draft, space)
    if deed.mortgaged:
        raise Refused(_("{space} is already mortgaged.", space=space_name(layout, space)))
    must_be_unbuilt(draft.state, space)
    draft.do(Held(space, Deed(deed.owner, mortgaged=True)))
    draft.pay(BANK, deed.owner, layout.spaces[space].mortgage_value, Reason("mortgage", space))


def redemption(state: State, space: int) -> tuple[int, int]:
    """The loan and the interest that redeeming costs now."""
    due = 0 if space in estate(state).interest_paid else interest(state, space)
    return state.layout.spaces[space].mortgage_value, due


def _redemption_text(layout: Layout, space: str, loan: int, due: int) -> str:
    if not due:
        return _("Unmortgaged {space}; the interest was already paid", space=space)
    lent, owed = money(layout, loan), money(layout, due)
    return _("Unmortgaged {space}: {loan} + {interest} interest", space=space, loan=lent, interest=owed)


declare.reason("redemption", _redemption_text, figures=2)


@declare.action(
    Redeem,
    "redeem SPACE",
    title=lambda it: _("Unmortgaging {space}", space=it.space),
    by=deed_owner,
    aside=True,
)
def redeem(draft: Draft, action: Redeem) -> None:
    space = action.space
    deed = owned(draft, space)
    if not deed.mortgaged:
        raise Refused(_("{space} is not mortgaged.", space=space_name(draft.state.layout, space)))
    draft.must_be_free_to_spend()
    figures = redemption(draft.state, space)
    draft.spend(deed.owner, BANK, sum(figures), Reason("redemption", space, figures))
    put_deed(draft, space, Deed(deed.owner))


def put_deed(draft: Draft, space: int, deed: Deed | None) -> None:
    """Interest paid on a deed is good only for that owner and that mortgage."""
    draft.do(Held(space, deed))
    if space in (paid := estate(draft.state).interest_paid):
        draft.do(InterestPaid(tuple(other for other in paid if other != space)))


def hand_over(draft: Draft, space: int, taker: int) -> None:
    deed = owned(draft, space)
    must_be_unbuilt(draft.state, space)
    put_deed(draft, space, Deed(taker, mortgaged=deed.mortgaged))
    if deed.mortgaged:
        loan = draft.state.layout.spaces[space].mortgage_value
        charge(draft, taker, BANK, interest(draft.state, space), Reason("interest", space, (loan,)))
        draft.do(InterestPaid((*estate(draft.state).interest_paid, space)))
