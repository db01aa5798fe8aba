"""The amount of a payment: those that pay at once, the keypad, and Pay."""

from companion.present.prompt import Amount, Payment
from companion.text.names import in_millions, money
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import button
from companion.ui.kit.keypad import KEY_GAP, LOWEST, Keypad
from companion.ui.kit.pen import Pen
from companion.ui.panel import Panel
from companion.ui.panels.amount import draw_amount
from companion.ui.panels.choices import as_button
from companion.ui.theme import TOUCH

# A row of amounts over the keys, and Pay under them.
UPRIGHT = LOWEST + 2 * (TOUCH + KEY_GAP)
_FEWEST_AMOUNTS = 6
_ACROSS = 5


def draw_payment(pen: Pen, box: Box, panel: Panel, payment: Payment, keypad: Keypad) -> None:
    """Every place follows from the room alone."""
    has_units, units = in_millions(panel.state.layout), None
    if box.h < UPRIGHT or box.w > 1.5 * box.h:
        column, keys = box.cut_right(box.w * 0.48, 8)
        foot, amounts = column.cut_bottom((column.h - 3 * KEY_GAP) / 4, KEY_GAP)
        cells = amounts.grid(2, 3, KEY_GAP)
        if has_units:
            units, amounts = amounts.cut_bottom(cells[0].h, KEY_GAP)
            cells = amounts.grid(3, 2, KEY_GAP)
    else:
        is_tall = box.h > UPRIGHT + 150
        high = theme.BUTTON if box.h > 560 else TOUCH
        amounts, rest = box.cut_top(2 * high + KEY_GAP if is_tall else high, 8 if is_tall else KEY_GAP)
        cells = amounts.grid(_ACROSS, 2, KEY_GAP) if is_tall else amounts.columns(_FEWEST_AMOUNTS, KEY_GAP)
        foot, keys = rest.cut_bottom(high, 8 if is_tall else KEY_GAP)
        if has_units:
            units, foot = foot.cut_left(2 * high + KEY_GAP, KEY_GAP)
    _draw_usual(pen, cells, panel, payment)
    keypad.draw(pen, keys, units)
    button(pen, foot, as_button(panel.page, panel.prompt.answers[-1][-1]), 26)


def draw_beside_board(pen: Pen, box: Box, panel: Panel, payment: Payment, keypad: Keypad) -> None:
    """A game with a board has other forms too, and its keypad has the same place in all of them."""
    shown = money(panel.state.layout, keypad.value) if box.h > UPRIGHT + TOUCH else ""
    room = draw_amount(pen, box, panel, Amount(keypad.value, shown), keypad)
    if room.h >= 2 * TOUCH + KEY_GAP:
        across = _ACROSS if room.w + KEY_GAP >= _ACROSS * (TOUCH + KEY_GAP) else _FEWEST_AMOUNTS // 2
        cells = room.cut_top(min(room.h, 2 * theme.BUTTON + KEY_GAP))[0].grid(across, 2, KEY_GAP)
    else:
        cells = room.cut_top(TOUCH)[0].columns(_FEWEST_AMOUNTS, KEY_GAP) if room.h >= TOUCH else []
    _draw_usual(pen, cells, panel, payment)


def _draw_usual(pen: Pen, cells: list[Box], panel: Panel, payment: Payment) -> None:
    """The recent amounts have the last column, or the last cell."""
    if len(cells) > _FEWEST_AMOUNTS:
        lately, recent = cells[_ACROSS - 1 :: _ACROSS], payment.recent
    else:
        lately, recent = cells[-1:], [payment.recent[payment.latest]]
    size = 24 if cells and cells[0].w > 80 else 17
    for cell, choice in zip((cell for cell in cells if cell not in lately), payment.usual, strict=False):
        button(pen, cell, as_button(panel.page, choice)._replace(ground=theme.colours.accent), size)
    for cell, choice in zip(lately, recent, strict=False):
        button(pen, cell, as_button(panel.page, choice), size)
