"""The hands-free screen: the throw, where to move and what it will cost, in the dice pad's place."""

from collections.abc import Sequence

from companion.devices.showing.stage import Showing
from companion.present.palette import BLACK, ink_on
from companion.present.prompt import Lead, Prompt
from companion.present.rolling import FACE_ICONS
from companion.ui import theme
from companion.ui.add_on import Notice
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, buttons_in
from companion.ui.kit.pen import Pen
from companion.ui.panel import Host, Panel
from companion.ui.panels.choices import as_button
from companion.ui.panels.dice_pad import draw_face
from companion.ui.table.notices import draw_notice
from companion.ui.theme import colours

_LEAST_STAGE = 150
_NOTICE = 56


class InvitingPanel(Panel):
    """The dice pad, under a heading that says what the devices wait for."""

    def __init__(self, pad: Panel, title: str) -> None:
        super().__init__(pad.page)
        self._pad, self._title = pad, title

    @property
    def prompt(self) -> Prompt:
        return self._pad.prompt._replace(title=self._title)

    def draw(self, pen: Pen, box: Box) -> None:
        self._pad.draw(pen, box)


class HandsFreePanel(Panel):
    """`notices` tell of the other throws: those that wait, and those that this one replaced."""

    def __init__(self, page: Host, showing: Showing, notices: Sequence[Notice], *more: Button) -> None:
        super().__init__(page)
        self._showing, self._notices, self._more = showing, notices, more

    @property
    def prompt(self) -> Prompt:
        showing = self._showing
        return Prompt(showing.title, showing.detail, showing.seat, marks=showing.marks)

    def draw(self, pen: Pen, box: Box) -> None:
        showing = self._showing
        choices = [*(as_button(self.page, choice) for choice in showing.answers), *self._more]
        if box.w > 1.6 * box.h:
            stage, box = box.columns(2)
            self._draw_notices(pen, self._draw_answers(pen, box, choices, 0), 0)
        else:
            stage = self._draw_notices(pen, self._draw_answers(pen, box, choices, _LEAST_STAGE), _LEAST_STAGE)
        if showing.counts:
            self._draw_as_button(pen, stage, as_button(self.page, showing.counts))
        elif (showing.dice or showing.places) and stage.h >= _LEAST_STAGE / 2:
            pen.fill(stage, colours.card)
            _draw_stage(pen, stage.inset(14, 8), showing)

    def _draw_as_button(self, pen: Pen, box: Box, count: Button) -> None:
        pen.fill(box, colours.accent)
        foot, stage = box.inset(4).cut_bottom(min(theme.BUTTON, box.h / 5), 0)
        pen.fill(stage, colours.card, theme.RADIUS - 4)
        _draw_stage(pen, stage.inset(10, 6), self._showing)
        pen.text(count.label, foot, min(26, foot.h * 0.7), colours.on_accent, bold=True, align="centre")
        pen.target(box, count.name, count.on_tap, key="enter")

    def _draw_answers(self, pen: Pen, box: Box, choices: list[Button], kept: float) -> Box:
        """Returns the room above them."""
        has_notes = any(choice.note for choice in choices)
        across = 1 if has_notes and len(choices) * (theme.ROW + theme.GAP) <= box.h - kept else 2
        across = 3 if len(choices) > 4 and not has_notes else across
        choices = choices if across == 1 else [choice._replace(note="") for choice in choices]
        down = -(-len(choices) // across)
        height = max(theme.TOUCH, min(76, (box.h - 2 * kept) / down - theme.GAP))
        foot, rest = box.cut_bottom(down * (height + theme.GAP) - theme.GAP)
        for n, row in enumerate(foot.rows(down)):
            specs = choices[n * across : (n + 1) * across]
            buttons_in(pen, row.columns(len(specs)), specs)
        return rest

    def _draw_notices(self, pen: Pen, box: Box, kept: float) -> Box:
        room = min(2, int((box.h - kept) // (_NOTICE + theme.GAP)))
        for notice in reversed(self._notices[: max(0, room)]):
            row, box = box.cut_bottom(_NOTICE)
            draw_notice(pen, row, notice)
            pen.fill(row, colours.line, 12, stroke=1)
        return box


def _draw_stage(pen: Pen, box: Box, showing: Showing) -> None:
    count, is_low = len(showing.places), box.h < 230
    words = 30 * bool(showing.caption) + (124 if count == 1 else 84 * count)
    if not showing.dice:
        places, size, stack = [], 0.0, Stack(box.middle(box.w, min(box.h, words)))
    elif is_low and words:
        dice, box = box.cut_left(min(64, box.h / 2), 12)
        size = min(dice.w, dice.h / len(showing.dice) - 6)
        places = dice.middle(size, (size + 6) * len(showing.dice)).rows(len(showing.dice), 0)
        stack = Stack(box.middle(box.w, min(box.h, words)))
    else:
        size = min(124.0, box.w / max(2, len(showing.dice)) - 28, max(56.0, box.h - words - 20))
        stack = Stack(box.middle(box.w, min(box.h, size + 20 * bool(words) + words)))
        row = stack.take(size, min(20.0, box.h / 24))
        places = row.middle((size + 28) * len(showing.dice), size).columns(len(showing.dice), 0)
    for place, face in zip(places, showing.dice, strict=True):
        _draw_die(pen, place.middle(size), face)
    if showing.caption:
        pen.text(showing.caption, stack.take(26, 4), theme.HEADING, colours.muted, align="centre", least=12)
    for row, place_shown in zip(stack.rest.rows(count, 4), showing.places, strict=True):
        _draw_place(pen, row, *place_shown)


def _draw_die(pen: Pen, box: Box, face: int | str) -> None:
    draw_face(pen, box, face if isinstance(face, int) else 0)
    pen.fill(box, colours.muted if face in FACE_ICONS else colours.bad, box.w * 0.18, stroke=2)
    if not isinstance(face, int):
        pen.icon(FACE_ICONS.get(face, "warning" if face == "tilted" else "question"), box, box.w * 0.6, BLACK)


def _draw_place(pen: Pen, box: Box, place: Lead, colour: str) -> None:
    plate, below = box.cut_top(box.h * 0.6, 2)
    ground = colour or colours.sunken
    pen.fill(plate, ground, 12)
    size = 34 if plate.h > 56 else 26 if plate.h > 36 else 17
    pen.text(place.place, plate.inset(10, 0), size, ink_on(ground), bold=True, align="centre", least=10)
    ink = colours.of_tone(place.tone, colours.ink)
    pen.text(place.outcome, below, min(26, below.h * 0.75), ink, bold=True, align="centre", least=8)
