"""A long list, a screenful at a time, so that only what is seen is loaded and drawn."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from companion.text.language import _
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, button
from companion.ui.kit.pen import Pen

T = TypeVar("T")


class Pager:
    _page = 0

    def _turn(self, page: int) -> None:
        self._page = page

    def draw(self, pen: Pen, box: Box, things: Sequence[T], h: float, across: int = 1) -> list[tuple[Box, T]]:
        """Draw the arrows, if they are needed, and return this page's things with their places."""

        def fitting(room: Box) -> int:
            return max(1, int((room.h + theme.GAP) // (h + theme.GAP))) * across

        if len(things) > fitting(box):
            foot, box = box.cut_bottom(theme.TOUCH)
            each = fitting(box)
            pages = -(-len(things) // each)
            self._page = page = min(self._page, pages - 1)
            left, middle, right = foot.middle(min(foot.w, 480), foot.h).columns(3)
            back, on = (partial(self._turn, (page + step) % pages) for step in (-1, 1))
            button(pen, left, Button("page-previous", "", back, icon="caret-left", repeats=True))
            button(pen, right, Button("page-next", "", on, icon="caret-right", repeats=True))
            pen.text(_("{page} of {pages}", page=page + 1, pages=pages), middle, align="centre")
            things = things[page * each : (page + 1) * each]
        return list(zip(Stack(box).cells(len(things), across, h), things, strict=True))
