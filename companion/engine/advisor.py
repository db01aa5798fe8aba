"""What advice needs to know of a game."""

from typing import Literal

from companion.model.actions import Trade
from companion.model.finding import GamePart
from companion.model.layout import Layout
from companion.model.state import State
from companion.text.language import _
from companion.text.names import money

# In a short stay a player pays the fine at once; in a long one they try for doubles to the last.
Stay = Literal["short", "long"]
# A space, what it charges, and the chance of that.
Charge = tuple[int, int, float]
# Each way that a roll can go, as its landings, each with the rents that it may bring.
Charges = list[list[list[Charge]]]


class Advisor:
    """`ADVISOR` in a game's `advisor.py`. A subclass states only what differs."""

    # After the last failed try in jail, a player either moves by that throw or rolls afresh.
    moves_by_last_try = True

    def odds_assumptions(self, layout: Layout) -> list[str]:
        return []

    def rents_ahead(self, state: State, seat: int, leaves_jail: bool) -> tuple[Charges, list[str]]:
        """What a player's next roll may be charged, and what was assumed."""
        return [], []

    def weigh(self, state: State, traded: State, trade: Trade, seat: int) -> list[str]:
        """What a trade means for one of its players."""
        before, after = state.players[seat], traded.players[seat]
        told = _("{name} would have {amount}.", name=after.name, amount=money(state.layout, after.cash))
        return [told] if before.cash != after.cash else []


advisor_of = GamePart("advisor", Advisor, Advisor).for_layout
