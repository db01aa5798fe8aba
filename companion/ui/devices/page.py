"""The devices page: pair dice and bases, teach the board, and see how each device is."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion import engine
from companion.devices.hub import Hub
from companion.devices.pairing import FlowKind
from companion.devices.referee import dice_count
from companion.devices.router import Router
from companion.devices.status import Status
from companion.devices.words import problem_text
from companion.text.language import _
from companion.ui import theme
from companion.ui.android import system
from companion.ui.devices.pairing import draw_instruction
from companion.ui.devices.rows import connection_row, found_row
from companion.ui.exports import export_folder
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, Style, button, caption, remark, row_height, switch, two_lines
from companion.ui.kit.pen import Pen
from companion.ui.page import App, Page
from companion.ui.pages.files import hand_over
from companion.ui.theme import colours


class _Card(NamedTuple):
    kind: FlowKind
    icon: str
    title: str
    standing: str
    label: str
    done: bool
    refusal: str | None = None


def _paired_text(done: int, wanted: int) -> str:
    return _("{done} of {all} paired", done=done, all=wanted)


def _across(cards: int, width: float) -> int:
    if width <= 480:
        return 1
    return cards if cards <= 3 or width >= 1000 else 2


class DevicesPage(Page):
    def __init__(self, app: App, hub: Hub) -> None:
        super().__init__(app)
        self._hub = hub

    def back(self) -> None:
        if self._hub.status.instruction:
            self._hub.tell(Router.end_flow)
        else:
            super().back()

    def closed(self) -> None:
        self._hub.tell(Router.end_flow)

    def draw(self, pen: Pen, box: Box) -> None:
        status = self._hub.status
        if status.instruction:
            box = self.heading(pen, box, _("Dice and bases"), _("The game waits while you do this."))
            draw_instruction(pen, box, self._hub, self.app.shown, status)
            return
        report = Button("report", _("Save a report"), self._save_report, icon="floppy-disk")
        box = self.heading(pen, box, _("Dice and bases"), self._summary(status), report)
        pen.scroll(box, self.scroll, partial(self._draw_overview, status=status))

    def _summary(self, status: Status) -> str:
        if self.app.shown.state.mode == "bank":
            return _("They are not used in “Bank only”.")
        if status.playing == {"dice", "tokens"}:
            return _("Roll and move: the app does the rest.")
        if status.playing:
            return (
                _("Rolls are played automatically.")
                if status.counts_alone
                else _("Tap once to confirm each roll.")
            )
        return _("Optional, and remembered for this box.")

    def _with_bluetooth(self, act: Callable[[], None]) -> None:
        """Wired devices need no permission, and a refused scan says so itself: go on whatever the answer."""
        system.ask_for_bluetooth(lambda granted: act())

    def _save_report(self) -> None:
        hand_over(self.app, self._hub.save_report(export_folder()))

    def _draw_overview(self, pen: Pen, stack: Stack, status: Status) -> None:
        if status.fault:
            remark(pen, stack.take(44), status.fault, "warning", colours.bad)
        cards = self._cards(status)
        following = next((card for card in cards if not card.done), None)
        places = stack.cells(len(cards), _across(len(cards), stack.box.w), 148, 12)
        for card, place in zip(cards, places, strict=True):
            self._draw_card(pen, place, card, card is following)
        if status.connections:
            self._draw_switch(pen, stack, status.counts_alone)
        if stack.box.w < 900:
            self._draw_in_use(pen, stack, status)
            self._draw_in_reach(pen, stack, status)
            return
        left, right = map(Stack, stack.rest.columns(2, 12))
        self._draw_in_use(pen, left, status)
        self._draw_in_reach(pen, right, status)
        stack.take(max(left.end, right.end) - stack.y)

    def _draw_switch(self, pen: Pen, stack: Stack, is_on: bool) -> None:
        risk = _("With only dice or only bases, the app cannot spot a practice roll or a miscounted move.")
        flip = partial(self._hub.tell, Router.count_alone, not is_on)
        spec = Button("count-alone", _("Play rolls automatically"), flip, note=risk)
        switch(pen, stack.take(row_height(pen, stack.box.w, risk, theme.BUTTON)), spec, is_on)

    def _cards(self, status: Status) -> list[_Card]:
        state, roles = self.app.shown.state, [connection.role for connection in status.connections]
        dice = sum(connection.is_white_die for connection in status.connections)
        bases, seats = roles.count("base"), len(state.players)
        taught, spaces = len(status.taught), len(state.layout.spaces)
        wanted, has_reader = dice_count(state), "reader" in roles
        has_bases = bases == seats or has_reader
        known = _("{done} of {all} stickers scanned", done=taught, all=spaces)
        no_reader = None if bases or has_reader else _("Pair a base or a reader first.")
        cards = [
            _Card("dice", "dice-five", _("Dice"), _paired_text(dice, wanted), _("Pair dice"), dice == wanted),
            _Card("bases", "map-pin", _("Bases"), _paired_text(bases, seats), _("Pair bases"), has_bases),
            _Card(
                "board", "footprints", _("Board"), known, _("Scan the stickers"), taught == spaces, no_reader
            ),
        ]
        if third := engine.third_die(state):
            is_paired = roles.count("die") > dice
            standing = _("A third die is the Speed Die") if is_paired else _("Optional: it saves a tap")
            refusal = None if cards[0].done else _("Pair the white dice first.")
            label = _("Pair a third die")
            cards.append(_Card("third-die", third.icon, third.name, standing, label, is_paired, refusal))
        return cards

    def _draw_card(self, pen: Pen, box: Box, card: _Card, is_next: bool) -> None:
        pen.fill(box, colours.card)
        foot, top = box.inset(12).cut_bottom(theme.ROW)
        mark, words = top.inset(4, 0).cut_left(48, 12)
        pen.disc(mark.middle(48), colours.good if card.done else colours.sunken)
        pen.icon("check" if card.done else card.icon, mark, 26, colours.card if card.done else colours.accent)
        two_lines(pen, words, card.title, card.standing, theme.HEADING)
        begin = partial(self._with_bluetooth, partial(self._hub.begin, card.kind))
        style: Style = "primary" if is_next else "quiet"
        button(pen, foot, Button(f"teach-{card.kind}", card.label, begin, style, refusal=card.refusal))

    def _draw_in_use(self, pen: Pen, stack: Stack, status: Status) -> None:
        caption(pen, stack, _("In use") if status.connections else _("Nothing is paired yet"))
        for connection in status.connections:
            connection_row(pen, stack, self._hub, self.app.shown, connection)
        if status.connections:
            return
        for icon, title, detail in (
            ("hand-waving", _("Dice and bases"), _("Roll and move: the app does the rest.")),
            ("dice-five", _("Dice alone"), _("Tap once to confirm each roll.")),
            ("map-pin", _("Bases or a tap reader"), _("Tap once to confirm each roll.")),
            ("hand-tap", _("No devices"), _("Tapping the roll always works.")),
        ):
            mark, words = stack.take(52, 4).inset(10, 0).cut_left(32, 14)
            pen.icon(icon, mark, 26, colours.accent)
            two_lines(pen, words, title, detail)

    def _draw_in_reach(self, pen: Pen, stack: Stack, status: Status) -> None:
        caption(pen, stack, _("Nearby"))
        label = _("Scanning…") if status.scanning else _("Scan")
        scan = partial(self._with_bluetooth, self._hub.scan)
        button(pen, stack.take(64), Button("scan", label, scan, icon="magnifying-glass"), theme.BODY)
        if status.scan_problem:
            remark(pen, stack.take(56), problem_text(status.scan_problem), "bluetooth-slash", colours.bad)
        used = {connection.device.id for connection in status.connections}
        for device in status.in_reach:
            if device.id not in used:
                found_row(pen, stack, self._hub, device)
        hint = _(
            "Pairing finds Bluetooth dice and bases by itself. For a wired device, scan and say what it is."
        )
        remark(pen, stack.take(64), hint)
