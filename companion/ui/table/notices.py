"""What stands around the call: notices, the banner, and the strip of small signs."""

from companion.present.palette import BLACK, GOLD
from companion.present.screens import Gauge
from companion.ui import theme
from companion.ui.add_on import Chip, Notice
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, button, buttons_in, two_lines
from companion.ui.kit.pen import Pen
from companion.ui.theme import colours


def draw_banner(pen: Pen, box: Box, gauge: Gauge) -> None:
    pen.fill(box, GOLD, 12)
    mark, rest = box.inset(10, 1).cut_left(min(box.h, 32))
    pen.icon(gauge.icon, mark, min(box.h - 6, 28), BLACK)
    size = min(box.h * 0.7, theme.TITLE)
    pen.text(gauge.text, rest, size, BLACK, bold=True, align="centre", lines=3, least=10)


def draw_gauges(pen: Pen, box: Box, gauges: list[Gauge]) -> None:
    size = box.h - 6
    wanted = [pen.width(gauge.text, size, bold=True) + size + 18 for gauge in gauges]
    squeeze = min(1.0, box.w / sum(wanted))
    box = box.middle(sum(wanted) * squeeze, box.h)
    for gauge, wide in zip(gauges, wanted, strict=True):
        place, box = box.cut_left(wide * squeeze, 0)
        mark, place = place.cut_left(size, 5)
        pen.icon(gauge.icon, mark, size, colours.scheme.ring)
        pen.text(gauge.text, place, size, colours.scheme.on_mat, bold=True, least=8)


def draw_notice(pen: Pen, box: Box, notice: Notice) -> None:
    pen.fill(box.inset(0, 1), colours.card, 12)
    for spec in reversed(notice.buttons):
        wide = _button_width(pen, box, spec)
        place, box = box.cut_right(wide, 4)
        spec = spec._replace(style="quiet") if spec.style == "plain" else spec
        button(pen, place.middle(wide, theme.TOUCH), spec, size=16)
    rest = box.inset(8, 1)
    if rest.w > 190:
        mark, rest = rest.cut_left(32, 12)
        pen.icon(notice.icon, mark, 24, colours.of_tone(notice.tone, colours.accent))
    if notice.title:
        two_lines(pen, rest, notice.title, notice.detail, 16, colours.of_tone(notice.tone, colours.ink))
    else:
        pen.text(notice.detail, rest, 16, lines=3)


def draw_stacked_notice(pen: Pen, stack: Stack, notice: Notice) -> None:
    """As tall as its words need. Buttons that would crowd them go beneath."""
    wide = sum(_button_width(pen, stack.box, spec) + 4 for spec in notice.buttons)
    below = notice.buttons if _crowds(pen, stack.box.w - wide, notice) else ()
    width = stack.box.w - 16 - (0 if below else wide)
    width -= 44 * (width > 190)
    words = pen.height_of(notice.detail, width, 12 if notice.title else 14) if notice.detail else 0
    box = stack.take(max(theme.TOUCH + 2, words + (26 if notice.title else 6)), 4)
    draw_notice(pen, box, notice._replace(buttons=()) if below else notice)
    buttons_in(pen, stack.cells(len(below), min(4, len(below)) or 1, theme.TOUCH, 4), below, 16)


def _crowds(pen: Pen, room: float, notice: Notice) -> bool:
    return room < 140 or not pen.fits(notice.title, room - (60 if room > 206 else 16), 12, bold=True)


def _button_width(pen: Pen, box: Box, spec: Button) -> float:
    return max(theme.TOUCH, min(box.w * 0.34, pen.width(spec.label, 16, bold=True) + 24))


def draw_chips(pen: Pen, box: Box, chips: list[Chip]) -> None:
    pen.disc(box, colours.card)
    box = box.inset(8, 0)
    wanted = [pen.width(chip.text, 12) + 26 for chip in chips]
    squeeze = min(1.0, box.w / sum(wanted))
    for chip, wide in zip(chips, wanted, strict=True):
        place, box = box.cut_left(wide * squeeze, 0)
        mark, place = place.cut_left(14, 2)
        pen.icon(chip.icon, mark, 14, colours.of_tone(chip.tone, colours.muted))
        if place.w > 14:
            pen.text(chip.text, place, 12, colours.of_tone(chip.tone, colours.muted), least=8)
