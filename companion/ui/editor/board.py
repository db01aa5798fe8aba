"""The board being edited, with a mark at each space that needs a look, and the sections in its middle."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.editing import slips
from companion.editing.walk import faults
from companion.model.layout import Layout
from companion.text.names import money, space_name, stock_name
from companion.ui import theme
from companion.ui.editor.form import amber
from companion.ui.editor.status import status
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, button
from companion.ui.kit.pen import Pen
from companion.ui.table.board import draw_cell
from companion.ui.table.ring import ring
from companion.ui.theme import colours
from companion.views.board import Cell, space_icon
from companion.views.palette import group_colour


class Tab(NamedTuple):
    name: str
    label: str
    icon: str


def _cell(layout: Layout, index: int) -> Cell:
    space = layout.spaces[index]
    amount = space.tax if space.kind == "tax" else space.price
    band = group_colour(space) if space.kind in ("street", "item") else ""
    foot = "" if amount is None else money(layout, amount)
    return Cell(space_name(layout, index), band, space_icon(layout, space.kind), foot, "", (), False, ())


def draw_board(pen: Pen, box: Box, layout: Layout, focus: int | None, on_space: Callable[[int], None]) -> Box:
    """Returns the room in the middle."""
    shape = ring(box, len(layout.spaces))
    marks = {n: ("question", colours.muted) for n, space in enumerate(layout.spaces) if space.presumed}
    marks |= {slip.space: ("warning", amber()) for slip in slips(layout) if slip.space is not None}
    marks |= {spot.space: ("warning-circle", colours.bad) for spot, _fault in faults(layout)}
    inside = shape.middle.inset(13 - shape.piece - 3)
    for index, place in enumerate(shape.cells):
        draw_cell(pen, place, _cell(layout, index))
        pen.target(place.inset(-1), f"space-{index}", partial(on_space, index), radius=6)
        if index in marks:
            x = min(max(place.centre[0], inside.x), inside.right)
            y = min(max(place.centre[1], inside.y), inside.bottom)
            pen.icon(marks[index][0], Box(x, y, 0, 0), 16, marks[index][1])
    if focus is not None:
        pen.fill(shape.cells[focus].inset(-2), colours.accent, 8, stroke=4)
    return shape.middle.inset(10)


def draw_middle(
    pen: Pen, box: Box, layout: Layout, tabs: list[Tab], chosen: str, on_tab: Callable[[str], None]
) -> None:
    h = theme.BUTTON if box.h > 480 else 52
    stack = Stack(box.middle(min(box.w, 460), 108 + 4 * (h + theme.GAP)))
    pen.text(stock_name(layout.name), stack.take(52, 0), 34, bold=True, align="centre", lines=2, least=14)
    told, line = status(layout), stack.take(44, 12)
    mark, line = line.middle(min(line.w, pen.width(told.text, 16) + 30), line.h).cut_left(20)
    pen.icon(told.icon, mark, 18, told.colour)
    pen.text(told.text, line, 16, told.colour, lines=2)
    for place, tab in zip(stack.cells(len(tabs), 2, h), tabs, strict=True):
        spec = Button(f"tab-{tab.name}", tab.label, partial(on_tab, tab.name), icon=tab.icon)
        button(pen, place, spec._replace(style="chosen") if tab.name == chosen else spec, 18)
