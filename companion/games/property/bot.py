"""A bot's choices in the property game."""

from functools import partial
from random import Random

from msgspec import Struct

from companion.engine.bot import Bot
from companion.games.property import actions as own
from companion.games.property.bankruptcy import raisable
from companion.games.property.building import in_bank, next_piece, sites
from companion.games.property.deeds import group_has_buildings
from companion.games.property.mortgages import interest
from companion.games.property.rent import collects, rent_now
from companion.games.property.short_game import hand_size, most_houses, undealt
from companion.games.property.speed_die import bus_stops
from companion.games.property.state import estate
from companion.games.property.tax_choice import taxable
from companion.model import actions, tasks
from companion.model.actions import Single
from companion.model.layout import HOTEL
from companion.model.state import Debt, State
from companion.text.language import _

# What a bot pays for a street that it wants, in prices. The other bot always agrees.
_PREMIUM = 2


class Wish(Struct, frozen=True, gc=False):
    action: Single
    cost: int


class PropertyBot(Bot):
    # Planning can cost more than playing, so wishes stand until a deed, the box or a house rule changes.
    _planned: State | None = None

    def next_action(self, state: State) -> Single:
        if estate(state).claims:
            return own.Claim()
        question = state.pending
        if type(question) is tasks.AskRoll:
            seat = question.player
            way_out = self.leave_jail(state, seat) if state.players[seat].jailed else None
            return way_out or self._invest(state, seat) or self.roll(state)
        match question:
            case Debt():
                return _in_debt(state, question)
            case own.AskBuy():
                price = state.layout.spaces[question.space].price or 0
                return own.Buy() if price <= state.players[question.player].cash else own.Decline()
            case own.Auction():
                return _at_auction(state, question, self.random)
            case tasks.AskUtilityRoll():
                return self.roll(state)
            case tasks.AskBus(seat):
                return actions.RideBus(max(bus_stops(question), key=partial(_appeal, state, seat)))
            case tasks.AskAnywhere(seat):
                steps = max(range(1, len(state.deeds) + 1), key=partial(_appeal, state, seat))
                return actions.MoveTo((state.players[seat].position + steps) % len(state.deeds))
            case own.AskDeal():
                return own.Deal(tuple(sorted(self.random.sample(undealt(state), hand_size(state)))))
            case own.AskTax(seat, space):
                is_poor = taxable(state, seat) < 10 * (state.layout.spaces[space].tax or 0)
                return own.PayTenth() if is_poor else own.PayFlat()
        return super().next_action(state)

    def _invest(self, state: State, seat: int) -> Single | None:
        layout, planned = state.layout, self._planned
        spare = state.players[seat].cash - layout.amounts.salary
        if spare < 0:
            return None
        if planned is None or planned.layout is not layout or planned.options is not state.options:
            self._groups = sorted({layout.groups[space] for space in layout.find("street")})
            planned = None
        if planned is None or planned.deeds is not state.deeds:
            self._planned = state
            self._wishes: dict[int, Wish | None] = {}
        if seat not in self._wishes:
            self._wishes[seat] = _plan(state, seat, self._groups)
        wish = self._wishes[seat]
        return wish.action if wish and wish.cost <= spare else None

    @staticmethod
    def assumptions() -> tuple[str, ...]:
        return (
            _("Bots buy every deed that they can pay for, and build while they keep one salary in hand."),
            _("A bot sells a street at twice its price to one who holds as much of that colour or more."),
            _("Where a bot may choose its move or its tax, it takes what costs least or a deed for sale."),
            *Bot.assumptions(),
        )


BOT = PropertyBot


def _appeal(state: State, seat: int, steps: int) -> int:
    """What a bot makes of a move that it may choose: a deed for sale is worth its price, and rent is lost."""
    laps, to = divmod(state.players[seat].position + steps, len(state.deeds))
    space, salary = state.layout.spaces[to], laps * state.layout.amounts.salary
    if collects(state, to, seat):
        return salary - rent_now(state, to, state.thrown).amount
    if space.is_deed and state.deeds[to] is None and (space.price or 0) <= state.players[seat].cash:
        return salary + (space.price or 0)
    return salary - (state.layout.amounts.fine if space.kind == "go-to-jail" else space.tax or 0)


