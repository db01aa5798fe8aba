"""How far along a box is, in one line."""

from typing import NamedTuple

from companion.editions.editing.changes import presumed
from companion.engine.checks import layout_faults
from companion.model.layout import Layout
from companion.text.language import _, ngettext
from companion.ui.theme import colours


class Readiness(NamedTuple):
    text: str
    icon: str
    colour: str


def status(layout: Layout) -> Readiness:
    if n := len(layout_faults(layout)):
        text = ngettext("Half finished: {n} thing to fill in", "Half finished: {n} things to fill in", n)
        return Readiness(text, "warning-circle", colours.bad)
    if n := len({index for index, _field in presumed(layout)}):
        text = ngettext("{n} space has presumed values", "{n} spaces have presumed values", n)
        return Readiness(text, "question", colours.muted)
    if n := sum(space.is_unread for space in layout.spaces):
        text = ngettext("{n} item is still to be read", "{n} items are still to be read", n)
        return Readiness(text, "question", colours.muted)
    return Readiness(_("No space is presumed"), "check-circle", colours.good)
