"""Each side of a trade, before anyone agrees to it."""

from companion.engine import perform
from companion.engine.advisor import advisor_of
from companion.errors import Refused
from companion.model.actions import Trade
from companion.model.state import State


def weigh_trade(state: State, trade: Trade) -> list[list[str]]:
    """What it means for each player, in the trade's order. Nothing, if the rules refuse it."""
    try:
        traded = perform(state, trade).state
    except Refused:
        return []
    return [advisor_of(state.layout).weigh(state, traded, trade, seat) for seat in trade.players]
