"""A form with a keypad. The keys and the main button have the same places in every one."""

from companion.present.prompt import Amount
from companion.text.names import in_millions
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import button
from companion.ui.kit.keypad import HIGHEST, KEY_GAP, LOWEST, Keypad
from companion.ui.kit.pen import Pen
from companion.ui.panel import Panel
from companion.ui.panels.choices import as_button, draw_note
from companion.ui.theme import colours


def draw_amount(pen: Pen, box: Box, panel: Panel, amount: Amount, keypad: Keypad) -> Box:
    """The keys are placed first, by the room alone. Returns the rest, for what can change."""
    is_wide = box.is_wide and box.w > 550
    column, beside = box.cut_right(box.w * 0.55, theme.MARGIN) if is_wide else (box, box)
    tall = column.h - 80 if is_wide else column.h * 0.42
    block, column = column.cut_bottom(max(LOWEST, min(HIGHEST, tall)), KEY_GAP)
    answers, keys = block.cut_right(block.w * 0.42, 10)
    _draw_answers(pen, answers, panel)
    has_units, units = in_millions(panel.state.layout), None
    if amount.shown or has_units:
        high = 64 if column.h > 280 else theme.TOUCH if has_units or column.h > 160 else 32
        display, column = column.cut_bottom(high, 2)
        if has_units:
            units, display = display.cut_left(2 * theme.TOUCH + 2 * KEY_GAP)
        ink = colours.ink if keypad.typed else colours.muted
        pen.text(amount.shown, display.inset(12, 0), min(44, high * 0.85), ink, bold=True, align="right")
    keypad.draw(pen, keys, units)
    return draw_note(pen, beside if is_wide else column, panel.prompt)


def _draw_answers(pen: Pen, box: Box, panel: Panel) -> None:
    """The main button is in the corner, and the others fill upwards, so one more moves none."""
    choices = [choice for row in reversed(panel.prompt.answers) for choice in reversed(row)]
    choices.sort(key=lambda choice: choice.weight != "primary")
    cells = box.rows(max(4, len(choices)), KEY_GAP)[::-1]
    if len(choices) < 4:
        cells[:2] = [cells[1]._replace(h=cells[0].bottom - cells[1].y)]
    for cell, choice in zip(cells, choices, strict=False):
        button(pen, cell, as_button(panel.page, choice), 22 if cell.h > 2 * theme.TOUCH else theme.BODY)
