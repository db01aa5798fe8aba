"""Lays out any page of the lobby, and keeps what is typed into it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from companion.model.layout import BoxLook
from companion.present.lobby import screen as described
from companion.present.lobby.screen import (
    PICK_FILE,
    Chairs,
    Empty,
    Field,
    Keys,
    Listing,
    News,
    Part,
    Screen,
    fields_in,
)
from companion.present.prompt import Choice
from companion.storage.notices import take_notices
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, button, remark
from companion.ui.kit.keypad import LOWEST, Keypad
from companion.ui.kit.pen import Pen
from companion.ui.kit.scroller import Scroll
from companion.ui.lobby.entries import draw_entry, entry_height
from companion.ui.lobby.parts import draw_empty, draw_parts
from companion.ui.page import App, Page
from companion.ui.pages.pager import Pager
from companion.ui.theme import colours


class LobbyPage(Page):
    def __init__(self, app: App, page: described.Page) -> None:
        super().__init__(app)
        self.described, self.widest = page, page.widest
        self._second_scroll, self._pagers = Scroll(), dict[int, Pager]()
        self._keypad: Keypad | None = None
        # By key, in the order of the screen.
        self._fields: dict[int, Any] = {}

    @property
    def paint(self) -> tuple[str, BoxLook | None]:
        return (self.described.accent, self.described.look) if self.described.accent else super().paint

    def button(self, c: Choice) -> Button:
        return Button(
            c.name, c.label, partial(self._choose, c), c.weight, c.icon, c.note, c.refusal, c.repeats, c.key
        )

    def _choose(self, choice: Choice) -> None:
        for field in self._fields.values():
            field.focus = False
        if choice.command == PICK_FILE:
            from companion.ui.pages.files import choose_file

            choose_file(self.app, choice.label, self.described.endings, self._bring_in)
        elif choice.does:
            choice.does()

    def _bring_in(self, file: Path) -> None:
        self.described.bring_in(file)
        self.refresh()

    def typing_box(self, field: Field) -> Any:
        return self._fields[field.key]

    def _describe(self) -> Screen:
        screen = self.described.describe()
        self._fields = {field.key: self._kept(field) for field in fields_in(screen)}
        return screen

    def _kept(self, field: Field) -> Any:
        from companion.ui.kit.field import TypingBox

        def changed() -> None:
            field.write(box.text)
            self.refresh()

        box: Any = self._fields.get(field.key)
        if box is None:
            go_on = partial(self._focus_after, field.key)
            box = TypingBox("", field.text, most=field.most, on_enter=go_on, on_change=changed)
            box.focus = field.has_focus
        box.name, box.hint_text = field.name, field.hint
        return box

    def _focus_after(self, key: int) -> None:
        """Enter goes on to the next field, which the last letter may have made; or puts the keyboard away."""
        self._describe()
        for box in self._fields.values():
            box.focus = False
        for before, box in zip(self._fields, list(self._fields.values())[1:], strict=False):
            box.focus = before == key

    def room(self, pen: Pen, box: Box, screen: Screen) -> Box:
        return box.middle(box.w, min(box.h, 560)) if screen.keys else box

    def draw(self, pen: Pen, box: Box) -> None:
        screen = self._describe()
        box = self.room(pen, box, screen)
        if screen.title:
            tools = [self.button(screen.tool)] if screen.tool else []
            box = self.heading(pen, box, screen.title, screen.detail, *tools)
        if screen.keys:
            self._draw_keys(pen, box, screen.keys, screen.answers[0])
            return
        box = self._draw_tabs(pen, self._draw_answers(pen, box, screen.answers), screen.tabs)
        self._draw_columns(pen, self._draw_news(pen, box, screen.news), screen.columns)
        if notices := take_notices():
            self.app.say(" ".join(notices))

    def _draw_answers(self, pen: Pen, box: Box, answers: Sequence[Choice]) -> Box:
        if not answers:
            return box
        foot, box = self.foot(pen, box)
        for cell, choice in zip(foot.columns(len(answers), 12), answers, strict=True):
            spec = self.button(choice if cell.w > 160 else choice._replace(icon=""))
            button(pen, cell, spec, 0 if choice.weight == "primary" else 18)
        return box

    def _draw_tabs(self, pen: Pen, box: Box, tabs: Sequence[Choice]) -> Box:
        if not tabs:
            return box
        if pen.compact and box.is_wide:
            top, box = box.cut_left(140, 12)
            places = Stack(top).cells(len(tabs), 1, theme.TOUCH)
        else:
            top, box = box.cut_top(theme.TOUCH, 12)
            places = top.columns(len(tabs))
        for place, tab in zip(places, tabs, strict=True):
            button(pen, place, self.button(tab))
        return box

    def _draw_news(self, pen: Pen, box: Box, news: News | None) -> Box:
        if not news:
            return box
        line, box = box.cut_bottom(theme.TOUCH)
        if news.choice:
            corner, line = line.cut_right(min(200, line.w * 0.42))
            button(pen, corner, self.button(news.choice))
        icon = "check-circle" if news.tone == "good" else "warning"
        remark(pen, line, news.text, icon, colours.of_tone(news.tone, ""))
        return box

    def _draw_columns(self, pen: Pen, box: Box, columns: Sequence[Sequence[Part]]) -> None:
        match columns:
            case [[Empty() as empty]]:
                draw_empty(pen, box, empty)
            case [[Listing(key, length, entry)]]:
                pager = self._pagers.setdefault(key, Pager())
                for place, n in pager.draw(pen, box, range(length), entry_height(box.w)):
                    draw_entry(pen, place, self, entry(n))
            case [first, second] if not (pen.compact and box.h > box.w):
                upright = box.cut_top(min(box.h * 0.55, _wanted(first)), 12)
                one, other = box.columns(2, theme.MARGIN) if box.w > box.h else upright
                pen.scroll(one, self.scroll, partial(draw_parts, self, first))
                pen.scroll(other, self._second_scroll, partial(draw_parts, self, second))
            case _:
                parts = [part for column in columns for part in column]
                pen.scroll(box, self.scroll, partial(draw_parts, self, parts))

    def _draw_keys(self, pen: Pen, box: Box, keys: Keys, enter: Choice) -> None:
        def changed() -> None:
            keys.field.write(str(keypad.value))
            self.refresh()

        keypad = self._keypad = self._keypad or Keypad(changed, int(keys.field.text))
        if box.h < LOWEST + 130:
            # A phone on its side.
            pad, box = box.cut_left(box.w / 2)
            foot, display = self.foot(pen, box)
        else:
            foot, box = self.foot(pen, box) if pen.compact else box.cut_bottom(theme.BUTTON)
            display, pad = box.cut_top(72 if box.h > 300 else 54)
        units, display = display.cut_left(2 * theme.TOUCH + 4)
        pen.text(keys.shown, display.inset(12, 0), 44, bold=True, align="right")
        keypad.draw(pen, pad, units.middle(units.w, theme.TOUCH))
        button(pen, foot, self.button(enter))


def _wanted(parts: Sequence[Part]) -> float:
    """About the height of a column of chairs, captions and rows of buttons."""
    return sum(62 * len(part.chairs) if isinstance(part, Chairs) else 44 for part in parts)
