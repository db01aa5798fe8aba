"""The story of Just the money: everyone's cash, and the largest payment."""

from companion.model.history import History
from companion.present.story import Ranked, Storyteller, Titles
from companion.text.language import _


class MoneyStory(Storyteller):
    def titles(self) -> Titles:
        return Titles(_("Cash over the game"), _("The largest payment"), ranking="", ranked_by="")

    def ranking(self, history: History) -> list[Ranked]:
        return []


STORY = MoneyStory()
