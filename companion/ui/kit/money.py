"""Money to be read from across the table: a large amount behind its small sign, or coins to count."""

from companion.ui import theme
from companion.ui.kit import lettering
from companion.ui.kit.box import Box
from companion.ui.kit.pen import Align, Pen

_SIGN = 0.6
# How far a figure's foot lies below its middle, for each dp of its size.
_BASELINE = 0.36
_LEAST_COIN = 8


def draw_amount(
    pen: Pen,
    box: Box,
    sign: str,
    figure: str,
    size: float,
    inks: tuple[str, str],
    align: Align = "centre",
) -> None:
    """`inks` are the figure's and the sign's. The sign gives way before the figure gets small."""
    size = lettering.font_size(size, 1)
    room = pen.width(sign, size * _SIGN, bold=True) if sign and figure[:1].isdigit() else 0
    if room and not pen.fits(figure, box.w - room, min(size, max(size * 0.66, theme.LEAST_CASH)), bold=True):
        room = 0
    place = box.cut_left(room, 0)[1]
    taken = pen.text(figure, place, size, inks[0], bold=True, align=align, least=10)
    if room:
        large = taken.h / lettering.LEADING
        small = lettering.font_size(min(large, size) * _SIGN, 1)
        tall = small * lettering.LEADING
        top = taken.centre[1] + (large - small) * _BASELINE - tall / 2
        pen.text(sign, Box(taken.x - room, top, room, tall), small, inks[1], bold=True, align="right")


def draw_coins(pen: Pen, box: Box, count: int, largest: float, share: float = 0.5) -> bool:
    """In fives, with `share` of the spare width to their left. False if they would be too small to count."""

    def wide(across: int) -> float:
        return across + 0.4 * ((across - 1) // 5)

    def side(across: int) -> int:
        return int(min(largest, box.w / wide(across), box.h / -(-count // across)))

    if count < 1:
        return count == 0
    across = max((min(count, most) for most in (5, 10, 15, 20)), key=side)
    step = side(across)
    if step < _LEAST_COIN:
        return False
    left = box.x + (box.w - step * wide(across)) * share
    # From the top, so that the rows of neighbours line up; a single row stands in the middle.
    top = box.y + (box.h - step) / 2 * (count <= across and box.h < 3 * step)
    for n in range(count):
        row, column = divmod(n, across)
        pen.picture("coin", Box(left + step * (wide(column + 1) - 1), top + step * row, step, step), step)
    return True
