"""What the screens show of Just the money."""

from typing import ClassVar

from companion.games.money import prompts
from companion.model.tasks import Banking
from companion.present.prompt import Choice, View
from companion.present.screens import Screens
from companion.text.language import _


class MoneyScreens(Screens):
    questions: ClassVar = {Banking: prompts.BANKING}
    gives_advice = False
    lacks = frozenset({"ways", "devices", "turn-board", "position", "jailed"})

    def winning_rule(self) -> str:
        return _("The last player left wins. If the game is ended sooner, the most cash wins.")

    def ending_rule(self) -> str:
        return _("Whoever has the most cash wins.")

    def holdings_words(self) -> tuple[str, str]:
        return "", ""

    def holdings_count(self, count: int) -> str:
        return ""

    def menu(self, view: View) -> list[Choice]:
        return [Choice("bankrupt", _("Someone is bankrupt"), opens=prompts.who_is_out, icon="sign-out")]


SCREENS = MoneyScreens()
