"""Corrections to deeds and buildings."""

from companion.engine import corrections, learning
from companion.engine.declarations import Declarations
from companion.engine.draft import Draft, refuse_if
from companion.engine.tallies import Option, Tally
from companion.errors import Refused
from companion.games.property.building import in_bank, site_fault
from companion.games.property.deeds import must_be_unbuilt, owned
from companion.games.property.mortgages import put_deed
from companion.games.property.short_game import at_height, most_houses
from companion.games.property.state import Deed, estate
from companion.model.actions import Learn, Set
from companion.model.effects import Held
from companion.model.layout import HOTEL
from companion.model.state import BANK, State
from companion.text.language import _
from companion.text.names import buildings_name, capital, noun, space_name

declare = Declarations()


def set_owner(draft: Draft, space: int, seat: int) -> None:
    state = draft.state
    draft.must_be_holdable(space)
    if state.owner(space) == seat:
        return
    must_be_unbuilt(state, space)
    if seat == BANK:
        put_deed(draft, space, None)
    else:
        draft.must_be_playing(seat)
        put_deed(draft, space, Deed(seat, mortgaged=estate(state).is_mortgaged(space)))


@declare.setting(
    "buildings",
    "SPACE NUMBER",
    lambda it: _("On {space}: {things}", space=it.space, things=buildings_name(it.layout, it.subject.value)),
)
def _buildings(draft: Draft, action: Set) -> None:
    space, before = action.of, draft.state
    draft.must_be_on_board(space)
    if action.value == estate(before).buildings(space):
        return
    deed = owned(draft, space)
    corrections.check_count(action.value, HOTEL)
    if action.value != at_height(before, action.value):
        houses = noun(before.layout, "house", most_houses(before)).counted
        raise Refused(_("In the short game a street holds {houses} at most.", houses=houses))
    if action.value:
        refuse_if(site_fault(before, space))
    draft.do(Held(space, Deed(deed.owner, action.value, deed.mortgaged)))
    for piece in ("house", "hotel"):
        if in_bank(draft.state, piece) < min(0, in_bank(before, piece)):
            pieces = noun(before.layout, piece).many
            raise Refused(_("The box does not hold that many {pieces}.", pieces=pieces))


@declare.setting(
    "mortgaged",
    "SPACE YES-OR-NO",
    lambda it: (
        _("{space} is mortgaged", space=it.space)
        if it.subject.value
        else _("{space} is not mortgaged.", space=it.space).rstrip(".")
    ),
)
def _mortgaged(draft: Draft, action: Set) -> None:
    draft.must_be_on_board(action.of)
    if bool(action.value) == estate(draft.state).is_mortgaged(action.of):
        return
    deed = owned(draft, action.of)
    if action.value:
        must_be_unbuilt(draft.state, action.of)
    put_deed(draft, action.of, Deed(deed.owner, deed.buildings, bool(action.value)))


def _heights(state: State, space: int) -> list[Option]:
    labels = [*map(str, range(HOTEL)), capital(noun(state.layout, "hotel").bare)]
    return [Option(f"buildings-{n}", label, n) for n, label in enumerate(labels) if n == at_height(state, n)]


def _buildings_label(state: State, space: int) -> str:
    is_site = state.deeds[space] and state.layout.spaces[space].house_cost is not None
    return capital(noun(state.layout, "house").many) if is_site else ""


def _lapped_label(state: State, seat: int) -> str:
    return _("Has passed GO") if state.options & {"lap-before-buying", "speed-die"} else ""


declare.tally(
    Tally(
        "buildings",
        "space",
        _buildings_label,
        place=1,
        read=lambda state, space: estate(state).buildings(space),
        options=_heights,
        icon="house",
    ),
    Tally(
        "mortgaged",
        "space",
        lambda state, space: _("Mortgaged") if state.deeds[space] else "",
        read=lambda state, space: estate(state).is_mortgaged(space),
        icon="arrows-clockwise",
    ),
    Tally("lapped", "player", _lapped_label),
)


@declare.instead_of(learning.learn)
def learn(draft: Draft, action: Learn) -> None:
    state = estate(draft.state)
    learning.learn(draft, action)
    was, now = state.layout.groups[action.space], draft.state.layout.groups[action.space]
    if was != now and any(map(state.buildings, was + now)):
        name = space_name(state.layout, action.space)
        raise Refused(_("The set with {space} has buildings. Sell them first.", space=name))
