"""The story of a Junior game: the rent that each attraction brought in."""

from collections import Counter

from companion.model.effects import Paid
from companion.model.history import History
from companion.present.story import Ranked, Storyteller, Titles, effects_of
from companion.text.language import _, ngettext


class JuniorStory(Storyteller):
    def titles(self) -> Titles:
        return super().titles()._replace(ranking=_("Favourite places"), ranked_by=_("Rent collected"))

    def ranking(self, history: History) -> list[Ranked]:
        rents: Counter[int] = Counter()
        visits: Counter[int] = Counter()
        for _turn, paid in effects_of(history, Paid):
            if paid.reason.why.startswith("rent") and paid.reason.space is not None:
                rents[paid.reason.space] += paid.amount
                visits[paid.reason.space] += 1
        return [
            Ranked(space, rent, ngettext("{n} paying visitor", "{n} paying visitors", visits[space]))
            for space, rent in rents.most_common()
        ]


STORY = JuniorStory()
