"""One amount of a new game, on a keypad."""

from collections.abc import Callable

from companion.text.language import _
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import Button, button
from companion.ui.kit.keypad import LOWEST, Keypad
from companion.ui.kit.pen import Pen
from companion.ui.page import App, Page


class AmountPage(Page):
    def __init__(
        self, app: App, title: str, value: int, shown: Callable[[int], str], done: Callable[[int], None]
    ) -> None:
        super().__init__(app)
        self._title, self._written_as, self._done = title, shown, done
        self._keypad, self.layout = Keypad(self.refresh, value), app.page.layout

    def _enter(self) -> None:
        self._done(self._keypad.value)
        self.back()

    def draw(self, pen: Pen, box: Box) -> None:
        box = self.heading(pen, box.middle(min(box.w, 480), min(box.h, 560)), self._title)
        if box.h < LOWEST + 130:
            # A phone on its side.
            keys, box = box.cut_left(box.w / 2)
            foot, display = self.foot(pen, box)
        else:
            foot, box = self.foot(pen, box) if pen.compact else box.cut_bottom(theme.BUTTON)
            display, keys = box.cut_top(72 if box.h > 300 else 54)
        units, display = display.cut_left(2 * theme.TOUCH + 4)
        shown = self._written_as(self._keypad.value)
        pen.text(shown, display.inset(12, 0), 44, bold=True, align="right")
        self._keypad.draw(pen, keys, units.middle(units.w, theme.TOUCH))
        button(pen, foot, Button("enter", _("Enter {amount}", amount=shown), self._enter, "primary"))
