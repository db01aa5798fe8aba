"""The parts of a prompt, drawn one beneath another."""

from collections.abc import Sequence
from functools import partial
from typing import TypeGuard

from companion.present.forms import choice_form
from companion.present.prompt import (
    Bill,
    Choice,
    Grid,
    Item,
    Part,
    Players,
    Prompt,
    Rows,
    ShownDeed,
    Told,
    Words,
)
from companion.text.language import _
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import avatar, caption
from companion.ui.kit.pen import Pen
from companion.ui.panel import Panel
from companion.ui.panels.choices import WIDE, draw_cells, draw_players, draw_rows
from companion.ui.panels.deed import draw_deed
from companion.ui.panels.grids import draw_grid
from companion.ui.panels.receipt import draw_bill
from companion.ui.panels.told import draw_told
from companion.ui.panels.words import draw_words
from companion.ui.theme import colours


def draw_parts(pen: Pen, box: Box, panel: Panel, parts: Sequence[Part]) -> None:
    def draw(pen: Pen, stack: Stack) -> None:
        sides: list[Item] = []
        for part, following in zip(parts, (*parts[1:], None), strict=False):
            if not _is_side(part):
                _draw(pen, stack, panel, part)
            elif len(sides := [*sides, part]) == 2 or not _is_side(following):
                _draw_sides(pen, stack, panel, sides)
                sides = []

    match parts:
        case [Grid(size="fitted") as usual, Words() as between, Grid() as others]:
            _draw_fitted(pen, box, panel, usual.choices, between.sentences[0], others.choices)
        case _:
            pen.scroll(box, panel.scroll, draw)


def _is_side(part: Part | None) -> TypeGuard[Item]:
    return isinstance(part, Item) and part.is_side


def _draw(pen: Pen, stack: Stack, panel: Panel, part: Part) -> None:
    match part:
        case Words(style="pointer") if pen.compact and panel.prompt.on_space:
            pen.paragraph(part.sentences[0], stack, 16, colours.accent, bold=True, gap=6)
            panel.page.draw_spaces(pen, stack)
        case Words():
            draw_words(pen, stack, part)
        case Grid():
            draw_grid(pen, stack, panel, part)
        case Rows():
            draw_rows(pen, stack, panel, part)
        case Players():
            draw_players(pen, stack, panel, part)
        case ShownDeed():
            draw_deed(pen, stack, part, partial(panel.page.choose, part.pencil))
        case Bill():
            draw_bill(pen, stack, part)
        case Item(seat=None):
            _draw_line(pen, stack, panel, part)
        case Item(seat=int(seat)):
            _draw_item(pen, stack, panel, part, seat)
        case Told():
            draw_told(pen, stack, panel, part)


def _fitted_across(box: Box, wanted: int, rows: float) -> int:
    if box.w > WIDE:
        return 4
    return 2 if wanted <= 2 * rows else 3


def _draw_fitted(
    pen: Pen, box: Box, panel: Panel, usual: Sequence[Choice], title: str, others: Sequence[Choice]
) -> None:
    room, wanted = (box.h - 28) // (theme.TOUCH + 6), len(usual) + len(others) + 2
    across = _fitted_across(box, wanted, room)
    if len(usual) > 6 and wanted > across * room:
        folded = choice_form(Prompt(title, seat=panel.prompt.seat), others[2:])
        row, box = box.cut_bottom(theme.TOUCH)
        more = Choice("effect-other", _("Other…"), opens=folded, weight="quiet")
        draw_cells(pen, row.columns(3), panel, [*others[:2], more])
        others = ()
    rows = -(-len(usual) // across) + -(-len(others) // across)
    h = max(theme.TOUCH, min(theme.BUTTON - 1, (box.h - (34 if others else 0)) / max(rows, 1) - 6))

    def draw(pen: Pen, stack: Stack) -> None:
        draw_cells(pen, stack.cells(len(usual), across, h, 6), panel, usual)
        if others:
            caption(pen, stack, title)
        draw_cells(pen, stack.cells(len(others), across, h, 6), panel, others)

    pen.scroll(box, panel.scroll, draw)


def _draw_line(pen: Pen, stack: Stack, panel: Panel, item: Item) -> None:
    """Its buttons stand beside the text."""
    wide = 92 * len(item.choices)
    box = stack.take(max(theme.ROW, pen.height_of(item.text, stack.box.w - wide - 32, 16) + 12), 6)
    pen.fill(box, colours.card, 12)
    corner, box = box.inset(4).cut_right(wide)
    draw_cells(pen, corner.middle(wide, theme.TOUCH).columns(len(item.choices)), panel, item.choices, 15)
    pen.text(item.text, box.cut_left(4)[1], 16, lines=6)


def _draw_item(pen: Pen, stack: Stack, panel: Panel, item: Item, seat: int) -> None:
    above = max(36, pen.height_of(item.text, stack.box.w - 68, bold=True))
    below = pen.height_of(item.detail, stack.box.w - 24, theme.SMALL) + 6 if item.detail else 0
    card = stack.take(above + (theme.TOUCH + 6 if item.choices else 0) + below + 20)
    pen.fill(card, colours.card)
    lines = Stack(card.inset(12, 10))
    piece, words = lines.take(above, 6).cut_left(36)
    avatar(pen, piece.middle(36), panel.look(seat))
    pen.text(item.text, words, bold=True, lines=30, least=theme.BODY)
    if item.choices:
        draw_cells(pen, lines.take(theme.TOUCH, 6).columns(len(item.choices)), panel, item.choices)
    if item.detail:
        pen.paragraph(item.detail, lines, theme.SMALL, colours.muted)


def _draw_sides(pen: Pen, stack: Stack, panel: Panel, sides: Sequence[Item]) -> None:
    width, step = stack.box.columns(2, 6)[0].w - 16, theme.TOUCH + 4
    # Room for two lines from the start, so that what is beneath seldom has to move.
    least = pen.height_of("1\n2", width, 16, bold=True)
    heights = [max(least, pen.height_of(side.text, width, 16, bold=True)) for side in sides]
    tall = max(step * len(side.choices) + h for side, h in zip(sides, heights, strict=True))
    for card, side, h in zip(stack.take(tall + 10, 6).columns(2, 6), sides, heights, strict=False):
        pen.fill(card, colours.card, 12)
        lines = Stack(card.inset(4))
        for place, choice in enumerate(side.choices):
            row = lines.take(theme.TOUCH, 4)
            if place == 0 and side.seat is not None:
                piece, row = row.cut_left(36, 4)
                avatar(pen, piece.middle(32), panel.look(side.seat))
            draw_cells(pen, [row], panel, [choice], 16)
        pen.text(side.text, lines.take(h).inset(4, 0), 16, bold=True, lines=200, least=16)
