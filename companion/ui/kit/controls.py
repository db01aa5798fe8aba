"""Buttons, rows, switches and the other controls, in the app's look."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from companion.errors import Refused
from companion.present.palette import WHITE, Look, ink_on
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.pen import Pen
from companion.ui.theme import colours

Style = Literal["plain", "primary", "quiet", "danger", "chosen"]
Act = Callable[[], object]
T = TypeVar("T")


class Button(NamedTuple):
    """With a `refusal` it is dimmed, and a tap says why. `name` is how tests and the monkey find it."""

    name: str
    label: str
    on_tap: Act
    style: Style = "plain"
    icon: str = ""
    note: str = ""
    refusal: str | None = None
    repeats: bool = False
    key: str = ""
    # A colour of its own, in place of the style's.
    ground: str = ""

    def chosen_if(self, is_chosen: object) -> "Button":
        return self._replace(style="chosen") if is_chosen else self


def one_of(
    name: str, labels: Mapping[T, str], now: T | None, choose: Callable[[T], object], style: Style = "plain"
) -> list[Button]:
    """A button for each value, with that of `now` ringed."""
    return [
        Button(f"{name}-{value}", label, partial(choose, value), style).chosen_if(value == now)
        for value, label in labels.items()
    ]


def _refuse(why: str) -> None:
    raise Refused(why)


def _has_room_for_icon(pen: Pen, label: str, note: str, width: float) -> bool:
    """Whether the label could still be read beside it, in its smallest size."""
    width -= 32
    if pen.fits(label, width, 11, bold=True):
        return True
    words = label.split()
    halves = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words)))
    return not note and any(all(pen.fits(half, width, 11, bold=True) for half in two) for two in halves)


def _radius(box: Box) -> float:
    return theme.RADIUS if box.h > theme.ROW else 12


def button(pen: Pen, box: Box, spec: Button, size: float = 0) -> None:
    pen.same(_draw_button, box, size, spec.label, spec.style, spec.icon, spec.note, spec.refusal, spec.ground)
    act = partial(_refuse, spec.refusal) if spec.refusal else spec.on_tap
    key = spec.key or ("enter" if spec.style == "primary" else "")
    pen.target(box, spec.name, act, repeats=spec.repeats, key=key, radius=_radius(box))


def _draw_button(
    pen: Pen,
    box: Box,
    size: float,
    label: str,
    style: Style,
    icon: str,
    note: str,
    refusal: str | None,
    own: str,
) -> None:
    ground, ink = {
        "plain": (colours.card, colours.ink),
        "primary": (colours.accent, colours.on_accent),
        "quiet": (colours.sunken, colours.ink),
        "danger": (colours.card, colours.bad),
        "chosen": (colours.card, colours.accent),
    }[style]
    if own:
        ground, ink = own, ink_on(own)
    faint = ink if style == "primary" else colours.muted
    if refusal:
        ground, ink, faint = colours.ground, colours.muted, colours.muted
    radius = _radius(box)
    pen.fill(box, ground, radius)
    if refusal:
        pen.fill(box, colours.line, radius, stroke=1.5)
    elif style == "chosen":
        pen.fill(box, ink, radius, stroke=2.5)
    size = size or (22 if box.h >= theme.BUTTON and not note else theme.BODY)
    inner = box.inset(8, 3)
    if icon and label and not _has_room_for_icon(pen, label, note, inner.w):
        icon = ""
    if icon and not label:
        pen.icon(icon, box, 24, ink)
    elif icon:
        text_width = max(pen.width(label, size, bold=True), pen.width(note, theme.SMALL))
        mark, inner = inner.middle(min(inner.w, text_width + 32), inner.h).cut_left(24)
        pen.icon(icon, mark, 22, ink)
    if note:
        wraps = not pen.fits(note, inner.w, 11)
        below, inner = inner.middle(inner.w, min(inner.h, 44 + 4 * wraps)).cut_bottom(26 if wraps else 18, 0)
        pen.text(
            note, below, theme.SMALL, faint, align="centre", lines=1 + wraps, least=10 if wraps else None
        )
    lines = 1
    if not note and not pen.fits(label, inner.w, size * 0.85, bold=True):
        lines, size = 2, size * 0.85
    elif not pen.fits(label, inner.w, 11, bold=True):
        lines = 2
    if lines == 2 and not note and inner.h >= 42 and pen.height_of(label, inner.w, 11, bold=True) > 33:
        lines, size = 3, 11
    pen.text(label, inner, size, ink, bold=True, align="centre", lines=lines, least=11)


def buttons_in(pen: Pen, cells: Sequence[Box], specs: Sequence[Button], size: float = 0) -> None:
    for box, spec in zip(cells, specs, strict=True):
        button(pen, box, spec, size)


def buttons(pen: Pen, stack: Stack, specs: list[Button], across: int = 1, h: float = theme.ROW) -> None:
    buttons_in(pen, stack.cells(len(specs), across, h), specs)


def avatar(pen: Pen, box: Box, look: Look) -> None:
    pen.same(_draw_avatar, box, look)


def _draw_avatar(pen: Pen, box: Box, look: Look) -> None:
    pen.disc(box, look.colour)
    pen.disc(box.inset(max(2, box.h * 0.07)), WHITE)
    pen.picture(look.piece, box, box.h * 0.62, look.colour)


def two_lines(
    pen: Pen, box: Box, title: str, detail: str, size: float = theme.BODY, colour: str = ""
) -> None:
    """A bold line over a muted one, which may wrap where there is room."""
    if not detail:
        pen.text(title, box, size, colour, bold=True, lines=2)
        return
    small = theme.SMALL + (2 if size >= theme.TITLE else 0)
    below = min(box.h - size * 1.2, pen.height_of(detail, box.w, small))
    top, bottom = box.middle(box.w, size * 1.2 + below).cut_top(size * 1.2, 0)
    pen.text(title, top, size, colour, bold=True, least=12)
    pen.text(detail, bottom, small, colours.muted, lines=6 if pen.compact else 3, least=10)


def row_height(pen: Pen, width: float, detail: str, least: float = theme.ROW) -> float:
    """Of a row or a switch. On a phone it grows, so that its detail need not shrink."""
    if not (pen.compact and detail):
        return least
    return max(least, theme.BODY * 1.2 + pen.height_of(detail, width - 90, theme.SMALL) + 12)


def row(pen: Pen, box: Box, spec: Button, value: str = "") -> None:
    """A line of a list that opens something."""
    pen.fill(box, colours.card, 12)
    arrow, inner = box.inset(14, 3).cut_right(14, 6)
    pen.icon("caret-right", arrow, 16, colours.muted)
    if spec.icon:
        mark, inner = inner.cut_left(26, 12)
        pen.icon(spec.icon, mark, 24, colours.accent)
    if value:
        shown, inner = inner.cut_right(min(inner.w * 0.55, pen.width(value, bold=True)))
        pen.text(value, shown, colour=colours.accent, bold=True, align="right", lines=2)
    two_lines(pen, inner, spec.label, spec.note)
    pen.target(box, spec.name, spec.on_tap, radius=12)


def switch(pen: Pen, box: Box, spec: Button, on: bool) -> None:
    pen.fill(box, colours.card, 12)
    place, inner = box.inset(14, 3).cut_right(48, 10)
    track = place.middle(48, 28)
    pen.disc(track, colours.accent if on else colours.muted)
    pen.disc((track.cut_right if on else track.cut_left)(28)[0].inset(3), colours.card)
    two_lines(pen, inner, spec.label, spec.note)
    pen.target(box, spec.name, spec.on_tap, radius=12)


def caption(pen: Pen, stack: Stack, text: str) -> None:
    pen.text(text, stack.take(22, 4).inset(4, 0), theme.SMALL, colours.muted, bold=True)


def remark(pen: Pen, box: Box, text: str, icon: str = "info", colour: str = "") -> None:
    """A few lines with a mark before them."""
    mark, rest = box.inset(4, 0).cut_left(20)
    pen.icon(icon, mark, 18, colour or colours.muted)
    pen.text(text, rest, 16, colour or colours.muted, bold=bool(colour), lines=4)
