"""Draws shapes, text and tap targets onto a sheet, in dp from the window's top left."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, ClassVar, Literal, Self

from kivy.graphics import Color, PopMatrix, PushMatrix, SmoothLine

from companion.present.palette import channels
from companion.text.language import current_language
from companion.ui import theme
from companion.ui.kit import lettering, stamps
from companion.ui.kit.atlas import holds_patches
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.pictures import has_picture
from companion.ui.kit.scroller import Scroll, Scroller
from companion.ui.kit.shapes import Stamp
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.stamps import Written
from companion.ui.theme import colours

Align = Literal["left", "centre", "right"]
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_FONTS = {False: lettering.REGULAR, True: lettering.BOLD}


@holds_patches(300)
def _kept(*key: Hashable) -> list[tuple[list[Stamp], list[Written]]]:
    """A place for one drawing, which is empty at first."""
    return []


class Pen:
    """What it drew is shown when its `with` ends."""

    # Pixels for one dp, and the window's height in pixels. The app sets both.
    scale: ClassVar[float] = 1.0
    height: ClassVar[int] = 800
    # Text grows by this, as far as its box allows.
    larger: ClassVar[float] = 1.0
    # Whether the screen is a phone's.
    compact: ClassVar[bool] = False

    def __init__(self, sheet: Sheet) -> None:
        sheet.begin()
        self._sheet, self._stamps, self._written = sheet, sheet.stamps, sheet.written
        self._add, self._look = sheet.stamps.append, self.look()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._sheet.finish()

    @classmethod
    def look(cls) -> tuple[object, ...]:
        """All that makes every part of the screen need drawing again."""
        return (
            colours.scheme,
            current_language(),
            cls.scale,
            cls.height,
            cls.larger,
            cls.compact,
        )

    @classmethod
    def pixels(cls, box: Box) -> dict[str, tuple[int, int]]:
        left, bottom, right, top = stamps.edges(box, cls.scale, cls.height)
        return {"pos": (left, bottom), "size": (right - left, top - bottom)}

    def same(self, draw: Callable[..., object], *values: Hashable) -> None:
        """`draw(pen, *values)`, or what that drew before. It may read nothing else, and place no target."""
        if kept := _kept(draw, self._look, *values):
            self._stamps += kept[0][0]
            self._written += kept[0][1]
            return
        drawn, written = len(self._stamps), len(self._written)
        draw(self, *values)
        kept.append((self._stamps[drawn:], self._written[written:]))

    def instruct(self, *instructions: Any) -> None:
        """Kivy's own instructions, in pixels. Each costs a draw, and splits the sheet's mesh."""
        self._stamps += [(None, instruction) for instruction in instructions]

    def fill(self, box: Box, colour: str, radius: float = theme.RADIUS, stroke: float = 0) -> None:
        """A rounded rectangle, or with `stroke` only its outline."""
        self._add(stamps.fill(box, colour, radius, stroke, self.scale, self.height))

    def band(self, box: Box, colour: str, radius: float, side: Literal["top", "bottom"] = "top") -> None:
        """A strip along one edge of a card, rounded only at the card's corners."""
        self.fill(box, colour, radius)
        self.fill((box.cut_bottom if side == "top" else box.cut_top)(box.h / 2)[0], colour, 0)

    def disc(self, box: Box, colour: str) -> None:
        self.fill(box, colour, box.h / 2)

    def rule(self, box: Box) -> None:
        self.fill(box._replace(h=1), colours.line, 0)

    def line(self, points: Sequence[tuple[float, float]], colour: str, width: float = 2) -> None:
        flat = [value for x, y in points for value in (x * self.scale, self.height - y * self.scale)]
        self.instruct(Color(*channels(colour)), SmoothLine(points=flat, width=width * self.scale / 2))

    def text(
        self,
        text: str,
        box: Box,
        size: float = theme.BODY,
        colour: str = "",
        *,
        bold: bool = False,
        align: Align = "left",
        lines: int = 1,
        least: float | None = None,
    ) -> Box:
        """Text in the vertical middle of a box, shrunk as far as `least` to fit. Returns the room it took."""
        if not text.strip():
            return box._replace(w=0)
        if self.compact:
            size, least = max(size, theme.LEAST_TEXT), least and max(least, theme.LEAST_TEXT)
        if self.larger > 1:
            least = lettering.least_size(size, least)
            size = max(size, min(size * self.larger, box.h / lettering.LEADING + 0.5))
        font, sizes = _FONTS[bold], lettering.font_sizes(size, least, self.scale)
        colour, share = colour or colours.ink, _SHARE[align]
        drawn, written = stamps.text(text, box, font, sizes, colour, share, lines, self.scale, self.height)
        self._stamps += drawn
        self._written.append(written)
        return written.box

    def width(self, text: str, size: float = theme.BODY, *, bold: bool = False) -> float:
        return lettering.width_of(text, _FONTS[bold], lettering.font_size(size, self.scale)) / self.scale + 1

    def fits(self, text: str, width: float, size: float, *, bold: bool = False) -> bool:
        return lettering.fits(
            text, _FONTS[bold], lettering.font_size(size, self.scale), (width - 1) * self.scale
        )

    def height_of(self, text: str, width: float, size: float = theme.BODY, *, bold: bool = False) -> float:
        sizes = lettering.font_sizes(size * self.larger, size * self.larger, self.scale)
        fitted = lettering.fit(text, _FONTS[bold], sizes, round(width * self.scale), 100_000, 200)
        return len(fitted.lines) * fitted.size * lettering.LEADING / self.scale

    def paragraph(
        self,
        text: str,
        stack: Stack,
        size: float = theme.BODY,
        colour: str = "",
        *,
        bold: bool = False,
        gap: float = theme.GAP,
    ) -> None:
        box = stack.take(self.height_of(text, stack.box.w, size, bold=bold), gap)
        self.text(text, box, size, colour, bold=bold, lines=200, least=size)

    def icon(self, name: str, box: Box, size: float = 24, colour: str = "") -> None:
        self._add(stamps.icon(name, box, size, colour or colours.ink, self.scale, self.height))

    def picture(self, name: str, box: Box, size: float = 24, colour: str = "") -> None:
        """The icon's colour picture, which covers all else on its sheet; or else the icon, in `colour`."""
        if has_picture(name):
            self._add(stamps.picture(name, box, size, self.scale, self.height))
        else:
            self.icon(name, box, size, colour or colours.accent)

    def target(
        self,
        box: Box,
        name: str,
        on_tap: Callable[[], object],
        *,
        repeats: bool = False,
        key: str = "",
        radius: float = theme.RADIUS,
    ) -> None:
        """`repeats` lets quick taps all count. `key` is what does the same on a keyboard."""
        target = self._sheet.next_target()
        target.name, target.act, target.repeats, target.key = name, on_tap, repeats, key
        target.move_to(stamps.edges(box, self.scale, self.height))
        target.radius = min(radius, box.h / 2) * self.scale

    def field(self, box: Box, field: Any, ground: str = "") -> None:
        """Place a `Field`, which its page keeps between redraws."""
        self.fill(box, ground or colours.card, 12)
        self.fill(box, colours.line, 12, stroke=1)
        field.pos, field.size = self.pixels(box).values()
        field.font_size = round(theme.HEADING * self.scale)
        field.padding = [14 * self.scale, (field.height - field.line_height) / 2, 8 * self.scale, 0]
        ink, muted, accent = map(channels, (colours.ink, colours.muted, colours.accent))
        field.foreground_color, field.hint_text_color = (*ink, 1), (*muted, 1)
        field.cursor_color, field.selection_color = (*accent, 1), (*accent, 0.3)
        field.cursor_width = round(2 * self.scale)
        self.place(field)

    def place(self, widget: Any) -> None:
        """Show a widget that outlives this drawing."""
        self._sheet.add_widget(widget)

    def scroll(self, box: Box, memory: Scroll, draw: Callable[["Pen", Stack], object]) -> float:
        """Draw a stack of things that scrolls only if it is taller than its box. Returns the height taken."""
        sheet, stack = self._sheet.next_sheet(), Stack(box)
        with Pen(sheet) as pen:
            draw(pen, stack)
        hidden = (stack.end - box.bottom) * self.scale
        # A keypad on a low phone may leave less than no room, for nothing.
        if hidden < 1 or stack.end == box.y:
            self.place(sheet)
            return stack.end - box.y
        scroller = memory.scroller = memory.scroller or Scroller()
        scroller.pos, scroller.size = self.pixels(box.inset(-4, 0)).values()
        scroller.show(sheet, hidden)
        self.place(scroller)
        # A bar in the margin says that there is more.
        self.fill(Box(box.right + 4, box.y, 3, box.h), colours.line, 1.5)
        if self.compact:
            # Far more scrolls on a phone, so there the bar also says how much.
            scroller.thumb_share = box.h / (stack.end - box.y)
            self.instruct(PushMatrix(), scroller.thumb)
            self.fill(Box(box.right + 4, box.y, 3, box.h * scroller.thumb_share), colours.muted, 1.5)
            self.instruct(PopMatrix())
        return box.h