def _plan(state: State, seat: int, groups: list[tuple[int, ...]]) -> Wish | None:
    """What a bot saves for: first to develop a whole group, then to complete one, then to redeem."""
    deeds, shared = estate(state).deeds, []
    for group in groups:
        held = 0
        for space in group:
            if (deed := deeds[space]) is None:
                break
            if deed.owner == seat:
                held += 1
        else:
            if held == len(group):
                if development := _develop(state, group):
                    return development
            elif held:
                shared.append(group)
    for group in shared:
        if purchase := _buy_in(state, seat, group):
            return purchase
    for deed in deeds:
        if deed is not None and deed.mortgaged and deed.owner == seat:
            return _redeem(state, deeds.index(deed))
    return None


def _redeem(state: State, space: int) -> Wish:
    # The most that it can cost, since interest already paid falls due again with the next roll.
    return Wish(own.Redeem(space), state.layout.spaces[space].mortgage_value + interest(state, space))


def _develop(state: State, group: tuple[int, ...]) -> Wish | None:
    site, lowest = group[0], HOTEL
    for space in group:
        deed = estate(state).deeds[space]
        assert deed
        if deed.mortgaged:
            return _redeem(state, space)
        if deed.buildings < lowest:
            site, lowest = space, deed.buildings
    cost = state.layout.spaces[site].house_cost
    if cost is None or lowest == HOTEL or in_bank(state, next_piece(state, site)) < 1:
        return None
    return Wish(own.Build(site), cost)


def _buy_in(state: State, seat: int, group: tuple[int, ...]) -> Wish | None:
    """Only from one who holds no more of the group, so that a street never goes back and forth."""
    owners = [deed.owner for space in group if (deed := state.deeds[space])]
    for space, owner in zip(group, owners, strict=True):
        if owner != seat and owners.count(owner) <= owners.count(seat):
            price = _PREMIUM * (state.layout.spaces[space].price or 0)
            trade = actions.Trade(actions.Side(seat, price), actions.Side(owner, spaces=(space,)))
            return Wish(trade, price + interest(state, space))
    return None


def _at_auction(state: State, auction: own.Auction, random: Random) -> Single:
    """Each bot has a limit near the price. The keenest bids once, just above the next."""
    if not isinstance(auction.lot, int):
        places = [] if auction.bidder is None else sites(state, auction.bidder, auction.lot)
        return own.Sold(places[0] if places else None)
    if auction.bidder is not None:
        return own.Sold()
    price = state.layout.spaces[auction.lot].price or 0
    limits = [
        (min(state.players[seat].cash, round(price * random.uniform(0.6, 1.2))), random.random(), seat)
        for seat in state.seats
    ]
    (second, *_rest), (top, _luck, seat) = sorted(limits)[-2:]
    return own.Bid(seat, min(top, second + 1)) if top else own.Sold()


def _in_debt(state: State, debt: Debt) -> Single:
    """Mortgages before buildings. The best rescue plan would take most of a game's time."""
    seat, highest, most, unbuilt, loans = debt.player, 0, 0, None, 0
    missing = debt.amount - state.players[seat].cash
    for space, deed in enumerate(estate(state).deeds):
        if deed is None or deed.owner != seat or deed.mortgaged:
            continue
        loans += state.layout.spaces[space].mortgage_value
        if deed.buildings > most:
            highest, most = space, deed.buildings
        elif unbuilt is None and not deed.buildings and not group_has_buildings(state, space):
            unbuilt = space
        if unbuilt is not None and loans >= missing:
            break
    if loans < missing and raisable(state, seat) < missing:
        return own.Bankrupt()
    if unbuilt is not None:
        return own.Mortgage(unbuilt)
    if most == HOTEL and in_bank(state, "house") < most_houses(state):
        return own.SellAll(highest)
    return own.Sell(highest)
