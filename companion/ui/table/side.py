"""The frame around every panel: its heading above, Undo and History below."""

from companion.present.middle import undo_choices
from companion.present.prompt import Choice
from companion.text.language import _
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import Act, Button, avatar, button, two_lines
from companion.ui.kit.pen import Pen
from companion.ui.panel import Host, Panel
from companion.ui.panels.choices import as_button
from companion.ui.theme import colours

HEADER = 64


def draw_panel(pen: Pen, box: Box, panel: Panel, tools: list[Button]) -> None:
    top, body = box.cut_top(HEADER, 6)
    draw_heading(pen, top, panel, tools)
    panel.draw(pen, body)


def draw_heading(pen: Pen, top: Box, panel: Panel, tools: list[Button]) -> None:
    heading, size = panel.prompt, 32 if pen.compact else 52 if top.w > 420 else 40
    for tool in tools:
        corner, top = top.cut_right(theme.TOUCH, 4 if pen.compact else 6)
        button(pen, corner.middle(theme.TOUCH), tool)
    if top.w < size:
        return
    piece, top = top.cut_left(size, 6 if pen.compact else 10)
    if heading.seat is None:
        pen.disc(piece.middle(size), colours.card)
        pen.picture(heading.icon, piece, size * 0.62)
    else:
        avatar(pen, piece.middle(size), panel.look(heading.seat))
    _draw_title(pen, top, heading.title, heading.detail)


def _draw_title(pen: Pen, box: Box, title: str, detail: str) -> None:
    if pen.compact:
        detail = detail.replace("\n", " · ")
        tall = pen.height_of(detail, box.w, 12) if detail else 0
        # Two lines each, at the most.
        below, above = box.inset(0, -3).cut_bottom(min(tall, 30), 0)
        if is_short := pen.fits(title, box.w, 16, bold=True):
            below, above = box.middle(box.w, min(box.h + 6, 25 + tall)).cut_bottom(min(tall, 38), 0)
        pen.text(title, above, theme.HEADING if is_short else 16, bold=True, lines=2, least=12)
        pen.text(detail, below, 12, colours.muted, lines=3, least=10)
    elif detail and pen.width(title, 17, bold=True) > box.w:
        # A long name: two lines for the question, and one for the rest if that will do.
        detail = detail.replace("\n", " · ")
        below, above = box.cut_bottom(20 if pen.fits(detail, box.w, 10) else 26, 0)
        pen.text(title, above, 18, bold=True, lines=2, least=12)
        pen.text(detail, below, theme.SMALL, colours.muted, lines=2, least=10)
    else:
        two_lines(pen, box, title, detail, theme.TITLE)


def draw_foot(pen: Pen, box: Box, page: Host, back: Act | None, *tools: Button) -> None:
    """With `back`, the past is being amended, and Undo takes back only the last answer."""
    undo, *redo = (as_button(page, choice) for choice in undo_choices(page.view.history))
    if back:
        undo, redo = undo._replace(label=_("Undo: the last answer"), on_tap=back, refusal=None), []
    for tool in tools:
        corner, box = box.cut_right(64, 6)
        button(pen, corner, tool._replace(icon=""), size=16)
    narrow = box.w < 420 or pen.compact
    corner, box = box.cut_right(box.h if narrow else 116, 6)
    label = "" if narrow else _("History")
    opening = Choice("history", label, command="history", icon="clock-counter-clockwise", key="h")
    button(pen, corner, as_button(page, opening))
    # Redo's place is kept, or it would come under a finger that is on its way to Undo or History.
    corner, box = box.cut_right(box.h, 6)
    none = Button(
        "redo", "", lambda: None, "quiet", icon="arrow-u-up-right", refusal=_("There is nothing to redo.")
    )
    button(pen, corner, redo[0]._replace(label="") if redo else none)
    button(pen, box, undo._replace(icon="") if pen.compact else undo, size=16)
