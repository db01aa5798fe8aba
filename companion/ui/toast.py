"""A line that says why something was refused. It goes at the next touch, or by itself."""

from collections.abc import Callable
from typing import Any

from kivy.clock import Clock

from companion.ui.kit.box import Box
from companion.ui.kit.pen import Pen
from companion.ui.kit.region import Region
from companion.ui.theme import colours

_SECONDS = 6


class Toast(Region):
    def __init__(self, refresh: Callable[[], None]) -> None:
        super().__init__()
        self.message = ""
        self._refresh = refresh
        self._fade = Clock.create_trigger(lambda elapsed: self.say(""), _SECONDS)

    def say(self, message: str) -> None:
        self.message = message
        self._fade.cancel()
        if message:
            self._fade()
        self._refresh()

    def on_touch_down(self, touch: Any) -> bool:
        if self.message:
            self.say("")
        return False

    def render(self, box: Box) -> None:
        self.show(self.message and (self.message, box, Pen.look()), lambda pen: self._draw(pen, box))

    def _draw(self, pen: Pen, box: Box) -> None:
        if self.message:
            box = box._replace(h=max(box.h, pen.height_of(self.message, box.w - 64, 16, bold=True) + 16))
            pen.fill(box, colours.ink)
            mark, rest = box.inset(14, 4).cut_left(24, 12)
            pen.icon("info", mark, 24, colours.ground)
            pen.text(self.message, rest, 16, colours.ground, bold=True, lines=12)
