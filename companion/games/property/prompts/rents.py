"""The rents on a deed's card."""

from companion.engine.lookup import reason_text
from companion.games.property.actions import Claim
from companion.games.property.rent import (
    claim_text,
    collects,
    earns_double,
    held_with,
    rent_now,
    utility_times,
)
from companion.games.property.short_game import at_height
from companion.games.property.state import estate
from companion.model.layout import HOTEL
from companion.model.state import State
from companion.present.prompt import CardRow, Choice, View
from companion.present.screens import Shortcut
from companion.text.language import _
from companion.text.names import buildings_name, figure, money, noun


def rent_rows(state: State, index: int) -> list[CardRow]:
    layout, deed = state.layout, estate(state).deeds[index]
    space, earning = layout.spaces[index], bool(deed and not deed.mortgaged)
    if space.kind == "station" or space.kind == "utility":
        held = min(held_with(state, index, state.owner(index)), len(space.rents))
        return [
            CardRow(
                _("With {things}", things=noun(layout, space.kind, count).counted),
                money(layout, rent)
                if space.kind == "station"
                else _("the roll × {times}", times=figure(layout, rent)),
                earning and count == held,
            )
            for count, rent in enumerate(space.rents, 1)
        ]
    built = estate(state).buildings(index)
    doubled = earning and not built and earns_double(state, index)
    return [
        CardRow(_("Rent"), money(layout, space.rents[0]), earning and not built and not doubled),
        CardRow(_("With the full set"), money(layout, 2 * space.rents[0]), doubled),
        *(
            CardRow(
                _("With {things}", things=buildings_name(layout, count)), money(layout, rent), built == count
            )
            for count, rent in enumerate(space.rents[1 : HOTEL + 1], 1)
            if count == at_height(state, count)
        ),
    ]


def rent_text(state: State, index: int) -> str:
    if not collects(state, index, None):
        return _("No rent")
    if state.layout.spaces[index].kind == "utility":
        return _("Rent: the roll × {times}", times=figure(state.layout, utility_times(state, index)))
    return _("Rent {amount}", amount=money(state.layout, rent_now(state, index, 0).amount))


def claims(view: View) -> list[Shortcut]:
    """Rent that waits to be claimed."""
    state = view.state
    return [
        Shortcut(
            claim_text(state, rent),
            reason_text(state.layout, rent.reason),
            "hand-coins",
            [Choice(f"claim-{place}", _("Claim"), Claim(rent.creditor), weight="primary", key="c")],
        )
        for place, rent in enumerate(estate(state).claims)
    ]
