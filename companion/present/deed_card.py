"""The card of a deed, an item or any other space."""

from collections.abc import Sequence
from functools import partial

from companion.engine.card_kinds import parts_text
from companion.model.kinds import kind_at
from companion.model.state import State
from companion.present.learning import column_name, correct_space
from companion.present.palette import group_colour
from companion.present.prompt import CardRow, Choice, DeedCard, ShownDeed
from companion.present.screens import screens_of
from companion.text.language import _
from companion.text.names import colour_name, listing, money, space_name


def deed(state: State, space: int, advice: Sequence[str] = ()) -> ShownDeed:
    pencil = Choice("pencil", _("Edit this space"), opens=partial(correct_space, space=space))
    return ShownDeed(deed_card(state, space), pencil._replace(icon="pencil-simple"), advice)


def deed_card(state: State, index: int) -> DeedCard:
    layout, space, kind = state.layout, state.layout.spaces[index], kind_at(state.layout, index)
    if kind.can_be_held:
        rows, notes = screens_of(layout).card_facts(state, index)
    else:
        rows = [CardRow(f.label(layout), money(layout, getattr(space, f.name) or 0)) for f in kind.fields]
        notes = [kind.note(layout)]
    if space.parts:
        more = _("It also says: {what}", what=parts_text(layout, space.parts))
        notes = [more] if space.kind == "blank" else [*notes, more]
    return DeedCard(
        space_name(layout, index),
        group_colour(space) if kind.can_be_held else "",
        colour_name(space.group),
        tuple(rows),
        tuple(notes),
        _presumed_text(state, index),
    )


def _presumed_text(state: State, index: int) -> str:
    space, kind = state.layout.spaces[index], kind_at(state.layout, index)
    presumed = [field for field in ("kind", *kind.field_names) if field in space.presumed]
    known = [field for field in kind.field_names if field not in presumed and getattr(space, field)]
    names = [column_name(state.layout, kind, field).lower() for field in presumed if field != "kind"]
    if not known or not names:
        return _("Check this against your board and cards. Tap the pencil to edit.") if presumed else ""
    return _("Check the {values} against your card. Tap the pencil to edit.", values=listing(names))
