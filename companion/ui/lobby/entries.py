"""A game or a box as a card of a list."""

from typing import Any, Protocol

from companion.present.lobby.screen import Entry, Field
from companion.present.palette import Look
from companion.present.prompt import Choice
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import Button, avatar, button
from companion.ui.kit.pen import Pen
from companion.ui.theme import colours

# Below this width, an entry's buttons stand under its words.
_NARROW = 480


class Drawer(Protocol):
    """What the parts ask of their page."""

    def button(self, c: Choice) -> Button: ...
    def typing_box(self, field: Field) -> Any: ...


def draw_target(
    pen: Pen, box: Box, page: Drawer, choice: Choice | None, radius: float = theme.RADIUS
) -> None:
    if choice:
        spec = page.button(choice)
        pen.target(box, spec.name, spec.on_tap, repeats=spec.repeats, key=spec.key, radius=radius)


def draw_mark(pen: Pen, box: Box, icon: str, colour: str) -> None:
    avatar(pen, box, Look(colour or colours.scheme.cover, icon))


def entry_height(width: float, *, has_tools: bool = True) -> float:
    return 140 if width <= _NARROW and has_tools else 84


def draw_entry(pen: Pen, box: Box, page: Drawer, entry: Entry) -> None:
    pen.fill(box, colours.card)
    draw_target(pen, box, page, entry.choice)
    inner = box.inset(14, 8)
    below, inner = inner.cut_bottom(52, 4) if box.w <= _NARROW and entry.tools else (None, inner)
    mark, inner = inner.cut_left(52, 14)
    draw_mark(pen, mark.middle(52), entry.icon, entry.colour)
    for tool in reversed(entry.tools):
        wide = 52 if tool.icon else 124
        if below:
            place, below = below.cut_right(wide)
        else:
            place, inner = inner.cut_right(wide)
        button(
            pen, place.middle(place.w, 52), page.button(tool._replace(label="") if tool.icon else tool), 15
        )
    first, rest = inner.cut_top(26, 0)
    if entry.date:
        date, first = (below, first) if below else first.cut_right(pen.width(entry.date, theme.SMALL) + 8)
        pen.text(entry.date, date, theme.SMALL, colours.muted, lines=2 if below else 1)
    pen.text(entry.title, first, theme.HEADING, bold=True)
    second, third = rest.rows(2, 0) if entry.detail else (rest, rest)
    pen.text(entry.detail, second, 16)
    ink = colours.of_tone(entry.tone, colours.muted)
    pen.text(entry.status, third, 15, ink, lines=1 if entry.detail else 2, least=10)
