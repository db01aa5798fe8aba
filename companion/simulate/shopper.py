"""A bot's choices in the shopping game."""

from companion.model.actions import Checkout, Continue, Pass, Single, Stop, Take
from companion.model.state import State
from companion.model.tasks import AskCheckout, AskStop, AskTake

_FULL_CART = 2


def _prices(state: State, seat: int) -> list[int]:
    return [state.layout.spaces[space].price or 0 for space in state.holdings(seat)]


def stop_or_go(state: State, question: AskStop) -> Single:
    cheapest = sorted(_prices(state, question.player))[:_FULL_CART]
    worth_it = len(cheapest) == _FULL_CART and sum(cheapest) <= state.players[question.player].cash
    return Stop() if worth_it else Continue()


def take_or_pass(state: State, question: AskTake) -> Single:
    """Only what can be paid for together with the rest of the cart."""
    cost = state.layout.amounts.take_fee + (state.layout.spaces[question.space].price or 0)
    spare = state.players[question.player].cash - sum(_prices(state, question.player))
    return Take() if cost <= spare else Pass()


def at_till(state: State, question: AskCheckout) -> Single:
    can_buy = min(_prices(state, question.player)) <= state.players[question.player].cash
    return Checkout() if can_buy or question.final else Pass()
