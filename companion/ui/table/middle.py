"""The middle of the board: the call, and around it whatever else needs attention."""

from functools import partial
from typing import NamedTuple

from companion.present.call import Call, call_of
from companion.present.hand_overs import earlier_call, hand_overs, turn_start
from companion.present.middle import waiting
from companion.present.prompt import Choice
from companion.present.screens import Gauge, Shortcut, screens_of
from companion.present.steps import step_at
from companion.text.language import _
from companion.ui import theme
from companion.ui.add_on import AddOn, Chip, Notice
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, buttons_in
from companion.ui.kit.pen import Pen
from companion.ui.kit.region import Region
from companion.ui.kit.scroller import Scroll
from companion.ui.page import App
from companion.ui.panel import Host
from companion.ui.panels.choices import as_button
from companion.ui.table.call import draw_call, least_height
from companion.ui.table.checklist import ROW_GAP, draw_checklist, row_height
from companion.ui.table.notices import draw_banner, draw_chips, draw_gauges, draw_notice, draw_stacked_notice
from companion.ui.theme import colours

_NOTICE = 52
_SHORTCUT_WORDS = 180
# What the call keeps, whatever else wants room; and what it keeps from a hint.
_LEAST_CALL, _FAIR_CALL = 64, 130
# Beside the checklist, which shows the payments itself.
_BARE_CALL = 44
_ROOMY = 300
# What it keeps from hints and gauges on a phone.
_PHONE_CALL = 96


class _Content(NamedTuple):
    call: Call
    notices: list[Notice]
    shortcut: Notice | None
    gauges: list[Gauge]
    chips: list[Chip]
    hint: str = ""


def _draw_tools(pen: Pen, stack: Stack, tools: list[Button]) -> None:
    buttons_in(pen, stack.cells(len(tools), min(2, len(tools)) or 1, theme.TOUCH, 4), tools, 16)


