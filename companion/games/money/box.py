"""Any box at all: only its starting cash and its salary matter."""

from companion.engine.box import GameBox
from companion.text.language import _


class MoneyBox(GameBox):
    icon = "coins"
    rolls_off = False

    def tagline(self) -> str:
        return _("For any game with paper money")

    def who_starts(self) -> str:
        return _("No board and no turns")


BOX = MoneyBox()
