"""What an owner may do with a deed: build, sell, mortgage and redeem."""

from functools import partial
from typing import Any

from companion.games.property.actions import Build, Mortgage, Redeem, Sell, SellAll, SellDown
from companion.games.property.building import houses_for, next_piece, sale_price, sites, sold_down
from companion.games.property.deeds import group_has_buildings
from companion.games.property.evenly import next_sale, next_site, round_of_building, spread
from companion.games.property.mortgages import interest, redemption
from companion.games.property.prompts.shortage import building_order
from companion.games.property.rent import has_whole_group
from companion.games.property.short_game import height
from companion.games.property.shortage import MOST_AT_ONCE
from companion.games.property.state import Deed, estate
from companion.model.actions import together
from companion.model.layout import HOTEL
from companion.model.state import State
from companion.present.forms import offer
from companion.present.prompt import Choice, View
from companion.present.screens import Shortcut
from companion.text.language import _, ngettext
from companion.text.names import capital, colour_name, money, noun, short_name, space_name


def owner_choices(view: View, space: int, deed: Deed) -> list[list[Choice]]:
    state, layout = view.state, view.state.layout
    if deed.mortgaged:
        loan = _redeem(view, "redeem", space)._replace(weight="primary")
    else:
        value = money(layout, layout.spaces[space].mortgage_value)
        loan = offer(view, "mortgage", _("Mortgage for {amount}", amount=value), Mortgage(space))
    if layout.spaces[space].house_cost is None:
        return [[loan]]
    return [
        _building(view, deed.owner, space),
        _selling(view, space) if group_has_buildings(state, space) else [loan],
    ]


def _redeem(view: View, name: str, space: int) -> Choice:
    note = _waiting_text(view.state, [space]) if space in estate(view.state).interest_paid else ""
    return offer(
        view,
        name,
        _("Unmortgage for {amount}", amount=_to_redeem(view.state, [space])),
        Redeem(space),
        note=note,
    )


def _to_redeem(state: State, spaces: list[int]) -> str:
    return money(state.layout, sum(sum(redemption(state, space)) for space in spaces))


def _waiting_text(state: State, spaces: list[int]) -> str:
    more = money(state.layout, sum(interest(state, space) for space in spaces))
    return _("After the next roll it costs {amount} more", amount=more)


def _build(view: View, seat: int, name: str, label: str, streets: list[int], **looks: Any) -> Choice:
    order = together(*map(Build, streets))
    return building_order(view, seat, offer(view, name, label, order)._replace(**looks), order)


def _building(view: View, seat: int, space: int) -> list[Choice]:
    state, layout = estate(view.state), view.state.layout
    site, streets = next_site(state, space), round_of_building(state, space)
    label = _("Build for {amount}", amount=money(layout, layout.spaces[site].house_cost or 0))
    where = capital(noun(layout, next_piece(state, site)).one) if site == space else space_name(layout, site)
    # The deed stays open even when no more can be built, or a run of taps would go on into the dice.
    build = partial(_build, view, seat, after="stay", repeats=True)
    one = build("build", label, [site])
    choices = [one if one.refusal else one._replace(note=where)]
    if len(streets) > 1:
        cost = money(layout, sum(layout.spaces[street].house_cost or 0 for street in streets))
        label = _("Build {n} for {amount}", n=len(streets), amount=cost)
        choices.append(build("build-round", label, streets, weight="primary", note=_("One on each")))
    return choices


def _selling(view: View, space: int) -> list[Choice]:
    state, layout = estate(view.state), view.state.layout
    site = next_sale(state, space)
    label = _("Sell one for {amount}", amount=money(layout, sale_price(state, site)))
    one = offer(view, "sell", label, Sell(site), note=space_name(layout, site))
    one = one._replace(after="stay", repeats=True)
    if one.refusal and state.buildings(site) == HOTEL and (houses := houses_for(state, site)):
        left = sold_down(state, site, houses)
        total = sum((height(state, street) - left[street]) * sale_price(state, street) for street in left)
        label = _("Sell some for {amount}", amount=money(layout, total))
        note = _("Leaves {things}", things=noun(layout, "house", houses).counted)
        one = offer(view, "sell-down", label, SellDown(site, houses), note=note)
    total = sum(height(state, street) * sale_price(state, street) for street in layout.groups[space])
    count = sum(1 if built == HOTEL else built for built in map(state.buildings, layout.groups[space]))
    label = ngettext("Sell {n} for {amount}", "Sell all {n} for {amount}", count, amount=money(layout, total))
    everything = offer(view, "sell-all", label, SellAll(site), note=_("The whole set"))
    return [one, everything]


def quick_building(view: View, seat: int) -> Shortcut | None:
    state, layout = estate(view.state), view.state.layout
    site = min(sites(state, seat, "house") + sites(state, seat, "hotel"), default=None)
    if site is None:
        return None
    orders = (
        _build(view, seat, f"quick-build-{count}", f"+{count}", spread(state, site, count))
        for count in range(1, MOST_AT_ONCE + 1)
    )
    choices, space = [order for order in orders if not order.refusal], layout.spaces[site]
    title = _("{name}: build on {group}", name=short_name(state, seat), group=colour_name(space.group))
    piece, price = noun(layout, next_piece(state, site)).one, money(layout, space.house_cost or 0)
    detail = _("{price} for {piece}", price=price, piece=piece)
    return Shortcut(title, detail, "hammer", choices) if choices else None


def quick_redeeming(view: View, seat: int) -> Shortcut | None:
    """A mortgage in a whole group comes first, as it stops building."""
    state = estate(view.state)
    mortgaged = [space for space in state.holdings(seat) if state.is_mortgaged(space)]
    space = min(mortgaged, key=lambda space: not has_whole_group(state, space, seat), default=None)
    if space is None or (redeem := _redeem(view, f"quick-redeem-{space}", space)).refusal:
        return None
    choices = [redeem._replace(note="")]
    if len(mortgaged) > 1:
        label = _("Unmortgage all {n} for {amount}", n=len(mortgaged), amount=_to_redeem(state, mortgaged))
        everything = offer(view, "quick-redeem-all", label, together(*map(Redeem, mortgaged)))
        choices += [] if everything.refusal else [everything]
    title = f"{short_name(state, seat)}: {space_name(state.layout, space)}"
    return Shortcut(title, _("Mortgaged"), "bank", choices)


def redeeming_now(view: View) -> Shortcut | None:
    """For whoever has just received mortgaged deeds and paid their interest: all of them, or the cheapest."""
    state, offers = view.state, []
    for seat in state.seats if view.seat is None else [view.seat]:
        spaces = [space for space in estate(state).interest_paid if state.owner(space) == seat]
        spaces.sort(key=lambda space: redemption(state, space))
        if len(spaces) > 1:
            offers.append(_received(view, seat, "redeem-now-all", spaces))
        if spaces:
            offers.append(_received(view, seat, f"redeem-now-{spaces[0]}", spaces[:1]))
    return min(offers, key=lambda offered: bool(offered.choices[0].refusal), default=None)


def _received(view: View, seat: int, name: str, spaces: list[int]) -> Shortcut:
    state, layout = view.state, view.state.layout
    cost = _to_redeem(state, spaces)
    redeem = offer(view, name, _("Unmortgage now for {amount}", amount=cost), together(*map(Redeem, spaces)))
    deeds = ngettext("{n} deed", "{n} deeds", len(spaces)) if spaces[1:] else space_name(layout, spaces[0])
    return Shortcut(f"{short_name(state, seat)}: {deeds}", _waiting_text(state, spaces), "bank", [redeem])
