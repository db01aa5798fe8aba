"""Shows the prompts that copy a board, beside the board as far as it is known."""

from collections.abc import Callable

from companion.model.layout import Layout
from companion.present import copying
from companion.present.board import cells_of
from companion.present.middle import undo_choices
from companion.present.prompt import Choice
from companion.ui.calculator import ToolPage
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button
from companion.ui.kit.pen import Pen
from companion.ui.page import App
from companion.ui.pages.files import export_box
from companion.ui.panels.choices import as_button
from companion.ui.panels.prompting import PromptPanel
from companion.ui.table.board import draw_cells, draw_marks
from companion.ui.table.layout import split
from companion.ui.table.ring import ring
from companion.ui.table.side import draw_panel
from companion.ui.table.spaces import draw_spaces
from companion.ui.theme import colours


class CopyPage(ToolPage):
    def __init__(self, app: App, layout: Layout, then: Callable[[Layout], object]) -> None:
        """`then` gets the box when the page is left, however far it got."""
        super().__init__(app, layout)
        self._then = then
        self._table.teach_box(app.complain)
        self._main = PromptPanel(self, copying.copy_board)

    def choose(self, choice: Choice) -> None:
        if choice.command == copying.SHARE:
            # The box, not this game's layout, which may have set-up's starting cash.
            export_box(self.app, self._table.box or self._table.state.layout)
        elif choice.command == copying.DONE:
            self.back()
        else:
            super().choose(choice)

    def _tap_space(self, index: int) -> None:
        if (on_space := self.panel.prompt.on_space) and (choice := on_space(index)):
            self.choose(choice)

    def draw_spaces(self, pen: Pen, stack: Stack) -> None:
        state = self._table.state
        draw_spaces(pen, stack, state, range(len(state.layout.spaces)), (), {}, self._tap_space)

    def back(self) -> None:
        is_leaving = not self.opened
        field = self.panel.prompt.field if self.panel.stands() else None
        if field and field.kept and field.kept.action:
            self.act(field.kept.action)
        super().back()
        if is_leaving:
            self._then(self._table.state.layout)

    def draw(self, pen: Pen, box: Box) -> None:
        if not self._main.stands():
            self._main = PromptPanel(self, copying.copy_board)
        self.opened = [panel for panel in self.opened if panel.stands()]
        if not pen.compact:
            board, side = split(box)
            if box.h > box.w:
                # The keyboard comes up from below.
                side, board = box.cut_top(side.h, 12)
            self._draw_board(pen, board)
            box = side
        undo = as_button(self, undo_choices(self.view.history)[0])._replace(label="")
        back = Button("back", "", self.back, icon="arrow-left" if self.opened else "x")
        draw_panel(pen, box, self.panel, [back] if self.opened else [back, undo])

    def _draw_board(self, pen: Pen, box: Box) -> None:
        state = self._table.state
        shape = ring(box, len(state.layout.spaces))
        draw_cells(pen, shape.cells, cells_of(state), self._tap_space)
        draw_marks(pen, (shape.cells[index] for index in self.panel.prompt.marks))
        words = shape.middle.middle(min(shape.middle.w - 32, 420), 120)
        pen.text(copying.reassurance(), words, 20, colours.muted, align="centre", lines=4)
