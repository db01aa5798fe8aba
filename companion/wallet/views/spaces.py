"""Deeds and items, as chips and as rows."""

from companion.engine.draft import Json
from companion.model.layout import Layout
from companion.model.state import State
from companion.present.palette import group_colour, ink_on
from companion.present.screens import screens_of
from companion.text.language import _
from companion.text.names import capital, colour_name, noun, space_name


def chip(state: State, index: int) -> Json:
    colour = group_colour(state.layout.spaces[index])
    return {
        "space": index,
        "name": space_name(state.layout, index),
        "colour": colour,
        "ink": ink_on(colour),
        "face_down": screens_of(state.layout).on_space(state, index).face_down,
    }


def which_one(layout: Layout, index: int) -> str:
    """Tells a space from others of its name by its neighbour. Empty if it has no namesake."""
    name = space_name(layout, index)
    if all(other == index or space_name(layout, other) != name for other in range(len(layout.spaces))):
        return ""
    return _("After {space}", space=space_name(layout, (index - 1) % len(layout.spaces)))


def holding(state: State, index: int) -> Json:
    layout, space = state.layout, state.layout.spaces[index]
    has_colour = space.kind not in ("station", "utility")
    group = colour_name(space.group) if has_colour else capital(noun(layout, space.kind).bare)
    return chip(state, index) | {
        "group": group,
        "standing": screens_of(layout).standing(state, index),
        "pieces": screens_of(layout).on_space(state, index).pieces,
    }
