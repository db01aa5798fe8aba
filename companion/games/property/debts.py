"""A payment that cash cannot cover waits, whole, until it can."""

from companion.engine.declarations import Declarations
from companion.engine.draft import Draft
from companion.engine.lookup import reason_text
from companion.engine.tallies import Owing
from companion.games.property.state import estate
from companion.model.effects import Owed
from companion.model.state import Debt, Reason, State
from companion.text.events import Event, debt_text
from companion.text.language import _

declare = Declarations()

declare.question(
    Debt,
    lambda it: _(
        "{name} must first pay a debt of {amount}.", name=it.name, amount=it.money(it.subject.amount)
    ),
)


def first_debt(state: State, seat: int) -> Debt | None:
    return next((debt for debt in state.debts if debt.player == seat), None)


def charge(draft: Draft, payer: int, payee: int, amount: int, reason: Reason) -> None:
    state = draft.state
    if amount > state.players[payer].cash or (amount and state.debts and first_debt(state, payer)):
        draft.do(Owed((*state.debts, Debt(payer, payee, amount, reason))))
    else:
        draft.pay(payer, payee, amount, reason)


@declare.event(Owed)
def _new_debt(effect: Owed, state: State) -> Event | None:
    if len(effect.debts) <= len(state.debts):
        return None
    debt = effect.debts[-1]
    why = reason_text(state.layout, debt.reason)
    return Event(debt.player, debt_text(state, debt), why, others=(debt.creditor,))


def settle_debts(draft: Draft) -> bool:
    """Pay each debt that cash now covers, a player's oldest first."""
    while (place := _payable(draft.state)) is not None:
        debts = draft.state.debts
        debt = debts[place]
        draft.do(Owed(debts[:place] + debts[place + 1 :]))
        draft.pay(debt.player, debt.creditor, debt.amount, debt.reason)
    return not draft.state.debts


def _payable(state: State) -> int | None:
    short: set[int] = set()
    for place, debt in enumerate(state.debts):
        if debt.player not in short and debt.amount <= state.players[debt.player].cash:
            return place
        short.add(debt.player)
    return None


declare.owed("claims", Owing(lambda state: estate(state).claims, debt_text))
