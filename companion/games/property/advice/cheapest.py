"""One way from each menu, raising enough at the least loss.

With houses to spare this is a knapsack, solved exactly from the last menu back. A shortage ties the groups
together, so the knapsack's answers then serve as the bounds of a search.
"""

from bisect import bisect_left
from itertools import accumulate
from operator import itemgetter

from companion.games.property.advice.ways import Run, Way, bank_suffices

# What can be raised, rising, and the least that so much costs.
Frontier = tuple[list[int], list[int]]


def cheapest(menus: list[list[Way]], needed: int, houses: int) -> Way | None:
    """`houses` are those in the bank. None if no choice raises enough."""
    search = _PlanSearch(menus, needed, houses)
    search.extend(0, Way())
    return search.best


class _PlanSearch:
    def __init__(self, menus: list[list[Way]], needed: int, houses: int) -> None:
        self.menus, self.needed, self.houses = menus, needed, houses
        self.best: Way | None = None
        # Loss and rent as one number, in which rent only ever breaks a tie.
        self.scale = 1 + sum(max(way.rent_lost for way in menu) for menu in menus)
        self.frontiers = self._frontiers()
        returns = [min(sum(run.net for run in way.runs) for way in menu) for menu in reversed(menus)]
        self.may_return = [-net for net in accumulate(returns, initial=0)][::-1]
        self.seen: dict[object, int] = {}

    def _cost(self, way: Way) -> int:
        return way.loss * self.scale + way.rent_lost

    def _frontiers(self) -> list[Frontier]:
        """For each place, what the menus from there on can raise if houses never run out."""
        earlier = list(accumulate((max(way.raised for way in menu) for menu in self.menus), initial=0))
        frontiers: list[Frontier] = [([0], [0])]
        for place in reversed(range(len(self.menus))):
            amounts, costs = frontiers[-1]
            least: dict[int, int] = {}
            dearest_first = sorted(self.menus[place], key=self._cost)[::-1]
            own = _frontier({way.raised: self._cost(way) for way in dearest_first})
            for raised, cost in zip(*own, strict=True):
                # Less could never be made up by the earlier menus, and more is of no use.
                low = bisect_left(amounts, self.needed - earlier[place] - raised)
                high = bisect_left(amounts, self.needed - raised) + 1
                for amount, total in zip(amounts[low:high], costs[low:high], strict=True):
                    amount, total = amount + raised, total + cost
                    if least.setdefault(amount, total) > total:
                        least[amount] = total
            frontiers.append(_frontier(least))
        return frontiers[::-1]

    def extend(self, place: int, chosen: Way) -> None:
        if place == len(self.menus):
            if chosen.raised >= self.needed:
                self.best = chosen
            return
        amounts, costs = self.frontiers[place + 1]
        missing, spent = self.needed - chosen.raised, self._cost(chosen)
        bounded = [
            (spent + self._cost(way) + costs[enough], way)
            for way in self.menus[place]
            if (enough := bisect_left(amounts, missing - way.raised)) < len(amounts)
        ]
        for bound, way in sorted(bounded, key=itemgetter(0)):
            if self.best is not None and bound // self.scale >= self.best.loss:
                return
            longer = chosen.plus(way)
            if self._is_open(place + 1, longer):
                self.extend(place + 1, longer)

    def _is_open(self, place: int, chosen: Way) -> bool:
        """Whether the bank could have the houses for this, and nothing as good has been tried."""
        lent: list[Run] = [run for run in chosen.runs if run.peak]
        houses = self.houses - sum(run.net for run in chosen.runs if not run.peak)
        if lent and not bank_suffices(lent, houses + self.may_return[place]):
            return False
        key = (place, chosen.raised, houses, *sorted(run[:2] for run in lent))
        if self.seen.get(key, chosen.loss + 1) <= chosen.loss:
            return False
        self.seen[key] = chosen.loss
        return True


def _frontier(least: dict[int, int]) -> Frontier:
    amounts: list[int] = []
    costs: list[int] = []
    for amount in sorted(least, reverse=True):
        if not costs or least[amount] < costs[-1]:
            amounts.append(amount)
            costs.append(least[amount])
    return amounts[::-1], costs[::-1]
