"""A payment to one's lender goes towards the loan."""

from companion.games.property.actions import Repay
from companion.games.property.loans import owed
from companion.model.state import State
from companion.present.screens import Repayment
from companion.text.language import _
from companion.text.names import money


def repayment(state: State, payer: int, payee: int, amount: int) -> Repayment | None:
    if not (due := owed(state, payee, payer)):
        return None
    return Repayment(
        _("{amount} is owed on a loan", amount=money(state.layout, due)),
        _("Repay {name} {amount}", name=state.players[payee].name, amount=money(state.layout, amount)),
        Repay(payer, payee, amount),
    )
