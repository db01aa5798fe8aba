"""The menu, whose entries also come from the add-ons."""

from collections.abc import Callable

from companion.present.prompt import Prompt
from companion.text.language import _
from companion.text.names import stock_name
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, row
from companion.ui.kit.pen import Pen
from companion.ui.panel import Host, Panel


class MenuPanel(Panel):
    def __init__(self, page: Host, entries: Callable[[], list[Button]]) -> None:
        super().__init__(page)
        self._entries = entries

    @property
    def prompt(self) -> Prompt:
        return Prompt(_("Menu"), stock_name(self.state.layout.name), icon="list")

    def draw(self, pen: Pen, box: Box) -> None:
        entries, across = self._entries(), 2 if box.is_wide and box.w > 480 else 1
        h = max(theme.TOUCH, min(theme.ROW, (box.h + 4) / -(-len(entries) // across) - 4))

        def draw(pen: Pen, stack: Stack) -> None:
            for place, entry in zip(stack.cells(len(entries), across, h, 4), entries, strict=True):
                row(pen, place, entry)

        pen.scroll(box, self.scroll, draw)
