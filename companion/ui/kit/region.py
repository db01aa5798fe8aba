"""A part of the screen that is drawn again only when what it shows has changed."""

from collections.abc import Callable

from companion.ui.kit.pen import Pen
from companion.ui.kit.sheet import Sheet

_NOTHING = object()


class Region(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = _NOTHING

    def show(self, shown: object, draw: Callable[[Pen], object]) -> bool:
        """`shown` stands for all that `draw` depends on. True if it was drawn."""
        if shown == self._shown:
            return False
        self._shown = shown
        with Pen(self) as pen:
            draw(pen)
        return True

    def wipe(self) -> None:
        self.show(None, lambda pen: None)
