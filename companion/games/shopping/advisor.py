"""A trade of items is judged by the best checkout, in which a colour's pairs already show."""

from companion.engine.advisor import Advisor
from companion.games.shopping.advice.checkout import checkout_change
from companion.model.actions import Trade
from companion.model.layout import Layout
from companion.model.state import State
from companion.text.language import _


class ShoppingAdvisor(Advisor):
    moves_by_last_try = False

    def odds_assumptions(self, layout: Layout) -> list[str]:
        told = [_("Nobody stops early on GO or Free Parking.")]
        if layout.find("dash"):
            told.append(_("Deal Dash counts as the end of a move, since where it leads keeps changing."))
        return told

    def weigh(self, state: State, traded: State, trade: Trade, seat: int) -> list[str]:
        return [*super().weigh(state, traded, trade, seat), checkout_change(state, traded, seat)]


ADVISOR = ShoppingAdvisor()
