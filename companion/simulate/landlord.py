"""A bot's choices in the property game."""

from random import Random
from typing import NamedTuple

from companion.model.actions import (
    Bankrupt,
    Bid,
    Build,
    Mortgage,
    Redeem,
    Sell,
    SellAll,
    Side,
    Single,
    Sold,
    Trade,
)
from companion.model.layout import HOTEL, Layout
from companion.model.state import Debt, Deed, State
from companion.model.tasks import Auction
from companion.rules.property.bankruptcy import raisable
from companion.rules.property.building import in_bank, next_piece, sites
from companion.rules.property.deeds import group_has_buildings
from companion.rules.property.mortgages import interest, redemption

# What a bot pays for a street that it wants, in prices. The other bot always agrees.
_PREMIUM = 2


class Wish(NamedTuple):
    action: Single
    cost: int


def colour_groups(layout: Layout) -> list[tuple[int, ...]]:
    return sorted({layout.groups[space] for space in layout.find("street")})


def wish(state: State, seat: int, groups: list[tuple[int, ...]]) -> Wish | None:
    """What a bot is saving for: first to develop a whole group, then to complete one, then to redeem."""
    deeds, purchase = state.deeds, None
    for group in groups:
        held = [deed for space in group if (deed := deeds[space])]
        if len(held) < len(group):
            continue
        owners = [deed.owner for deed in held]
        if owners.count(seat) == len(group):
            if development := _develop(state, group, held):
                return development
        elif purchase is None and seat in owners:
            purchase = _buy_in(state, seat, group, owners)
    if purchase:
        return purchase
    for space, deed in enumerate(deeds):
        if deed and deed.mortgaged and deed.owner == seat:
            return _redeem(state, space)
    return None


def _redeem(state: State, space: int) -> Wish:
    # The most that it can cost, since interest already paid falls due again with the next roll.
    return Wish(Redeem(space), redemption(state, space)[0] + interest(state, space))


def _develop(state: State, group: tuple[int, ...], held: list[Deed]) -> Wish | None:
    for space, deed in zip(group, held, strict=True):
        if deed.mortgaged:
            return _redeem(state, space)
    counts = [deed.buildings for deed in held]
    lowest = min(counts)
    space = group[counts.index(lowest)]
    cost = state.layout.spaces[space].house_cost
    if cost is None or lowest == HOTEL or in_bank(state, next_piece(state, space)) < 1:
        return None
    return Wish(Build(space), cost)


def _buy_in(state: State, seat: int, group: tuple[int, ...], owners: list[int]) -> Wish | None:
    """Only from one who holds no more of the group, so that a street never goes back and forth."""
    for space, owner in zip(group, owners, strict=True):
        if owner != seat and owners.count(owner) <= owners.count(seat):
            price = _PREMIUM * (state.layout.spaces[space].price or 0)
            trade = Trade(Side(seat, price), Side(owner, spaces=(space,)))
            return Wish(trade, price + interest(state, space))
    return None


def at_auction(state: State, auction: Auction, random: Random) -> Single:
    """Each bot has a limit near the price. The keenest bids once, just above the next."""
    if not isinstance(auction.lot, int):
        places = [] if auction.bidder is None else sites(state, auction.bidder, auction.lot)
        return Sold(places[0] if places else None)
    if auction.bidder is not None:
        return Sold()
    price = state.layout.spaces[auction.lot].price or 0
    limits = [
        (min(state.players[seat].cash, round(price * random.uniform(0.6, 1.2))), random.random(), seat)
        for seat in state.seats
    ]
    (second, *_rest), (top, _luck, seat) = sorted(limits)[-2:]
    return Bid(seat, min(top, second + 1)) if top else Sold()


def in_debt(state: State, debt: Debt) -> Single:
    """Mortgages before buildings. The best rescue plan would take most of a game's time."""
    seat = debt.player
    if state.players[seat].cash + raisable(state, seat) < debt.amount:
        return Bankrupt()
    held = [
        space for space, deed in enumerate(state.deeds) if deed and deed.owner == seat and not deed.mortgaged
    ]
    for space in held:
        if not group_has_buildings(state, space):
            return Mortgage(space)
    highest = max(held, key=state.buildings)
    if state.buildings(highest) == HOTEL and in_bank(state, "house") < HOTEL - 1:
        return SellAll(highest)
    return Sell(highest)
