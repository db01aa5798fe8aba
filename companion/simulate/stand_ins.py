"""Made-up values for what a layout does not know. They are for bots, and never for a real game."""

from msgspec.structs import replace

from companion.engine.bot import bot_of
from companion.model.layout import Layout
from companion.text.language import _, ngettext
from companion.text.names import space_name


def filled_in(layout: Layout) -> Layout:
    layout, _notes = bot_of(layout).make_up_amounts(layout)
    spaces = (replace(space, kind="blank") if space.kind == "unknown" else space for space in layout.spaces)
    return replace(layout, spaces=tuple(spaces))


def stand_ins(layout: Layout) -> tuple[str, ...]:
    """What is made up or presumed when bots play on this layout."""
    _layout, told = bot_of(layout).make_up_amounts(layout)
    if unknown := len(layout.find("unknown")):
        told.append(
            ngettext(
                "{n} space is not known, and does nothing.",
                "{n} spaces are not known, and do nothing.",
                unknown,
            )
        )
    for kind in ("chance", "chest"):
        if (spaces := layout.find(kind)) and (unknown := layout.deck_size - len(layout.deck(kind))) > 0:
            told.append(
                ngettext(
                    "{n} card of {deck} is not known, and does nothing.",
                    "{n} cards of {deck} are not known, and do nothing.",
                    unknown,
                    deck=space_name(layout, spaces[0]),
                )
            )
    if any(set(space.presumed) - {"name"} for space in layout.spaces):
        told.append(_("Parts of the board are a guess, not checked against a real box."))
    return tuple(told)
