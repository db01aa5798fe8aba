"""What the rules on buildings, mortgages and trades all ask about a deed."""

from companion.engine.draft import Draft
from companion.errors import Refused
from companion.games.property.state import Deed, estate
from companion.model.state import State
from companion.text.language import _
from companion.text.names import space_name


def owned(draft: Draft, space: int) -> Deed:
    draft.must_be_on_board(space)
    deed = estate(draft.state).deeds[space]
    if deed is None:
        raise Refused(_("Nobody owns {space}.", space=space_name(draft.state.layout, space)))
    return deed


def group_has_buildings(state: State, space: int) -> bool:
    return any(map(estate(state).buildings, state.layout.groups[space]))


def must_be_unbuilt(state: State, space: int) -> None:
    if group_has_buildings(state, space):
        name = space_name(state.layout, space)
        raise Refused(_("The set with {space} has buildings. Sell them first.", space=name))
