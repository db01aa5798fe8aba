"""Building and selling, evenly, with the pieces that the bank has."""

from typing import Any

from companion.engine.declarations import About, Declarations, deed_owner
from companion.engine.draft import Draft, refuse_if
from companion.errors import Refused
from companion.games.property.actions import Build, Mortgage, Piece, Raising, Sell, SellAll, SellDown
from companion.games.property.deeds import group_has_buildings, owned
from companion.games.property.rent import group_has_mortgage, has_whole_group
from companion.games.property.short_game import at_height, height, most_houses
from companion.games.property.state import Deed, estate
from companion.model.actions import parts
from companion.model.effects import Held
from companion.model.history import Step
from companion.model.layout import HOTEL
from companion.model.state import BANK, Reason, State
from companion.text.language import _, ngettext
from companion.text.names import buildings_name, money, noun, space_name

declare = Declarations()

UNEVEN_BUILDING = declare.house_rule(
    "uneven-building",
    lambda layout: (_("Uneven building"), _("Build and sell on a set in any order.")),
    place=7,
)
UNLIMITED_BUILDINGS = declare.house_rule(
    "unlimited-buildings",
    lambda layout: (_("Unlimited buildings"), _("The bank never runs out of buildings.")),
    place=8,
)
declare.reason(
    "building",
    lambda layout, space, count: _(
        "Built on {space}, which now has {buildings}", space=space, buildings=buildings_name(layout, count)
    ),
    figures=1,
)
declare.reason(
    "building-sale",
    lambda layout, space, count, price: _(
        "Sold buildings on {space}: {count} × {price}", space=space, count=count, price=money(layout, price)
    ),
    figures=2,
)

_PLENTY = 1_000_000


def in_bank(state: State, piece: Piece) -> int:
    if UNLIMITED_BUILDINGS in state.options:
        return _PLENTY
    houses, hotels = estate(state).pieces()
    amounts = state.layout.amounts
    return amounts.houses - houses if piece == "house" else amounts.hotels - hotels


def next_piece(state: State, space: int) -> Piece:
    return "hotel" if estate(state).buildings(space) == most_houses(state) else "house"


def next_count(state: State, space: int) -> int:
    """What stands on a street after its next building."""
    return at_height(state, estate(state).buildings(space) + 1)


def site_fault(state: State, space: int) -> str | None:
    """Why no building could ever stand here as things are."""
    layout = state.layout
    if layout.spaces[space].house_cost is None:
        return _("Nothing can be built on {space}.", space=space_name(layout, space))
    if not has_whole_group(state, space, state.owner(space)) or state.deeds[space] is None:
        return _("You need the full colour set to build.")
    if group_has_mortgage(state, space):
        return _("Unmortgage the whole set before you build.")
    return None


def building_fault(state: State, space: int) -> str | None:
    """Why the next building may not go here, cash aside."""
    if fault := site_fault(state, space):
        return fault
    layout, buildings = state.layout, estate(state).buildings
    count, group = buildings(space), layout.groups[space]
    if count == HOTEL:
        return _("{space} is fully built.", space=space_name(layout, space))
    if count and min(map(buildings, group)) < count and UNEVEN_BUILDING not in state.options:
        lowest = min(group, key=buildings)
        return _("Build evenly: {space} comes first.", space=space_name(layout, lowest))
    piece = next_piece(state, space)
    if in_bank(state, piece) < 1:
        return _("The bank has no {pieces} left.", pieces=noun(layout, piece).many)
    return None


def sites(state: State, seat: int, piece: Piece) -> list[int]:
    """Where a player's next house or hotel may go."""
    return [
        space
        for space in state.holdings(seat)
        if next_piece(state, space) == piece and not building_fault(state, space)
    ]


@declare.action(
    Build, "build SPACE", title=lambda it: _("Building on {space}", space=it.space), by=deed_owner, aside=True
)
def build(draft: Draft, action: Build) -> None:
    space = action.space
    deed = owned(draft, space)
    draft.must_be_free_to_spend()
    refuse_if(building_fault(draft.state, space))
    cost = draft.state.layout.spaces[space].house_cost or 0
    count = next_count(draft.state, space)
    draft.spend(deed.owner, BANK, cost, Reason("building", space, (count,)))
    draft.do(Held(space, Deed(deed.owner, count)))


