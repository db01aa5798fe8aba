"""Loans between players. Nothing forces repayment, but they count in a player's worth."""

from companion.engine.comparing import seat_in
from companion.engine.declarations import Declarations, Instead, Lately
from companion.engine.draft import Draft
from companion.engine.payments import check_sum, check_two_players
from companion.engine.tallies import Owing
from companion.errors import Refused
from companion.games.property.actions import Loan, Repay
from companion.games.property.promises import must_allow_deals
from companion.games.property.state import Borrowed, Lent, estate
from companion.model.state import Reason, State
from companion.text.language import _
from companion.text.names import money

declare = Declarations()

declare.reason(
    "loan",
    lambda layout, space, repay: _("A loan; {amount} to pay back", amount=money(layout, repay)),
    figures=1,
)
declare.reason(
    "repayment",
    lambda layout, space, left: (
        _("Towards a loan; {amount} still owed", amount=money(layout, left))
        if left
        else _("A loan, paid off")
    ),
    figures=1,
)


def owed(state: State, lender: int, borrower: int) -> int:
    loans = estate(state).loans
    return sum(loan.amount for loan in loans if (loan.lender, loan.borrower) == (lender, borrower))


def balance(state: State, seat: int) -> int:
    """What a player is owed on loans, less what they owe."""
    loans = estate(state).loans
    return sum(loan.amount * ((loan.lender == seat) - (loan.borrower == seat)) for loan in loans)


def add_to_loan(draft: Draft, lender: int, borrower: int, change: int) -> None:
    amounts = {(loan.lender, loan.borrower): loan.amount for loan in estate(draft.state).loans}
    amounts[lender, borrower] = amounts.get((lender, borrower), 0) + change
    draft.do(Borrowed(tuple(Lent(*sides, left) for sides, left in amounts.items() if left)))


def _terms(state: State, lender: int, borrower: int, amount: int) -> dict[str, str]:
    """For a sentence in which {name} owes {other} an {amount}."""
    name, other = state.players[borrower].name, state.players[lender].name
    return {"name": name, "other": other, "amount": money(state.layout, amount)}


def inherited(state: State, lender: int, heir: int) -> list[Lent]:
    """The loans that pass from a bankrupt lender to the creditor. Any other of theirs ends."""
    loans = estate(state).loans if heir >= 0 else ()
    return [loan for loan in loans if loan.lender == lender and loan.borrower != heir]


def fates(state: State, seat: int, heir: int) -> list[str]:
    """What becomes of each loan of a player who goes out, and whose estate goes to `heir`."""

    def fate(loan: Lent) -> str:
        terms = _terms(state, loan.lender, loan.borrower, loan.amount)
        if loan not in inherited(state, seat, heir):
            return _("{name} no longer owes {other} {amount}.", **terms)
        taker = state.players[heir].name
        return _("{name} now owes {amount} to {heir} instead of {other}.", heir=taker, **terms)

    return [fate(loan) for loan in estate(state).loans if seat in (loan.lender, loan.borrower)]


def _due(loan: Loan) -> int:
    return loan.amount if loan.repay is None else loan.repay


def loan_text(state: State, loan: Loan) -> str:
    return _(
        "{name} lends {other} {amount}, and will get {repay} back",
        name=state.players[loan.lender].name,
        other=state.players[loan.borrower].name,
        amount=money(state.layout, loan.amount),
        repay=money(state.layout, _due(loan)),
    )


@declare.action(
    Loan,
    "loan PLAYER PLAYER NUMBER repay:NUMBER",
    title=lambda it: _("The loan of {amount}", amount=it.money(it.subject.amount)),
    by=lambda state, seat, action: seat in (action.lender, action.borrower),
    aside=True,
    agree=lambda state, action: [action.lender, action.borrower],
    terms=lambda it: [loan_text(it.state, it.subject)],
    givers=lambda state, action: [action.lender],
)
def lend(draft: Draft, action: Loan) -> None:
    lender, borrower, due = action.lender, action.borrower, _due(action)
    must_allow_deals(draft.state)
    check_two_players(draft, lender, borrower)
    check_sum(action.amount)
    check_sum(due)
    draft.must_not_be_bidding()
    draft.spend(lender, borrower, action.amount, Reason("loan", figures=(due,)))
    add_to_loan(draft, lender, borrower, due)


@declare.action(
    Repay,
    "repay PLAYER PLAYER NUMBER",
    title=lambda it: _("Paying back {amount}", amount=it.money(it.subject.amount)),
    by=lambda state, seat, action: seat == action.borrower,
    aside=True,
    givers=lambda state, action: [action.borrower],
)
def repay(draft: Draft, action: Repay) -> None:
    state, lender, borrower = draft.state, action.lender, action.borrower
    check_two_players(draft, lender, borrower)
    check_sum(action.amount)
    draft.must_not_be_bidding()
    due = owed(state, lender, borrower)
    if action.amount > due:
        raise Refused(
            _("{name} owes {other} only {amount} on loans.", **_terms(state, lender, borrower, due))
        )
    draft.spend(borrower, lender, action.amount, Reason("repayment", figures=(due - action.amount,)))
    add_to_loan(draft, lender, borrower, -action.amount)


def owed_text(state: State, loan: Lent) -> str:
    terms = _terms(state, loan.lender, loan.borrower, loan.amount)
    return _("{name} owes {other} {amount} on a loan", **terms)


declare.owed("loans", Owing(lambda state: estate(state).loans, owed_text))


def _loan_repaid(lately: Lately, action: Repay) -> str:
    due = owed(lately.state, action.lender, action.borrower)
    return owed_text(lately.state, Lent(action.lender, action.borrower, due)) if due else ""


def _repaying_instead(then: Lately, now: Lately, action: Repay) -> Instead:
    """Cash changed hands, and only the table knows how much, so this is always asked."""
    borrower, lender = (seat_in(now.state, then.state, seat) for seat in (action.borrower, action.lender))
    if borrower is None or lender is None or not (due := owed(now.state, lender, borrower)):
        return Instead(None)
    is_all = action.amount >= min(due, owed(then.state, action.lender, action.borrower))
    return Instead(Repay(borrower, lender, due) if is_all else None)


declare.answers(Repay, _loan_repaid, _repaying_instead)