class Middle(Region):
    def __init__(self, app: App, page: Host) -> None:
        super().__init__()
        self._app, self._page = app, page
        self._made_from: object = None
        self._ticked: frozenset[tuple[int, int]] = frozenset()
        # While an earlier checklist is called back: how many steps had been played when it stood.
        self._recalled: int | None = None
        self._scroll = Scroll()

    def render(self, box: Box, add_ons: list[AddOn], hint: str) -> None:
        step = self._follow_game()
        notices = [*step.notices, *(notice for add_on in add_ons for notice in add_on.notices())]
        gauges = [*step.gauges, *(gauge for add_on in add_ons for gauge in add_on.gauges())]
        chips = [chip for add_on in add_ons for chip in add_on.chips()]
        content = step._replace(notices=notices, gauges=gauges, chips=chips, hint=hint)
        if self._recalled is not None:
            content = content._replace(call=earlier_call(self._app.shown, self._recalled), hint="")
        # Callbacks are made anew each time, so only the words count as a change.
        words = [(*notice[:5], [spec.label for spec in notice.buttons]) for notice in notices]
        tools = self._ticked, self._recalled, self._app.speech
        shown = (self._made_from, words, hint, gauges, chips, box, tools)
        self.show(shown, lambda pen: self._draw(pen, box, content))

    def render_strip(self, box: Box) -> None:
        """Only the call and what is urgent, over a cart."""
        step = self._follow_game()
        self.show((self._made_from, box), lambda pen: self._draw_strip(pen, box, step))

    def _follow_game(self) -> _Content:
        """The game's own part of the content, which is made anew only when the game moves on."""
        history = self._app.shown
        if self._made_from != (made_from := (history.revision, Pen.look())):
            view, screens = self._page.view, screens_of(history.state.layout)
            shortcut = screens.shortcut(view)
            self._step = _Content(
                call_of(history),
                [self._notice(claim) for claim in waiting(view)],
                shortcut and self._notice(shortcut),
                screens.gauges(history.state),
                chips=[],
            )
            self._made_from, self._recalled = made_from, None
            if Pen.compact:
                self._scroll = Scroll()
            # A step that was taken back gives its place to another.
            kept = history.last.kept if history.last else 0
            self._ticked = frozenset(key for key in self._ticked if key[0] < kept)
        return self._step

    def _notice(self, offer: Shortcut) -> Notice:
        buttons = tuple(as_button(self._page, choice)._replace(icon="") for choice in offer.choices)
        return Notice("offer", offer.title, offer.detail, offer.icon, buttons=buttons)

    def _draw_strip(self, pen: Pen, box: Box, step: _Content) -> None:
        if urgent := next((gauge for gauge in step.gauges if gauge.urgent), None):
            place, box = box.cut_left(box.w * 0.3, 6)
            draw_banner(pen, place, urgent)
        self._draw_call(pen, box, step.call, 10, 10 if box.h > 150 else 3)

    def _draw(self, pen: Pen, box: Box, content: _Content) -> None:
        if pen.compact:
            pen.scroll(box, self._scroll, partial(self._draw_stacked, content))
            return
        call, notices, shortcut, gauges, chips, hint = content
        roomy = box.h >= _ROOMY
        for gauge in [gauge for gauge in gauges if gauge.urgent][:1]:
            place, box = box.cut_top(48 if roomy else 30, 5)
            draw_banner(pen, place, gauge)
        if calm := [gauge for gauge in gauges if not gauge.urgent]:
            place, box = box.cut_top(23 if roomy else 20, 4)
            draw_gauges(pen, place, calm)
        inner = box
        if chips:
            strip, inner = inner.cut_bottom(18, 2)
            draw_chips(pen, strip, chips)
        buttons = self._tools()
        # The first notice may be what the table is waiting for.
        rows = max(1, int((inner.h - _LEAST_CALL) // _NOTICE))
        notices = notices[: max(1, rows - bool(buttons))]
        if buttons and rows > len(notices):
            place, inner = inner.cut_bottom(theme.TOUCH, 4)
            buttons_in(pen, place.columns(len(buttons), 6), buttons, 16)
        for notice in reversed(notices):
            place, inner = inner.cut_bottom(_NOTICE, 0)
            draw_notice(pen, place, notice)
        tip = Notice("hint", "", hint, "lightbulb") if hint else None
        for extra, kept in ((shortcut, _LEAST_CALL), (tip, _FAIR_CALL)):
            if extra and inner.h - _NOTICE >= kept:
                place, inner = inner.cut_bottom(_NOTICE, 0)
                most = max(1, int((place.w - _SHORTCUT_WORDS) // (theme.TOUCH + 4)))
                draw_notice(pen, place, extra._replace(buttons=extra.buttons[:most]))
        if self._app.shown.state.mode == "paper":
            inner = self._draw_checklist(pen, inner)
        card = inner.cut_bottom(3 * (inner != box), 0)[1]
        self._draw_call(pen, card, call, 16 if roomy else 10, 6 if card.h > 150 else 2)

    def _draw_stacked(self, content: _Content, pen: Pen, stack: Stack) -> None:
        """On a phone nothing is left out: the most pressing comes first, and the rest scrolls."""
        call, notices, shortcut, gauges, chips, hint = content
        history, buttons = self._app.shown, self._tools()
        listed = hand_overs(history, self._recalled) if history.state.mode == "paper" else []
        least = least_height(pen, stack.box.w - 16, call) + 6
        banner = next((gauge for gauge in gauges if gauge.urgent), None)
        is_above = stack.box.h >= least + 34
        if banner and is_above:
            draw_banner(pen, stack.take(30, 4), banner)
        calm = [gauge for gauge in gauges if not gauge.urgent]
        wanted = sum(row_height(each, roomy=False) + ROW_GAP for each in listed)
        wanted += (_NOTICE + 4) * (len(notices) + bool(buttons) + bool(shortcut))
        lesser = 24 * (bool(calm) + bool(chips)) + (_NOTICE + 4) * bool(hint)
        h = max(
            min(theme.TOUCH if listed else _LEAST_CALL + 2, stack.box.h),
            stack.rest.h - wanted - lesser,
            min(_PHONE_CALL, stack.rest.h - wanted),
        )
        card = stack.take(max(min(h, stack.rest.h), least), 4)
        self._draw_call(pen, card, call, 8, 8 if card.h > least + 60 else 3)
        if banner and not is_above:
            draw_banner(pen, stack.take(30, 4), banner)
        for notice in notices:
            draw_stacked_notice(pen, stack, notice)
        # The way back from an earlier turn must be in sight.
        above, below = ([], buttons) if self._recalled is None else (buttons, [])
        _draw_tools(pen, stack, above)
        draw_checklist(pen, stack, listed, history.state, self._ticked, self._tick, roomy=False)
        _draw_tools(pen, stack, below)
        if shortcut:
            draw_stacked_notice(pen, stack, shortcut)
        if calm:
            # A sliver of the strip could not be read.
            stack.take(stack.rest.h if 0 < stack.rest.h < 20 else 0, 0)
            draw_gauges(pen, stack.take(20, 2), calm)
        if chips:
            draw_chips(pen, stack.take(18, 4), chips)
        if hint:
            draw_stacked_notice(pen, stack, Notice("hint", "", hint, "lightbulb"))

    def _draw_call(self, pen: Pen, card: Box, call: Call, *margins: float) -> None:
        pen.fill(card, colours.scheme.call, 20 if card.h > 150 else 12)
        draw_call(pen, card.inset(*margins), call, self._app.shown.state)
        if call.step is not None and card.h >= theme.TOUCH:
            opening = Choice("call", "", after="question", opens=step_at(self._page.view, call.step))
            pen.target(card, opening.name, partial(self._page.choose, opening))

    def _draw_checklist(self, pen: Pen, box: Box) -> Box:
        """Returns the room that is left for the call."""
        history = self._app.shown
        listed = hand_overs(history, self._recalled)
        roomy = sum(row_height(each, roomy=True) + ROW_GAP for each in listed) <= box.h - _LEAST_CALL
        wanted = sum(row_height(each, roomy=roomy) + ROW_GAP for each in listed)
        if not listed or box.h < _BARE_CALL + theme.TOUCH:
            return box
        place, rest = box.cut_bottom(min(wanted - ROW_GAP, box.h - _BARE_CALL - 3), 0)
        pen.scroll(
            place,
            self._scroll,
            lambda pen, stack: draw_checklist(
                pen, stack, listed, history.state, self._ticked, self._tick, roomy=roomy
            ),
        )
        return rest

    def _tools(self) -> list[Button]:
        history, tools = self._app.shown, []
        if history.state.mode == "paper":
            if (earlier := self._earlier()) is not None:
                recall = partial(self._recall, earlier)
                tools.append(
                    Button("earlier-notes", _("Earlier banknotes"), recall, "plain", "money", repeats=True)
                )
            if self._recalled is not None:
                tools.append(
                    Button("notes-now", _("Back to this turn"), partial(self._recall, None), "primary")
                )
        if self._app.speech != "off" and self._recalled is None:
            tools.append(Button("say-again", _("Say it again"), self._app.say_again, "plain", "speaker-high"))
        return tools

    def _earlier(self) -> int | None:
        """Where the last checklist with anything on it ended, before the one that is shown."""
        history = self._app.shown
        end = len(history.steps) if self._recalled is None else self._recalled
        while (end := turn_start(history, end)) >= 0:
            if hand_overs(history, end):
                return end
        return None

    def _recall(self, end: int | None) -> None:
        self._recalled = end
        self._scroll = Scroll()

    def _tick(self, key: tuple[int, int]) -> None:
        self._ticked ^= {key}
