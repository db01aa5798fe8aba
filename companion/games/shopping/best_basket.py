"""The exact best checkout: most savings, then least cash, fewest tokens and smallest multipliers.

Colours score independently and share only cash and tokens. So each colour gets a menu: for each use of
tokens, the baskets that no cheaper one matches. Menus are merged within two halves of the cart, and the
halves are joined in one sweep, which spares building the largest menus.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import add, itemgetter, le, mul

from companion.games.shopping.actions import Basket
from companion.games.shopping.state import shop
from companion.model.state import State

Item = tuple[int, int, int]  # space, price, savings
Choice = tuple[int, int, Basket]  # cost, savings, basket
Used = tuple[int, ...]  # how many tokens of each multiplier
Menu = dict[Used, list[Choice]]

_NOTHING: Choice = (0, 0, ())


def best_basket(state: State, seat: int) -> Basket:
    layout, player = state.layout, shop(state).players[seat]
    colours: dict[tuple[int, ...], list[Item]] = defaultdict(list)
    for space in state.holdings(seat):
        item = layout.spaces[space]
        if item.price is not None and item.savings is not None:
            colours[layout.groups[space]].append((space, item.price, item.savings))
    return _solve(tuple(map(tuple, colours.values())), player.circles, player.cash)


# A screen asks for the same basket several times over.
@lru_cache(maxsize=8)
def _solve(colours: tuple[tuple[Item, ...], ...], tokens: tuple[int, ...], cash: int) -> Basket:
    whole_cart = sum(price for items in colours for _space, price, _savings in items)
    return _BasketSearch(tokens, cash, affords_all=whole_cart <= cash).best(colours)


class _BasketSearch:
    def __init__(self, tokens: tuple[int, ...], cash: int, affords_all: bool) -> None:
        held = Counter(tokens)
        self.multipliers = tuple(sorted(held))
        self.held: Used = tuple(held[times] for times in self.multipliers)
        self.none: Used = (0,) * len(held)
        self.cash = cash
        # With cash for everything, being cheaper never makes up for saving less.
        self.kept = slice(-1 if affords_all else 0, None)

    def best(self, colours: tuple[tuple[Item, ...], ...]) -> Basket:
        menus = [self._colour_menu(items) for items in colours]
        empty: Menu = {self.none: [_NOTHING]}
        left, right = (reduce(self._merge, menus[half::2], empty) for half in (0, 1))
        ranked = (
            ((-savings, cost, sum(used), sum(map(mul, used, self.multipliers))), basket)
            for used, first, second in self._pairings(left, right)
            if self._spends_largest_first(used)
            for cost, savings, basket in [self._sweep(first, second)]
        )
        return tuple(sorted(min(ranked)[1]))

    def _spends_largest_first(self, used: Used) -> bool:
        """A token that is worth spending is worth swapping for a larger one that is still held."""
        smallest = next((place for place, count in enumerate(used) if count), len(used))
        return used[smallest + 1 :] == self.held[smallest + 1 :]

    def _colour_menu(self, items: tuple[Item, ...]) -> Menu:
        # By how many of the colour's one pair are chosen so far; half a pair is no basket.
        by_pair: list[Menu] = [{self.none: [_NOTHING]}, {}, {}]
        for space, price, savings in items:
            alone: Menu = {self.none: [_NOTHING, (price, savings, ((space, 0),))]}
            for times in self.multipliers:
                used = tuple(int(other == times) for other in self.multipliers)
                alone[used] = [(price, times * savings, ((space, times),))]
            paired: Menu = {self.none: [(price, 2 * savings, ((space, 0),))]}
            joined = [{}, self._merge(by_pair[0], paired), self._merge(by_pair[1], paired)]
            by_pair = [
                _either(self._merge(menu, alone), more) for menu, more in zip(by_pair, joined, strict=True)
            ]
        return _either(by_pair[0], by_pair[2])

    def _pairings(self, left: Menu, right: Menu) -> Iterator[tuple[Used, list[Choice], list[Choice]]]:
        for left_used, first in left.items():
            for right_used, second in right.items():
                used = tuple(map(add, left_used, right_used))
                if all(map(le, used, self.held)):
                    yield used, first, second

    def _merge(self, left: Menu, right: Menu) -> Menu:
        # For each use of tokens, the cheapest way to each amount of savings.
        merged: dict[Used, dict[int, Choice]] = defaultdict(dict)
        for used, first, second in self._pairings(left, right):
            cheapest = merged[used]
            for more_cost, more_savings, more in second:
                room = self.cash - more_cost
                for cost, savings, basket in first:
                    if cost > room:
                        break
                    total = savings + more_savings
                    if total not in cheapest or cost + more_cost < cheapest[total][0]:
                        cheapest[total] = (cost + more_cost, total, basket + more)
        return {
            used: _worthwhile(cheapest.values())[self.kept] for used, cheapest in merged.items() if cheapest
        }

    def _sweep(self, first: list[Choice], second: list[Choice]) -> Choice:
        """The best affordable join of two lists that rise in cost; it saves -1 if there is none."""
        best: Choice = (0, -1, ())
        place = len(second) - 1
        for cost, savings, basket in first:
            while place >= 0 and cost + second[place][0] > self.cash:
                place -= 1
            if place < 0:
                break
            more_cost, more_savings, more = second[place]
            if (savings + more_savings, best[0]) > (best[1], cost + more_cost):
                best = (cost + more_cost, savings + more_savings, basket + more)
        return best


def _either(one: Menu, other: Menu) -> Menu:
    return {used: _worthwhile(one.get(used, []) + other.get(used, [])) for used in one | other}


def _worthwhile(choices: Iterable[Choice]) -> list[Choice]:
    """Only the choices that save more than every cheaper one, by rising cost."""
    kept: list[Choice] = []
    most = -1
    for choice in sorted(choices, key=itemgetter(0)):
        if choice[1] > most:
            if kept and kept[-1][0] == choice[0]:
                kept.pop()
            kept.append(choice)
            most = choice[1]
    return kept
