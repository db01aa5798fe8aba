"""Home's parts: its name, the games to go on with, and the boxes."""

from companion.present.lobby.screen import Entry, Masthead, Resume, Tiles
from companion.present.palette import WHITE
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import avatar, two_lines
from companion.ui.kit.pen import Align, Pen
from companion.ui.lobby.entries import Drawer, draw_mark, draw_target
from companion.ui.theme import colours

_OTHER = 60


def draw_masthead(pen: Pen, stack: Stack, masthead: Masthead) -> None:
    side = 48 if pen.compact else 64
    logo, top = stack.take(56 if pen.compact else 76, 12).cut_left(side, side / 4)
    pen.picture("bank", logo, side)
    two_lines(pen, top, masthead.title, masthead.detail, 24 if pen.compact else 34)


def _last_height(pen: Pen) -> float:
    return 96 if pen.compact else 132


def _others_across(width: float) -> int:
    return 3 if width > 700 else 2 if width > 480 else 1


def resume_height(pen: Pen, width: float, resume: Resume) -> float:
    rows = -(-len(resume.others) // _others_across(width))
    return (_last_height(pen) + theme.GAP) * bool(resume.last) + rows * (_OTHER + theme.GAP) + theme.GAP


def draw_resume(pen: Pen, stack: Stack, page: Drawer, resume: Resume) -> None:
    if resume.last:
        _draw_last(pen, stack.take(_last_height(pen)), page, resume.last)
    cells = stack.cells(len(resume.others), _others_across(stack.box.w), _OTHER)
    for box, entry in zip(cells, resume.others, strict=True):
        pen.fill(box, colours.card)
        side = 40 if box.w > 220 else 28
        mark, rest = box.inset(side / 4, 7).cut_left(side, side / 4)
        draw_mark(pen, mark.middle(side), entry.icon, entry.colour)
        first, second = rest.rows(2, 0)
        if box.w > 320:
            day, first = first.cut_right(88, 4)
            pen.text(entry.date.partition(" ")[0], day, theme.SMALL, colours.muted, align="right")
        pen.text(entry.title, first, bold=True)
        pen.text(entry.detail, second, theme.SMALL, colours.muted, least=10)
        draw_target(pen, box, page, entry.choice)
    stack.take(0)


def _draw_cover(pen: Pen, box: Box, colour: str) -> None:
    pen.fill(box, colour, 20)
    if colours.dark:
        # A black box would be lost on the ground.
        pen.fill(box, colours.line, 20, stroke=2)


def _draw_last(pen: Pen, box: Box, page: Drawer, game: Entry) -> None:
    ink = game.ink
    _draw_cover(pen, box, game.colour)
    mark, rest = box.inset(14 if pen.compact else 24, 12).cut_right(56, 16)
    pen.icon(game.icon, mark, 56, ink)
    if game.pieces and box.w > 480:
        size = (56 if len(game.pieces) < 6 else 40) if box.w > 700 else 28
        pieces, rest = rest.cut_right(len(game.pieces) * size * 0.9 + 8, 12)
        for seat, look in enumerate(game.pieces):
            piece = Box(pieces.x + seat * size * 0.9, pieces.centre[1] - size / 2, size, size)
            avatar(pen, piece, look)
    first, second, third = rest.middle(rest.w, min(rest.h, 96)).rows(3, 0)
    pen.text(game.title, first, 22 if pen.compact else 28, ink, bold=True)
    pen.text(game.detail, second, theme.BODY, ink)
    pen.text(game.status, third, theme.BODY, ink)
    draw_target(pen, box, page, game.choice, 20)


def draw_tiles(pen: Pen, stack: Stack, page: Drawer, tiles: Tiles) -> None:
    pen.text(tiles.title, stack.take(32).inset(4, 0), theme.HEADING, bold=True)
    count, width = len(tiles.choices), stack.box.w
    across = 4 if width > 1000 else 3 if width > 800 else 2 if width > 480 else 1
    h = max(76, min(150, (stack.rest.h + 12) / -(-count // across) - 12))
    for box, choice, ink in zip(stack.cells(count, across, h, 12), tiles.choices, tiles.inks, strict=True):
        _draw_cover(pen, box, choice.colour if ink else colours.card)
        is_upright = box.h >= 140 and box.w < 300
        side = 72 if is_upright else min(box.h - 20, box.w * 0.27)
        mark, rest = box.inset(10).cut_top(side, 0) if is_upright else box.inset(14, 8).cut_left(side, 14)
        pen.disc(mark.middle(side), WHITE if ink else colours.sunken)
        pen.picture(choice.icon, mark, side * 0.66)
        below = 24 if pen.fits(choice.note, rest.w, theme.SMALL) else 36
        note, label = rest.middle(rest.w, min(rest.h, 36 + below)).cut_bottom(below, 0)
        align: Align = "centre" if is_upright else "left"
        pen.text(choice.label, label, 26, ink, bold=True, align=align, lines=2, least=12)
        pen.text(choice.note, note, 16, ink or colours.muted, align=align, lines=2, least=10)
        draw_target(pen, box, page, choice, 20)
