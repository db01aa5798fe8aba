"""Draws a section: the value in focus on top, clear of a tablet's keyboard, and the others beneath."""

from functools import partial

from companion.text.language import _
from companion.ui import theme
from companion.ui.editor.section import Blank, Editor
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, button, remark
from companion.ui.kit.pen import Pen
from companion.ui.theme import colours


def say(pen: Pen, stack: Stack, text: str, icon: str = "info", colour: str = "") -> None:
    """A remark with all the room that it needs."""
    lines = Stack(stack.rest.cut_left(24)[1])
    pen.icon(icon, Box(stack.box.x + 4, stack.y, 20, 20), 18, colour or colours.muted)
    pen.paragraph(text, lines, 16, colour or colours.muted)
    stack.take(lines.end - stack.y)


def draw_form(pen: Pen, box: Box, editor: Editor) -> None:
    section = editor.section
    entry = section.entry
    beside = None
    if pen.compact and box.is_wide:
        # Too low for one column: the list stands beside what is fixed.
        box, beside = box.columns(2, 12)
    if entry:
        label, box = box.cut_top(22, 4)
        pen.text(entry.label, label.inset(4, 0), theme.BODY, colours.accent, bold=True)
        top, box = box.cut_top(theme.ROW)
        onward, top = top.cut_right(116)
        if entry.typed:
            pen.field(top, editor.field)
        else:
            pen.text(entry.shown, top.inset(4, 0), theme.HEADING, lines=2)
        button(pen, onward, Button("next", _("Next"), editor.go_on, "primary"))
    for warning in section.warnings()[:1]:
        line, box = box.cut_top(42, 4)
        remark(pen, line, warning, "warning", colours.amber)
    box = section.draw_fixed(pen, box)
    pen.scroll(beside or box, editor.scroll, partial(_draw_list, editor, entry))


def _draw_list(editor: Editor, focus: Blank | None, pen: Pen, stack: Stack) -> None:
    wide = stack.box.w > 600
    if focus and focus.choices:
        _draw_choices(pen, stack, editor, focus, 6 if wide else 3)
    entries = editor.section.entries()
    if len(entries) > 1:
        for box, entry in zip(stack.cells(len(entries), 4 if wide else 2, 52, 4), entries, strict=True):
            _draw_entry(pen, box, entry, focus is not None and entry.name == focus.name)
            pen.target(box, f"entry-{entry.name}", partial(editor.focus_on, entry.name), radius=12)
        stack.take(0, 4)
    editor.section.draw_more(pen, stack)


def _draw_choices(pen: Pen, stack: Stack, editor: Editor, entry: Blank, across: int) -> None:
    for box, choice in zip(stack.cells(len(entry.choices), across, 52, 4), entry.choices, strict=True):
        spec = Button(f"choice-{choice.value}", choice.label, partial(editor.go_on, choice.value), "quiet")
        button(pen, box, spec.chosen_if(choice.value == entry.text), 15)
        if choice.colour:
            pen.disc(box.inset(14, 5).cut_bottom(6)[0], choice.colour)
    stack.take(0)


def _draw_entry(pen: Pen, box: Box, entry: Blank, in_focus: bool) -> None:
    pen.fill(box, colours.card, 12)
    if in_focus:
        pen.fill(box, colours.accent, 12, stroke=2.5)
    label, value = box.inset(12, 5).cut_top(18, 0)
    if entry.presumed:
        mark, value = value.cut_right(18, 4)
        pen.icon("question", mark, 17, colours.muted)
    pen.text(entry.label, label, 13, colours.muted, least=9)
    ink = colours.muted if entry.presumed else colours.ink
    pen.text(entry.shown or entry.text or "–", value, colour=ink, bold=not entry.presumed, least=10)
