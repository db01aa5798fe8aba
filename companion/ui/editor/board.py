"""The board being edited, with a mark at each space that needs a look, and the sections in its middle."""

from companion.editions.editing.changes import presumed
from companion.editions.editing.slips import slips
from companion.editions.editing.walk import faults
from companion.model.layout import Layout
from companion.model.state import Setup, State
from companion.present.board import cells_of
from companion.present.lobby.boxes import readiness
from companion.text.names import stock_name
from companion.ui import theme
from companion.ui.editor.section import Editor
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, buttons, buttons_in
from companion.ui.kit.pen import Pen
from companion.ui.table.board import draw_cells, draw_marks
from companion.ui.table.ring import ring
from companion.ui.table.spaces import space_cells
from companion.ui.theme import colours


def _marks(layout: Layout) -> dict[int, tuple[str, str]]:
    unchecked = (index for index, _field in presumed(layout))
    marks = dict.fromkeys(unchecked, ("question", colours.muted))
    marks |= {slip.space: ("warning", colours.amber) for slip in slips(layout) if slip.space is not None}
    return marks | {spot.space: ("warning-circle", colours.bad) for spot, _fault in faults(layout)}


def draw_board(pen: Pen, box: Box, editor: Editor) -> Box:
    """Returns the room in the middle."""
    layout, focus = editor.layout, editor.section.marked()
    shape = ring(box, len(layout.spaces))
    draw_cells(pen, shape.cells, cells_of(State.empty(Setup(layout, ()))), editor.open_space)
    lane = shape.middle.inset(8 - shape.piece)
    for index, (icon, colour) in _marks(layout).items():
        x, y = shape.cells[index].centre
        place = Box(min(max(x, lane.x), lane.right), min(max(y, lane.y), lane.bottom), 0, 0)
        pen.icon(icon, place, 14, colour)
    if focus is not None:
        pen.fill(shape.cells[focus].inset(-2), colours.accent, 8, stroke=4)
    return shape.middle.inset(10)


def draw_overview(editor: Editor, tabs: list[Button], pen: Pen, stack: Stack) -> None:
    """On a phone: the sections, and under them the spaces."""
    layout, focus = editor.layout, editor.section.marked()
    buttons(pen, stack, tabs, 2 if stack.box.w < 480 else 4, theme.TOUCH)
    cells = space_cells(stack, len(layout.spaces))
    draw_cells(pen, cells, cells_of(State.empty(Setup(layout, ()))), editor.open_space)
    for index, (icon, colour) in _marks(layout).items():
        pen.icon(icon, cells[index].cut_right(14)[0].cut_bottom(14)[0], 12, colour)
    draw_marks(pen, [] if focus is None else [cells[focus]])


def draw_middle(pen: Pen, box: Box, layout: Layout, tabs: list[Button]) -> None:
    h = theme.BUTTON if box.h > 480 else 52
    stack = Stack(box.middle(min(box.w, 460), 108 + 4 * (h + theme.GAP)))
    pen.text(stock_name(layout.name), stack.take(52, 0), 34, bold=True, align="centre", lines=2, least=14)
    (told, tone), line = readiness(layout), stack.take(44, 12)
    mark, line = line.middle(min(line.w, pen.width(told, 16) + 30), line.h).cut_left(20)
    ink = colours.of_tone(tone, colours.muted)
    pen.icon({"bad": "warning-circle", "plain": "question", "good": "check-circle"}[tone], mark, 18, ink)
    pen.text(told, line, 16, ink, lines=2)
    buttons_in(pen, stack.cells(len(tabs), 2, h), tabs, 18)