@declare.step_title(Build)
def _building_several(step: Step) -> str | None:
    orders = parts(step.action)
    if len(orders) < 2 or not all(isinstance(order, Build) for order in orders):
        return None
    return ngettext("{n} new building", "{n} new buildings", len(orders))


def sale_price(state: State, space: int) -> int:
    """What the bank pays for one building."""
    return (state.layout.spaces[space].house_cost or 0) // 2


def _selling(it: About[Any]) -> str:
    return _("Selling on {space}", space=it.space)


@declare.action(Sell, "sell SPACE", title=_selling, by=deed_owner, aside=True)
def sell(draft: Draft, action: Sell) -> None:
    space, state = action.space, estate(draft.state)
    deed, layout = owned(draft, space), state.layout
    if not deed.buildings:
        raise Refused(_("{space} has no buildings.", space=space_name(layout, space)))
    highest = max(layout.groups[space], key=state.buildings)
    if state.buildings(highest) > deed.buildings and UNEVEN_BUILDING not in state.options:
        raise Refused(_("Sell evenly: {space} comes first.", space=space_name(layout, highest)))
    if deed.buildings == HOTEL and in_bank(state, "house") < most_houses(state):
        houses = noun(layout, "house", most_houses(state)).counted
        raise Refused(
            _(
                "The bank does not have {houses} to swap it for. Sell all the buildings on this set.",
                houses=houses,
            )
        )
    take_down(draft, space, height(state, space) - 1)


@declare.action(SellAll, "sell-all SPACE", title=_selling, by=deed_owner, aside=True)
def sell_all(draft: Draft, action: SellAll) -> None:
    owned(draft, action.space)
    if not group_has_buildings(draft.state, action.space):
        raise Refused(_("{space} has no buildings.", space=space_name(draft.state.layout, action.space)))
    for space in draft.state.layout.groups[action.space]:
        take_down(draft, space)


def sold_down(state: State, space: int, houses: int) -> dict[int, int]:
    """What each street of a group keeps of so many houses: evenly, the dearest first, none more than now."""
    group = state.layout.groups[space]
    places = [(n, -s) for s in group for n in range(min(height(state, s), most_houses(state)))]
    kept = [-street for _floor, street in sorted(places)[:houses]]
    return {street: kept.count(street) for street in group}


def houses_for(state: State, space: int) -> int:
    """The most houses that a group can be sold down to: its own, and the bank's in place of its hotels."""
    counts = [estate(state).buildings(street) for street in state.layout.groups[space]]
    lent = min(max(0, in_bank(state, "house")), counts.count(HOTEL) * most_houses(state))
    return sum(count for count in counts if count != HOTEL) + lent


@declare.action(SellDown, "sell-down SPACE NUMBER", title=_selling, by=deed_owner, aside=True)
def sell_down(draft: Draft, action: SellDown) -> None:
    """In a shortage, hotels come down in one go, and need only the houses that are left standing."""
    state, space = draft.state, action.space
    owned(draft, space)
    if HOTEL not in map(estate(state).buildings, state.layout.groups[space]):
        raise Refused(_("This set has no {pieces}.", pieces=noun(state.layout, "hotel").many))
    most = houses_for(state, space)
    if not 0 <= action.houses <= most:
        houses = noun(state.layout, "house", most).counted
        raise Refused(_("This set can keep {houses} at most.", houses=houses))
    for street, left in sold_down(state, space, action.houses).items():
        take_down(draft, street, left)


@declare.step_title(Sell)
@declare.step_title(SellDown)
@declare.step_title(SellAll)
@declare.step_title(Mortgage)
def _raising_cash(step: Step) -> str | None:
    actions = parts(step.action)
    is_raising = len(actions) > 1 and all(isinstance(action, Raising) for action in actions)
    return _("Raising cash") if is_raising else None


def take_down(draft: Draft, space: int, left: int = 0) -> None:
    deed = estate(draft.state).deeds[space]
    if deed and deed.buildings > left:
        count, price = height(draft.state, space) - left, sale_price(draft.state, space)
        draft.do(Held(space, Deed(deed.owner, left)))
        draft.pay(BANK, deed.owner, count * price, Reason("building-sale", space, (count, price)))
