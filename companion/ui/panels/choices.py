"""A prompt's choices, drawn as buttons, chips and rows."""

from collections.abc import Sequence
from functools import partial

from companion.present.prompt import Choice, Players, Prompt, Rows
from companion.text.names import short_name
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import (
    Button,
    avatar,
    button,
    buttons_in,
    remark,
    row,
    row_height,
    switch,
    two_lines,
)
from companion.ui.kit.pen import Pen
from companion.ui.panel import Host, Panel
from companion.ui.theme import colours

# Room for more columns than a panel beside the board has.
WIDE = 700


def as_button(page: Host, c: Choice) -> Button:
    tap = partial(page.choose, c)
    return Button(c.name, c.label, tap, c.weight, c.icon, c.note, c.refusal, c.repeats, c.key, c.colour)


def draw_cells(
    pen: Pen, cells: Sequence[Box], panel: Panel, choices: Sequence[Choice], size: float = 0
) -> None:
    buttons_in(pen, cells, [as_button(panel.page, choice) for choice in choices], size)


def draw_answers(pen: Pen, box: Box, panel: Panel, prompt: Prompt, beside: bool) -> Box:
    """Draw the buttons under the thumb and the note above them, and return the room that is left."""
    rows = [choices for choices in prompt.answers if choices]
    if not rows:
        return box
    h = theme.BUTTON if box.h > 560 or (beside and box.h > 76 * len(rows) + 48) else theme.TOUCH + 2
    column, rest = box.cut_right(box.w * 0.42, theme.MARGIN) if beside else (box, box)
    for choices in reversed(rows):
        place, column = column.cut_bottom(h)
        draw_cells(pen, place.columns(len(choices)), panel, choices, theme.BODY if len(choices) > 1 else 0)
    column = draw_note(pen, column, prompt)
    return rest if beside else column


def draw_note(pen: Pen, box: Box, prompt: Prompt) -> Box:
    """At the bottom. Returns the room above it."""
    if prompt.note:
        wanted = pen.height_of(prompt.note, box.w - 36, 16, bold=True)
        place, box = box.cut_bottom(min(80, max(24, wanted)))
        colour = colours.of_tone(prompt.tone, "")
        remark(pen, place, prompt.note, "check-circle" if prompt.tone == "good" else "info", colour)
    return box


def draw_rows(pen: Pen, stack: Stack, panel: Panel, part: Rows) -> None:
    count, first = len(part.rows), next((line.choice for line in part.rows), Choice("", ""))
    if first.colour:
        cells = stack.cells(count, 2 if count > 6 else 1, theme.TOUCH, 4)
    elif pen.compact:
        heights = (row_height(pen, stack.box.w, line.choice.note, theme.TOUCH) for line in part.rows)
        cells = [stack.take(h, 4) for h in heights]
    elif first.note and first.icon:
        cells = stack.cells(count, 2 if stack.box.is_wide else 1, theme.ROW, 6)
    else:
        cells = stack.cells(count, 1, theme.BUTTON if first.note else theme.TOUCH, 4)
    for box, (choice, value) in zip(cells, part.rows, strict=True):
        spec = as_button(panel.page, choice)
        if isinstance(value, bool):
            switch(pen, box, spec, value)
        elif choice.colour:
            pen.fill(box, colours.card, 12)
            swatch, rest = box.inset(8, 2).cut_left(12, 10)
            pen.fill(swatch.inset(0, 6), choice.colour, 4)
            two_lines(pen, rest, choice.label, choice.note, 15)
            pen.target(box, spec.name, spec.on_tap, radius=12)
        else:
            row(pen, box, spec, value)


def draw_players(pen: Pen, stack: Stack, panel: Panel, players: Players) -> None:
    count, room = len(players.choices), stack.box
    if not count:
        return
    # As few rows as leave each chip room for a name, evenly filled.
    rows = -(-count // max(1, int(room.w // (80 if pen.compact else 92 if count > 6 else 120))))
    cells = stack.cells(count, -(-count // rows), theme.TOUCH, 6)
    for box, (party, choice) in zip(cells, players.choices.items(), strict=True):
        if party < 0:
            button(pen, box, as_button(panel.page, choice))
        else:
            _draw_chip(pen, box, panel, party, choice)


def _draw_chip(pen: Pen, box: Box, panel: Panel, seat: int, choice: Choice) -> None:
    pen.fill(box, colours.card, 12)
    if choice.weight == "chosen":
        pen.fill(box, colours.accent, 12, stroke=3)
    size = 32 if box.w > 120 else 24
    piece, rest = box.inset(size / 5, 2).cut_left(size, size / 6)
    avatar(pen, piece.middle(size), panel.look(seat))
    pen.text(short_name(panel.state, seat), rest, bold=True, least=9)
    pen.target(box, choice.name, partial(panel.page.choose, choice), radius=12)
