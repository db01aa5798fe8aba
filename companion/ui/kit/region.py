"""A part of the screen that is drawn again only when what it shows has changed."""

from collections.abc import Callable

from kivy.uix.widget import Widget

from companion.ui.kit.pen import Pen
from companion.ui.kit.target import Target

_NOTHING = object()


class Region(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = _NOTHING

    def show(self, shown: object, draw: Callable[[Pen], object]) -> None:
        """`shown` stands for all that `draw` depends on."""
        if shown != self._shown:
            self._shown = shown
            for widget in list(self.walk(restrict=True)) if self.children else ():
                if isinstance(widget, Target):
                    widget.retire()
            self.clear_widgets()
            self.canvas.clear()
            draw(Pen(self))

    def wipe(self) -> None:
        self.show(None, lambda pen: None)
