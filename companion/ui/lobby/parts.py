"""The parts of a lobby's page, drawn one beneath another."""

from collections.abc import Sequence

from companion.present.lobby.screen import Chair, Chairs, Empty, Entries, Field, Masthead, Part, Resume, Tiles
from companion.present.prompt import Grid, Rows, Words
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import avatar, button, buttons, row, row_height, switch
from companion.ui.kit.pen import Pen
from companion.ui.lobby.entries import Drawer, draw_entry, draw_target, entry_height
from companion.ui.lobby.tiles import draw_masthead, draw_resume, draw_tiles
from companion.ui.panels.words import draw_words
from companion.ui.theme import colours


def draw_parts(page: Drawer, parts: Sequence[Part], pen: Pen, stack: Stack) -> None:
    for part in parts:
        match part:
            case Words():
                draw_words(pen, stack, part)
            case Grid():
                _draw_grid(pen, stack, page, part)
            case Rows():
                _draw_rows(pen, stack, page, part)
            case Masthead():
                draw_masthead(pen, stack, part)
            case Resume():
                draw_resume(pen, stack, page, part)
            case Tiles():
                draw_tiles(pen, stack, page, part)
            case Entries():
                _draw_entries(pen, stack, page, part)
            case Field():
                pen.field(stack.take(theme.ROW, 12), page.typing_box(part))
            case Chairs(chairs):
                h = max(theme.TOUCH, min(theme.ROW, stack.rest.h / (len(chairs) + 1) - 6))
                for chair in chairs:
                    _draw_chair(pen, stack.take(h, 6), page, chair)


def draw_empty(pen: Pen, box: Box, empty: Empty) -> None:
    mark, line = box.middle(box.w, 130).cut_top(80)
    pen.icon(empty.icon, mark, 64, colours.line)
    pen.text(empty.text, line, theme.HEADING, colours.muted, align="centre", lines=2 if pen.compact else 1)


def _draw_grid(pen: Pen, stack: Stack, page: Drawer, grid: Grid) -> None:
    across = grid.across or max(2, int(stack.box.w // 130))
    if across == 4 and stack.box.w <= 480:
        across = 2
    buttons(
        pen,
        stack,
        list(map(page.button, grid.choices)),
        across,
        theme.TOUCH if grid.size == "small" else theme.ROW,
    )


def _draw_rows(pen: Pen, stack: Stack, page: Drawer, rows: Rows) -> None:
    for choice, value in rows.rows:
        least = theme.TOUCH if not choice.note else theme.BUTTON if stack.box.w > 600 else theme.ROW
        box = stack.take(row_height(pen, stack.box.w, choice.note, least), 6)
        if isinstance(value, bool):
            switch(pen, box, page.button(choice), value)
        else:
            row(pen, box, page.button(choice), value)


def _draw_entries(pen: Pen, stack: Stack, page: Drawer, part: Entries) -> None:
    across = 2 if stack.box.w > 1000 else 1
    for start in range(0, len(part.entries), across):
        some = part.entries[start : start + across]
        h = entry_height(stack.box.w / across, has_tools=any(entry.tools for entry in some))
        for box, entry in zip(stack.cells(len(some), across, h), some, strict=True):
            draw_entry(pen, box, page, entry)


def _draw_chair(pen: Pen, box: Box, page: Drawer, chair: Chair) -> None:
    name = page.typing_box(chair.field)
    if chair.add:
        add, rest = box.cut_left(box.w * 0.5)
        button(pen, add, page.button(chair.add))
        pen.field(rest, name, colours.ground)
    elif chair.remove:
        piece, rest = box.cut_left(box.h)
        avatar(pen, piece.inset(2), chair.look)
        draw_target(pen, piece, page, chair.piece, box.h)
        remove, rest = rest.cut_right(theme.TOUCH, 6)
        if chair.starts:
            starts, rest = rest.cut_right(theme.TOUCH + (24 if pen.compact else 48))
            button(pen, starts, page.button(chair.starts), 15)
        pen.field(rest, name)
        button(pen, remove, page.button(chair.remove._replace(label="")))
