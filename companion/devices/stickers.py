"""A printable guide to where each tag goes: a map of the board, then a list to tick off."""

import math
from functools import cache
from pathlib import Path

from fpdf import FPDF
from fpdf.enums import MethodReturnValue
from fpdf.fonts import TTFFont

from companion.engine.checks import must_have_a_board
from companion.model.layout import Layout
from companion.present.board import sides
from companion.present.palette import group_colour
from companion.text.language import _, ngettext
from companion.text.names import space_name, stock_name
from companion.text.typed import tidy

_FONTS = Path(__file__).parents[1] / "ui" / "fonts"
_REGULAR = "Pretendard-Regular.otf"
# Millimetres. Everything stays above 260, so that the A4 pages also print whole on US Letter.
_MARGIN, _WIDTH, _TOP = 12, 186, 36
_ROW = 10.5
_SMALLEST_NAMED_CELL, _LARGEST_CELL = 13, 20
_POINT = 25.4 / 72


@cache
def _letters() -> frozenset[str]:
    pdf = FPDF()
    pdf.add_font("text", "", _FONTS / _REGULAR)
    font = pdf.fonts["text"]
    assert isinstance(font, TTFFont)
    return frozenset(map(chr, font.cmap))


def _printed(text: str) -> str:
    return "".join(letter if letter in _letters() else "?" for letter in tidy(text))


def font_warning(layout: Layout) -> str:
    """Empty if every name can be printed as it is written."""
    names = [stock_name(layout.name), *(space_name(layout, n) for n in range(len(layout.spaces)))]
    if all(_printed(name) == tidy(name) for name in names):
        return ""
    return _("The guide's font lacks some letters of these names, and shows “?” for them. Go by the numbers.")


def sticker_guide(layout: Layout) -> bytes:
    must_have_a_board(layout)
    guide = _Guide(layout)
    guide.draw_map()
    guide.draw_list()
    return bytes(guide.pdf.output())


