"""Every way in which one colour group, or one unbuilt deed, can raise cash."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from companion.games.property.actions import Mortgage, Raising, Sell, SellAll, SellDown
from companion.games.property.building import UNEVEN_BUILDING, in_bank, sale_price, sold_down
from companion.games.property.deeds import group_has_buildings
from companion.games.property.mortgages import interest
from companion.games.property.rent import MEAN_ROLL, rent_now
from companion.games.property.short_game import height, most_houses
from companion.games.property.state import Deed, Estate, estate
from companion.model.effects import Held, apply
from companion.model.layout import HOTEL


class Run(NamedTuple):
    """Actions done in one go. Hotels are sold first, so the bank lends `peak` houses and ends `net` down."""

    peak: int
    net: int
    actions: tuple[Raising, ...]


class Way(NamedTuple):
    raised: int = 0
    loss: int = 0
    rent_lost: int = 0
    # One for each street that is sold from, and one for each deed that is mortgaged.
    runs: tuple[Run, ...] = ()

    def plus(self, other: "Way") -> "Way":
        raised, loss, rent_lost, runs = other
        return Way(self.raised + raised, self.loss + loss, self.rent_lost + rent_lost, self.runs + runs)


def menus(state: Estate, seat: int, keep: frozenset[int]) -> list[list[Way]]:
    """A plan takes one way from each menu. Built groups come first, those with hotels last among them."""
    held = state.holdings(seat)
    built = {state.layout.groups[space] for space in held if state.buildings(space)}
    groups = sorted(built, key=lambda group: (HOTEL in map(state.buildings, group), group))
    loose = [_mortgage_ways(state, space, keep) for space in held if not group_has_buildings(state, space)]
    return [_group_ways(state, group, keep) for group in groups] + loose


def in_order(runs: Iterable[Run]) -> list[Run]:
    """The order that needs the fewest houses in the bank: runs that return houses, then those that take."""
    return sorted(runs, key=lambda run: (run.net > 0, run.net - run.peak if run.net > 0 else run.peak))


def bank_suffices(runs: Iterable[Run], houses: int) -> bool:
    for peak, net, _actions in in_order(runs):
        if peak and peak > houses:
            return False
        houses -= net
    return True


def _mortgage_ways(state: Estate, space: int, keep: frozenset[int]) -> list[Way]:
    deed, card = state.deeds[space], state.layout.spaces[space]
    if deed is None or deed.mortgaged or space in keep or not card.mortgage_value:
        return [Way()]
    rent = card.rents[0] if deed.buildings else rent_now(state, space, MEAN_ROLL).amount
    return [Way(), Way(card.mortgage_value, interest(state, space), rent, (Run(0, 0, (Mortgage(space),)),))]


def _sale(state: Estate, space: int, left: int) -> Way:
    """Selling a street down to so many buildings."""
    card, count, stands = state.layout.spaces[space], height(state, space), state.buildings(space)
    if left == count:
        return Way()
    sold = count - left
    raised = sold * sale_price(state, space)
    houses = (count - 1, left) if stands == HOTEL else (0, -sold)
    rent_lost = max(0, card.rents[stands] - card.rents[left])
    loss = sold * (card.house_cost or 0) - raised
    return Way(raised, loss, rent_lost, (Run(*houses, (Sell(space),) * sold),))


def _group_ways(state: Estate, group: tuple[int, ...], keep: frozenset[int]) -> list[Way]:
    ways = [Way()]
    if not any(space in keep and state.buildings(space) for space in group):
        ways += _combined([[_clearing(state, group)], *(_mortgage_ways(state, s, keep) for s in group)])
    ways += _one_by_one(state, group, keep)
    # With houses for all of the player's hotels, selling one by one reaches the same.
    if in_bank(state, "house") < most_houses(state) * state.pieces(state.owner(group[0]))[1]:
        ways += _sales_down(state, group, keep)
    return _distinct(ways)


def _one_by_one(state: Estate, group: tuple[int, ...], keep: frozenset[int]) -> Iterable[Way]:
    if UNEVEN_BUILDING in state.options:
        return _sales(state, group, keep, range(HOTEL + 1))
    return _even_sales(state, group, keep)


def _sales_down(state: Estate, group: tuple[int, ...], keep: frozenset[int]) -> Iterator[Way]:
    """The hotels come down in one go, to so many houses."""
    if HOTEL not in map(state.buildings, group):
        return
    standing = sum(state.buildings(space) % HOTEL for space in group)
    # Otherwise it matters which street keeps an odd house, and further sales can choose that.
    streets_are_alike = keep.isdisjoint(group) and len({sale_price(state, space) for space in group}) == 1
    for houses in range(1, sum(min(height(state, space), most_houses(state)) for space in group) + 1):
        left = sold_down(state, group[0], houses)
        if all(left[space] == state.buildings(space) for space in keep & left.keys()):
            [way] = _combined([_sale(state, space, left[space])] for space in group)
            lower = apply(state, (Held(space, Deed(state.owner(space) or 0, n)) for space, n in left.items()))
            for more in [Way()] if streets_are_alike else _one_by_one(estate(lower), group, keep):
                further = (action for run in more.runs for action in run.actions)
                peak = houses - standing
                net = peak + sum(run.net for run in more.runs)
                run = Run(max(0, peak), net, (SellDown(group[0], houses), *further))
                yield way.plus(more)._replace(runs=(run,))


def _clearing(state: Estate, group: tuple[int, ...]) -> Way:
    [everything] = _combined([_sale(state, space, 0)] for space in group)
    houses = sum(state.buildings(space) % HOTEL for space in group)
    return everything._replace(runs=(Run(0, -houses, (SellAll(max(group, key=state.buildings)),)),))


def _sales(state: Estate, group: tuple[int, ...], keep: frozenset[int], levels: range) -> list[Way]:
    """Each street ends at one of these levels, or stays below them."""
    choices = []
    for space in group:
        count = height(state, space)
        ends = sorted({min(count, level) for level in levels}, reverse=True)
        choices.append([_sale(state, space, left) for left in ends if left == count or space not in keep])
    return _combined(choices)


def _even_sales(state: Estate, group: tuple[int, ...], keep: frozenset[int]) -> Iterator[Way]:
    for top in range(max(height(state, space) for space in group), 0, -1):
        for way in _sales(state, group, keep, range(top - 1, top + 1)):
            # The highest street is always next, so the streets' runs become one.
            sales = [
                (height(state, action.space) - done, action)
                for run in way.runs
                for done, action in enumerate(run.actions)
            ]
            actions = tuple(action for _height, action in sorted(sales, key=lambda sale: -sale[0]))
            run = Run(sum(run.peak for run in way.runs), sum(run.net for run in way.runs), actions)
            yield way._replace(runs=(run,))


def _combined(choices: Iterable[list[Way]]) -> list[Way]:
    ways = [Way()]
    for choice in choices:
        ways = _distinct(way.plus(more) for way in ways for more in choice)
    return ways


def _distinct(ways: Iterable[Way]) -> list[Way]:
    """The cheapest of all ways that raise the same and ask the same of the bank."""
    best: dict[object, Way] = {}
    for way in ways:
        returned = sum(run.net for run in way.runs if not run.peak)
        key = (way.raised, returned, *sorted(run[:2] for run in way.runs if run.peak))
        if key not in best or (way.loss, way.rent_lost) < (best[key].loss, best[key].rent_lost):
            best[key] = way
    return list(best.values())
