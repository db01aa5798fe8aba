"""The story of a property game: what each deed gave back for its money, whoever held it."""

from collections import Counter

from companion.model.actions import Roll
from companion.model.effects import Paid
from companion.model.history import History
from companion.present.story import Ranked, Storyteller, Titles, effects_of
from companion.text.language import _
from companion.text.names import money

# A loan is not income, and trades are left out.
_COSTS = ("purchase", "auction", "building", "building-auction", "interest")


class PropertyStory(Storyteller):
    def titles(self) -> Titles:
        return Titles(
            chart=_("Net worth over the game"),
            highlight=_("The largest payment"),
            ranking=_("Best and worst deeds"),
            ranked_by=_("Rent earned, minus what it cost"),
        )

    def ranking(self, history: History) -> list[Ranked]:
        """By profit. Only rent that was paid counts, so not one that bankrupted its visitor."""
        rents: Counter[int] = Counter()
        costs: Counter[int] = Counter()
        for _turn, paid in effects_of(history, Paid):
            if (space := paid.reason.space) is None:
                continue
            why = paid.reason.why
            if why.startswith("rent") or why in ("settlement", "part-payment"):
                rents[space] += paid.amount
            elif why == "let-off":
                rents[space] -= paid.amount
            elif why in _COSTS:
                costs[space] += paid.amount
            elif why == "building-sale":
                costs[space] -= paid.amount
            elif why == "redemption":
                costs[space] += paid.reason.figures[1]
        layout, ranked = history.state.layout, []
        for space in sorted(rents.keys() | costs.keys()):
            rent, cost = rents[space], costs[space]
            detail = _("Earned {rent} and cost {cost}", rent=money(layout, rent), cost=money(layout, cost))
            ranked.append(Ranked(space, rent - cost, detail))
        return sorted(ranked, key=lambda deed: -deed.gain)

    def dice_notes(self, rolls: list[Roll]) -> list[str]:
        return [_("The Speed Die is not counted.")] if any(roll.speed for roll in rolls) else []


STORY = PropertyStory()
