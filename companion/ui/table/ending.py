"""The winner's screen: the podium, the awards, and the ways on."""

import math
from collections.abc import Sequence
from functools import partial
from random import Random

from companion.present.ending import Award, Ending, Place
from companion.present.palette import GOLD, mix
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, avatar, button, two_lines
from companion.ui.kit.pen import Pen
from companion.ui.panel import Panel
from companion.ui.panels.choices import as_button, draw_cells
from companion.ui.table.side import draw_foot
from companion.ui.theme import colours

# Further than any margin or system bar.
_BLEED = 400
_LEAST_ROW, _TALLEST_ROW = 50, 132
# The sky has a piece of confetti for so many square dp.
_CONFETTI_ROOM = 4200


def draw_ending(pen: Pen, box: Box, panel: Panel, ending: Ending, menu: Button) -> None:
    pen.fill(box.inset(-_BLEED), colours.accent, 0)
    rows = len(ending.awards) + len(ending.others)
    if box.w > box.h:
        side, stage = box.cut_right(max(box.w * 0.37, 330), 10 if pen.compact else 28)
        card = _draw_ways_on(pen, side, panel)
    else:
        rest = _draw_ways_on(pen, box, panel)
        card, stage = rest.cut_bottom(min(rows * (54 if pen.compact else 72) + 12, rest.h * 0.42))
    _draw_stage(pen, stage, panel, ending, menu)
    if rows:
        pen.fill(card, colours.card)
        inner = card.inset(12 if pen.compact else 24, 6)
        h = min(max(inner.h / rows, _LEAST_ROW), _TALLEST_ROW)
        pen.scroll(inner, panel.scroll, partial(_draw_rows, panel=panel, ending=ending, h=h))


def _draw_ways_on(pen: Pen, box: Box, panel: Panel) -> Box:
    """Returns the room above them."""
    ((again,), others), gap = panel.prompt.answers, 6 if pen.compact else theme.GAP
    foot, box = box.cut_bottom(theme.TOUCH, gap)
    draw_foot(pen, foot, panel.page, None)
    row, box = box.cut_bottom(theme.TOUCH if pen.compact else 60, gap)
    draw_cells(pen, row.columns(len(others), gap), panel, others, 17 if pen.compact else 20)
    row, box = box.cut_bottom(theme.ROW if pen.compact else 84, gap)
    button(pen, row, as_button(panel.page, again)._replace(ground=GOLD), 22 if pen.compact else 28)
    return box


def _draw_rows(pen: Pen, stack: Stack, panel: Panel, ending: Ending, h: float) -> None:
    is_roomy = h > 70 and not pen.compact
    size, lines = 56 if is_roomy else 34, list[Award | Place]([*ending.awards, *ending.others])
    for line in lines:
        mark, words = stack.take(h, 0).cut_left(size, size / 3)
        if isinstance(line, Award):
            pen.picture(line.icon, mark, size)
            two_lines(pen, words, line.title, line.detail, theme.TITLE if is_roomy else 16)
        else:
            avatar(pen, mark.middle(min(size, 40)), panel.look(line.seat))
            figure, words = words.cut_right(words.w * 0.36)
            pen.text(line.figure, figure, theme.HEADING, colours.accent, bold=True, align="right")
            two_lines(pen, words, line.name, line.measure, 16)


def _draw_stage(pen: Pen, box: Box, panel: Panel, ending: Ending, menu: Button) -> None:
    top, rest = box.cut_top(max(theme.TOUCH, min(box.h * 0.16, 120)), 0)
    corner = top.cut_right(theme.TOUCH)[0].cut_top(theme.TOUCH)[0]
    button(pen, corner, menu)
    title, size = top.inset(theme.TOUCH + 4, 0), min(top.h * 0.72, 64)
    pen.text(ending.title, title, size, colours.on_accent, bold=True, align="centre", lines=3, least=11)
    if ending.note:
        size = 14 if pen.compact else 22
        line, rest = rest.cut_top(pen.height_of(ending.note, rest.w, size, bold=True), 2)
        pen.text(ending.note, line, size, colours.on_accent, bold=True, align="centre", lines=3)
    count, gap = len(ending.podium), 6 if pen.compact else 12
    floor = rest.middle(min(rest.w, count * rest.h * 0.42), rest.h)
    # The lowest step still holds a figure and its measure.
    piece = min(floor.w / count * 0.56, rest.h * 0.19)
    highest, lowest = rest.h - piece * 2.1 - _name_height(piece) - 6, max(rest.h * 0.2, 52)
    drop = (highest - lowest) / max(2, *(place.rank for place in ending.podium))
    sky = [rest.cut_left(floor.x - rest.x)[0], rest.cut_right(floor.x - rest.x)[0]]
    for column, place in zip(floor.columns(count, gap), ending.podium, strict=True):
        step, above = column.cut_bottom(highest - drop * place.rank, 2)
        _draw_step(pen, step, place)
        sky.append(_draw_player(pen, above, panel, place, piece))
    if ending.is_won:
        _draw_confetti(pen, sky)


def _name_height(piece: float) -> float:
    return max(20, piece * 0.42)


def _draw_step(pen: Pen, box: Box, place: Place) -> None:
    pen.fill(box, colours.card, 12 if pen.compact else theme.RADIUS)
    size = min(box.w * (0.4 if place.won else 0.3), box.h * 0.42)
    figure, rest = box.inset(4 if pen.compact else 10, size / 6).cut_top(size * 1.25, 0)
    pen.text(place.figure, figure, size, colours.accent, bold=True, align="centre", least=11)
    small = 12 if pen.compact else theme.BODY
    measure = rest.cut_top(min(rest.h, pen.height_of(place.measure, rest.w, small)))[0]
    pen.text(place.measure, measure, small, colours.muted, align="centre", lines=4, least=10)


def _draw_player(pen: Pen, box: Box, panel: Panel, place: Place, size: float) -> Box:
    """Returns the room above them."""
    line, box = box.cut_bottom(_name_height(size), 2)
    pen.text(place.name, line, line.h * 0.72, colours.on_accent, bold=True, align="centre", least=10)
    side = size * (1.4 if place.won else 1)
    row, box = box.cut_bottom(side, 0)
    avatar(pen, row.middle(side), panel.look(place.seat))
    if place.won:
        row, box = box.cut_bottom(size * 0.7, 0)
        pen.picture("crown", row, row.h)
    return box


def _draw_confetti(pen: Pen, sky: Sequence[Box]) -> None:
    """It lies still, so that the screen draws no more frames."""
    random, long = Random(1), 4 if pen.compact else 7
    tints = (GOLD, *(mix(colours.accent, colours.on_accent, share) for share in (0.5, 0.8)))
    for room in (box.inset(long * 1.5) for box in sky):
        area = max(room.w, 0) * max(room.h, 0) * (4 if pen.compact else 1)
        for _piece in range(int(area / _CONFETTI_ROOM)):
            x, y = room.x + random.random() * room.w, room.y + random.random() * room.h
            turn = random.random() * math.pi
            across, down = long * math.cos(turn), long * math.sin(turn)
            pen.line([(x - across, y - down), (x + across, y + down)], random.choice(tints), long)
