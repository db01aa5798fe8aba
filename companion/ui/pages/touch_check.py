"""Five marks to tap, in the corners and the middle."""

from collections.abc import Callable
from functools import partial

from companion.text.language import _
from companion.ui import theme
from companion.ui.checkup.findings import Checked
from companion.ui.kit.box import Box
from companion.ui.kit.controls import Button, button
from companion.ui.kit.pen import Pen
from companion.ui.page import App, Page
from companion.ui.theme import colours

_MARKS = {
    "top-left": (0, 0),
    "top-right": (1, 0),
    "middle": (0.5, 0.5),
    "bottom-left": (0, 1),
    "bottom-right": (1, 1),
}


class TouchPage(Page):
    def __init__(self, app: App, on_finding: Callable[[Checked], object]) -> None:
        super().__init__(app)
        self._on_finding, self._left = on_finding, list(_MARKS)

    def _hit(self, mark: str) -> None:
        self._left.remove(mark)
        if not self._left:
            self._end(Checked("works", _("Touch works in every corner."), "all five marks"))

    def _give_up(self) -> None:
        advice = _("Take off any case, clean the screen, and try it turned the other way.")
        self._end(Checked("fails", advice, f"missed: {', '.join(self._left)}"))

    def _end(self, finding: Checked) -> None:
        self._on_finding(finding)
        self.app.close_page()

    def draw(self, pen: Pen, box: Box) -> None:
        side = theme.BUTTON
        for mark, (across, down) in _MARKS.items():
            place = Box(box.x + across * (box.w - side), box.y + down * (box.h - side), side, side)
            if mark in self._left:
                spec = Button(mark, "", partial(self._hit, mark), icon="hand-tap", ground=colours.accent)
                button(pen, place, spec)
            else:
                pen.icon("check-circle", place, 40, colours.good)
        middle = box.middle(min(box.w - 2 * side - 32, 480) if box.is_wide else min(box.w, 480), 240)
        pen.text(
            _("Tap all five marks"), middle.cut_top(side)[0], theme.TITLE, bold=True, align="centre", lines=2
        )
        stuck = Button("stuck", _("One does not work"), self._give_up)
        button(pen, middle.cut_bottom(theme.ROW)[0].middle(min(middle.w, 320), theme.ROW), stuck)
