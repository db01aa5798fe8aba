"""Deeds and items, as chips and as cards."""

from functools import lru_cache

from companion.model.layout import HOTEL, Space
from companion.model.state import State
from companion.notation.state_json import Json
from companion.rules.property.rent import collects, rent_now, utility_times
from companion.text.language import _, number
from companion.text.names import buildings_name, capital, colour_name, money, noun, space_name
from companion.views.palette import group_colour, ink_on


@lru_cache(maxsize=256)
def _colours(space: Space) -> tuple[str, str]:
    colour = group_colour(space)
    return colour, ink_on(colour)


def chip(state: State, index: int) -> Json:
    deed, (colour, ink) = state.deeds[index], _colours(state.layout.spaces[index])
    buildings = state.buildings(index)
    return {
        "space": index,
        "name": space_name(state.layout, index),
        "colour": colour,
        "ink": ink,
        "mortgaged": bool(deed and deed.mortgaged),
        "pieces": ["hotel"] if buildings == HOTEL else ["house"] * buildings,
    }


def space_card(state: State, index: int) -> Json:
    layout, space = state.layout, state.layout.spaces[index]
    group = space.kind if space.kind == "station" or space.kind == "utility" else None
    is_presumed = bool(set(space.presumed) - {"name", "kind", "group"})
    return chip(state, index) | {
        "group": capital(noun(layout, group).bare) if group else colour_name(space.group),
        "standing": _standing(state, index),
        "rows": _rows(state, space),
        "note": _("Presumed amounts. Tell the banker if your card differs.") if is_presumed else "",
    }


def _standing(state: State, index: int) -> str:
    layout, space, deed = state.layout, state.layout.spaces[index], state.deeds[index]
    if space.is_unread:
        return _("Not read yet")
    if space.kind == "item":
        cost = money(layout, space.price or 0)
        return _("Costs {cost}, saves {savings}", cost=cost, savings=space.savings)
    if deed is None:
        return _("Price {amount}", amount=money(layout, space.price or 0))
    if not collects(state, index, None):
        return _("Mortgaged") if deed.mortgaged else _("No rent")
    if space.kind == "utility":
        return _("Rent: the roll × {times}", times=utility_times(state, index))
    return _("Rent {amount}", amount=money(layout, rent_now(state, index, 0).amount))


def _rows(state: State, space: Space) -> list[tuple[str, str]]:
    layout, rows = state.layout, []
    for place, rent in enumerate(space.rents):
        if space.kind == "station" or space.kind == "utility":
            label = _("With {things}", things=noun(layout, space.kind, place + 1).counted)
        else:
            label = _("With {things}", things=buildings_name(layout, place)) if place else _("Rent")
        rows.append((label, f"× {number(rent)}" if space.kind == "utility" else money(layout, rent)))
    return rows
