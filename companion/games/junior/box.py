"""A Junior box: attractions whose price is also their rent."""

from companion.engine.box import GameBox
from companion.model.layout import Amounts
from companion.text.language import _


class JuniorBox(GameBox):
    amounts = Amounts(start_cash=20, salary=2, fine=1, notes=(1,))
    most_players = 4
    card_amounts = (1, 2, 3, 4, 5)
    usual_kind = "attraction"
    icon = "balloon"
    rolls_off = False

    def tagline(self) -> str:
        return _("One die, for children")

    def who_starts(self) -> str:
        return _("The youngest starts")


BOX = JuniorBox()
