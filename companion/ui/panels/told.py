"""The steps of a history, and what an amendment would change."""

from functools import partial

from companion.present.prompt import Changes, Told
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import avatar, button, two_lines
from companion.ui.kit.pen import Pen
from companion.ui.panel import Panel
from companion.ui.panels.choices import as_button
from companion.ui.theme import colours


def draw_told(pen: Pen, stack: Stack, panel: Panel, told: Told) -> None:
    heights = [44 if detail else 28 for _title, detail in told.lines]
    words_width = stack.box.w - 54 - len(told.tools) * (theme.TOUCH + 4)
    mark = pen.height_of(told.mark, words_width, theme.SMALL, bold=True) + 2 if told.mark else 0
    card = stack.take(max(theme.TOUCH, sum(heights) + mark) + 8, 6)
    if told.faded:
        pen.fill(card, colours.muted, 12, stroke=1)
    else:
        pen.fill(card, colours.card, 12)
    for tool in reversed(told.tools):
        corner, card = card.cut_right(theme.TOUCH + 4, 0)
        place = corner.cut_left(theme.TOUCH)[0].middle(theme.TOUCH)
        button(pen, place, as_button(panel.page, tool._replace(label="")))
    piece, rest = card.inset(10, 4).cut_left(30, 10)
    if told.seat is None or told.faded:
        pen.icon(told.icon, piece.middle(30), 22, colours.muted)
    else:
        avatar(pen, piece.middle(30), panel.look(told.seat))
    lines = Stack(rest.cut_left(words_width)[0].middle(words_width, sum(heights) + mark))
    for (title, detail), h in zip(told.lines, heights, strict=True):
        two_lines(pen, lines.take(h, 0), title, detail, 16, colours.muted if told.faded else "")
    if told.mark:
        pen.paragraph(told.mark, lines, theme.SMALL, colours.accent, bold=True)
    if told.choice:
        pen.target(card, told.choice.name, partial(panel.page.choose, told.choice), radius=12)


def draw_changes(pen: Pen, box: Box, panel: Panel, changes: Changes) -> None:
    """In the middle of the board."""
    pen.fill(box, colours.card)
    pen.scroll(box.inset(16, 8), panel.preview_scroll, partial(_draw_changes, panel=panel, changes=changes))


def _draw_changes(pen: Pen, stack: Stack, panel: Panel, changes: Changes) -> None:
    roomy = stack.box.h > 260
    two_lines(pen, stack.take(56 if roomy else 44, 4), changes.title, changes.note, 24 if roomy else 18)
    for figure in changes.figures:
        piece, rest = stack.take(42 if roomy else 32, 2).cut_left(32, 10)
        avatar(pen, piece.middle(30), panel.look(figure.seat))
        new, rest = rest.cut_right(rest.w * 0.24, 2)
        arrow, rest = rest.cut_right(24, 6)
        old, rest = rest.cut_right(new.w, 4)
        pen.text(figure.label, rest, theme.HEADING, bold=True, least=10)
        pen.text(figure.old, old, theme.HEADING, colours.muted, align="right")
        pen.icon("arrow-right", arrow, 18, colours.muted)
        ink = colours.good if figure.tone == "good" else colours.bad
        pen.text(figure.new, new, theme.HEADING, ink, bold=True, align="right")
    for icon, text in changes.lines:
        mark, rest = stack.take(max(28, pen.height_of(text, stack.box.w - 42) + 4), 2).cut_left(32, 10)
        pen.icon(icon, mark, 22, colours.muted)
        pen.text(text, rest, lines=8)
