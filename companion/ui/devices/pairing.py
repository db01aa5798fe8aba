"""The devices page while a pairing flow runs: one instruction at a time."""

from functools import partial

from companion.devices.hub import Hub
from companion.devices.pairing import Instruction
from companion.devices.router import Router
from companion.devices.status import Status
from companion.devices.words import instruction_text, problem_text
from companion.model.history import History
from companion.present.board import cell
from companion.present.palette import look_of
from companion.text.language import _, ngettext
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, avatar, buttons
from companion.ui.kit.pen import Pen
from companion.ui.table.board import draw_cell
from companion.ui.table.ring import ring
from companion.ui.theme import colours


def draw_instruction(pen: Pen, box: Box, hub: Hub, game: History, status: Status) -> None:
    instruction = status.instruction
    assert instruction
    if instruction.kind == "board" and pen.compact:
        place, box = box.cut_left(120) if box.is_wide else box.cut_top(120)
        draw_cell(pen, place.middle(120), cell(game.state, instruction.step)._replace(foot="", tokens=""))
    elif instruction.kind == "board":
        box = _draw_board(pen, box, game, status, instruction)
    card = box.middle(min(box.w, 680), min(box.h, 440))
    pen.fill(card, colours.card)
    foot, body = card.inset(20, 16).cut_bottom(theme.ROW, 4)
    steps = _steps(hub, instruction)
    buttons(pen, Stack(foot), steps, across=len(steps))
    title, detail = instruction_text(game.state, instruction)
    pictured = instruction.kind != "board" and body.h > 272
    stack = Stack(body.middle(body.w, 148 + 124 * pictured))
    if pictured:
        _draw_progress(pen, stack.take(100, 24), game, status, instruction)
    pen.text(title, stack.take(44, 4), 32, bold=True, align="centre", lines=2 if pen.compact else 1, least=16)
    tone = colours.muted if instruction.repeated is None else colours.bad
    pen.text(detail, stack.take(46, 4), theme.BODY, tone, align="centre", lines=2)
    line, colour = _standing(status, instruction)
    pen.text(line, stack.take(46), 16, colour, bold=True, align="centre", lines=2)


def _steps(hub: Hub, instruction: Instruction) -> list[Button]:
    end = partial(hub.tell, Router.end_flow)
    if instruction.is_for_dice:
        return [Button("lesson-end", _("Cancel"), end, "quiet")]
    first = None if instruction.step else _("This is the first step.")
    back = partial(hub.tell, Router.go_to, instruction.step - 1)
    return [
        Button("lesson-back", _("Back"), back, "quiet", refusal=first, repeats=True),
        Button(
            "lesson-skip",
            _("Skip"),
            partial(hub.tell, Router.go_to, instruction.step + 1),
            "quiet",
            repeats=True,
        ),
        Button("lesson-end", _("Stop here"), end, "quiet"),
    ]


def _standing(status: Status, instruction: Instruction) -> tuple[str, str]:
    """Whether anything can hear the players, and its colour."""
    able = ("pixels", "godice", "line") if instruction.is_for_dice else ("line", "rdm6300", "pn532")
    others = ("base", "reader") if instruction.is_for_dice else ("die",)
    count = sum(
        each.works and each.device.protocol in able and each.role not in others for each in status.connections
    )
    if count and instruction.kind == "board":
        place = _("Space {number} of {count}", number=instruction.step + 1, count=instruction.steps)
        return place, colours.accent
    if count:
        return ngettext("Waiting for {n} device", "Waiting for {n} devices", count), colours.good
    if instruction.kind == "board":
        return _("No base or reader is connected."), colours.bad
    if status.scan_problem:
        return problem_text(status.scan_problem), colours.bad
    return _("Looking for devices. Wake them, and keep them close."), colours.muted


def _draw_progress(pen: Pen, box: Box, game: History, status: Status, instruction: Instruction) -> None:
    size = min(box.h, box.w / instruction.steps - 12)
    places = box.middle((size + 12) * instruction.steps, size).columns(instruction.steps, 0)
    paired = [each.number for each in status.connections if each.role == "base"]
    for step, place in enumerate(places):
        if instruction.is_for_dice:
            colour = colours.accent if step < instruction.step else colours.muted
            pen.icon(("dice-five", "dice-three")[step], place, size, colour)
            continue
        piece = place.middle(size if step == instruction.step else size * 0.56)
        avatar(pen, piece, look_of(game.state, step))
        if step < instruction.step and step in paired:
            _tick(pen, piece.cut_right(22)[0].cut_bottom(22)[0])


def _tick(pen: Pen, box: Box) -> None:
    pen.disc(box.inset(-2), colours.card)
    pen.disc(box, colours.good)
    pen.icon("check", box, box.h * 0.65, colours.card)


def _draw_board(pen: Pen, box: Box, game: History, status: Status, instruction: Instruction) -> Box:
    """Returns the room in its middle."""
    shape = ring(box.middle(min(box.w, box.h * 1.5), min(box.h, box.w)), instruction.steps)
    for space, place in enumerate(shape.cells):
        draw_cell(pen, place, cell(game.state, space)._replace(foot="", tokens=""))
        if space < instruction.step and space in status.taught:
            _tick(pen, place.inset(3).cut_right(16)[0].cut_top(16)[0])
    pen.fill(shape.cells[instruction.step].inset(-3), colours.accent, 9, stroke=4)
    return shape.middle