class _Guide:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.pdf = pdf = FPDF(format="A4")
        pdf.set_auto_page_break(False)
        pdf.c_margin = 0
        pdf.alias_nb_pages("")  # Else "{nb}" in a name would become the page count.
        pdf.add_font("text", "", _FONTS / _REGULAR)
        pdf.add_font("text", "B", _FONTS / "Pretendard-Bold.otf")
        self._title = _("Stickers for {edition}", edition=stock_name(layout.name))
        pdf.set_title(self._title)

    def draw_map(self) -> None:
        count = len(self.layout.spaces)
        self._page(
            ngettext("{n} sticker, in the order of play.", "{n} stickers, in the order of play.", count)
        )
        last = math.ceil(count / 4)
        across = last + 1
        cell = min(_LARGEST_CELL, _WIDTH / across)
        side = cell * across
        left = _MARGIN + (_WIDTH - side) / 2
        # Clockwise from GO at the bottom right. A short side ends in a gap.
        for edge, spaces in enumerate(sides(count)):
            for step, index in enumerate(spaces):
                column, row = ((last - step, last), (0, last - step), (step, 0), (last, step))[edge]
                self._space(index, left + column * cell, _TOP + row * cell, cell)
        note = _("Not to scale. The numbers count spaces from GO. Seen from the back, the map is mirrored.")
        self._fit(note, _MARGIN, _TOP + side + 4, _WIDTH, 5, 9)
        if any(space.presumed for space in self.layout.spaces):
            note = _("Some spaces here are unchecked. Where your board differs, go by the numbers.")
            self._fit(note, _MARGIN, _TOP + side + 9, _WIDTH, 5, 9, bold=True)
        hollow = side - 2 * cell
        if hollow >= 100:
            self._steps(min(112, hollow - 10), _TOP + side / 2 - 40)
        else:
            self._steps(112, _TOP + side + 18)

    def draw_list(self) -> None:
        rows = 20
        for index in range(len(self.layout.spaces)):
            column, row = divmod(index % (2 * rows), rows)
            if column == row == 0:
                self._page(_("Tick each space when its sticker is on."))
            x, y = _MARGIN + column * (_WIDTH / 2 + 3), _TOP + row * _ROW
            width = _WIDTH / 2 - 3
            self.pdf.set_draw_color(90)
            self.pdf.rect(x, y + 2.5, 4.5, 4.5)
            self._fit(str(index), x + 5, y + 2.4, 9, 6, 11, bold=True, align="R")
            self._band(index, x + 16, y + 1.5, 2, 6.5)
            self._fit(space_name(self.layout, index), x + 20, y, width - 20, _ROW - 1, 11, middle=True)
            self.pdf.set_draw_color(210)
            self.pdf.line(x, y + _ROW - 0.5, x + width, y + _ROW - 0.5)

    def _steps(self, width: float, top: float) -> None:
        steps = (
            _("Use round 25 mm NTAG213 stickers. They need no writing, and any one can go on any space."),
            _("Put one in the middle of each space. On the back of the board they stay out of sight."),
            _("Try one first: a base must read it through the board. Keep the board off metal tables."),
            _("Folding can break a sticker. Where a fold crosses a space, put a small one beside it."),
            _(
                "Open “Dice and bases”, tap “Scan the stickers”, and stand a base on each space "
                "in this order."
            ),
        )
        left = _MARGIN + (_WIDTH - width) / 2
        for n, step in enumerate(steps):
            self._fit(f"{n + 1}.", left, top + 17 * n, 7, 16, 11, bold=True)
            self._fit(step, left + 7, top + 17 * n, width - 7, 16, 11)

    def _page(self, subtitle: str) -> None:
        self.pdf.add_page()
        self._fit(self._title, _MARGIN, 13, _WIDTH, 11, 20, bold=True)
        self._fit(subtitle, _MARGIN, 25, _WIDTH, 7, 11)
        if warning := font_warning(self.layout):
            self._fit(warning, _MARGIN, 30.5, _WIDTH, 5, 9, bold=True)

    def _space(self, index: int, x: float, y: float, cell: float) -> None:
        named = cell >= _SMALLEST_NAMED_CELL
        self._band(index, x, y, cell, cell * 0.09)
        self.pdf.set_draw_color(90)
        self.pdf.rect(x, y, cell, cell)
        radius, centre = (cell * 0.16, y + cell * 0.3) if named else (cell * 0.38, y + cell * 0.54)
        self.pdf.circle(x + cell / 2, centre, radius)
        size = min(14, radius * 2.7)
        self._fit(str(index), x, centre - radius, cell, 2 * radius, size, bold=True, align="C", middle=True)
        if named:
            name, size = space_name(self.layout, index), min(11, cell * 0.4)
            self._fit(name, x + 0.5, y + cell * 0.48, cell - 1, cell * 0.5, size, align="C", middle=True)

    def _band(self, index: int, x: float, y: float, width: float, height: float) -> None:
        if (space := self.layout.spaces[index]).group and space.kind in ("street", "item"):
            self.pdf.set_fill_color(group_colour(space))
            self.pdf.rect(x, y, width, height, style="F")

    def _fit(
        self, text: str, x: float, y: float, width: float, height: float, size: float,
        *, bold: bool = False, align: str = "L", middle: bool = False,
    ) -> None:  # fmt: skip
        """Writes the text in a box: smaller if need be, and cut short only at the smallest size."""
        pdf = self.pdf
        words = _printed(text).split()
        while True:
            pdf.set_font("text", "B" if bold else "", size)
            leading = size * _POINT * 1.2
            lines = pdf.multi_cell(
                width, leading, " ".join(words), align="L", dry_run=True, output=MethodReturnValue.LINES
            )
            assert isinstance(lines, list)
            room = max(1, int(height / leading))
            whole_words = all(pdf.get_string_width(word) <= width for word in words)
            if size <= 5 or (len(lines) <= room and whole_words):
                break
            size -= 0.5
        if len(lines) > room:
            lines = [*lines[: room - 1], lines[room - 1][:-2] + "…"]
        top = y + (height - len(lines) * leading) / 2 if middle else y
        for n, line in enumerate(lines):
            pdf.set_xy(x, top + n * leading)
            pdf.cell(width, leading, line, align=align)
