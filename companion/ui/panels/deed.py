"""Draws the card of a deed or an item."""

from companion.present.palette import ink_on
from companion.present.prompt import ShownDeed
from companion.ui import theme
from companion.ui.kit.box import Stack
from companion.ui.kit.controls import Act
from companion.ui.kit.pen import Pen
from companion.ui.theme import colours


def draw_deed(pen: Pen, stack: Stack, deed: ShownDeed, on_pencil: Act) -> None:
    card, advice, box = deed.card, deed.advice, stack.box
    notes = [" ".join(card.notes)] if card.notes else []
    notes += [card.presumed] if card.presumed else []
    notes += [" ".join(advice)] if advice else []
    written = sum(pen.height_of(note, box.w - 40, theme.SMALL) + 4 for note in notes)
    head = 64 if box.h > 400 else theme.TOUCH
    line = max(21.0, min(33.0, (stack.rest.h - head - written - 26) / max(1, len(card.rows))))

    whole = stack.take(head + line * len(card.rows) + written + 24)
    pen.fill(whole, colours.card)
    band, body = whole.cut_top(head)
    ground = card.colour or colours.sunken
    pen.band(band, ground, theme.RADIUS)
    pencil, band = band.cut_right(theme.ROW, 0)
    pen.icon("pencil-simple", pencil, 22, ink_on(ground))
    pen.target(pencil, "pencil", on_pencil)
    if card.group and card.group.casefold() not in card.name.casefold():
        group, band = band.cut_right(min(90, pen.width(card.group, theme.SMALL)), 0)
        pen.text(card.group, group, theme.SMALL, ink_on(ground))
    pen.text(card.name, band.cut_left(12)[1], 24, ink_on(ground), bold=True, lines=2, least=14)
    lines = Stack(body.inset(20, 0))
    for row in card.rows:
        value, label = lines.take(line, 0).cut_right(pen.width(row.value, bold=True))
        colour, size = colours.accent if row.current else colours.ink, min(theme.BODY, line * 0.7)
        pen.text(row.label, label, size, colour, bold=row.current)
        pen.text(row.value, value, size, colour, bold=row.current, align="right")
    if card.rows and notes:
        pen.rule(lines.take(1, 5).inset(0, 2))
    for note in notes:
        pen.paragraph(note, lines, theme.SMALL, colours.muted, gap=4)
