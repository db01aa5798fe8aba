"""Prompts with no game around them, such as a box's calculator. What they learn of the box is remembered."""

from companion.editions.shelf import Shelf
from companion.model.actions import Action
from companion.model.layout import Layout
from companion.present import copying
from companion.present.odds import OddsWorker
from companion.present.prompt import Basket, Choice, View
from companion.present.screens import screens_of
from companion.table import Table
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button
from companion.ui.kit.pen import Pen
from companion.ui.page import App, Page
from companion.ui.panel import Panel
from companion.ui.panels.basket import draw_basket
from companion.ui.panels.prompting import PromptPanel, follow
from companion.ui.table.side import draw_panel


class ToolPage(Page):
    """Its table is never saved or shown: it is there to check what is learned."""

    _main: PromptPanel

    def __init__(self, app: App, layout: Layout) -> None:
        super().__init__(app)
        self._table = Table.start(copying.setup(layout))
        self.odds, self.layout = OddsWorker(self.refresh), layout
        self.opened: list[Panel] = []

    @property
    def panel(self) -> Panel:
        return self.opened[-1] if self.opened else self._main

    @property
    def view(self) -> View:
        return View(self._table.snapshot(), self._table.state)

    def act(self, action: Action) -> None:
        self._table.submit(action)

    def choose(self, choice: Choice) -> None:
        follow(self, choice)

    def back(self) -> None:
        if self.opened:
            self.opened.pop()
            self.refresh()
        else:
            super().back()

    def closed(self) -> None:
        self._table.close()

    def draw_spaces(self, pen: Pen, stack: Stack) -> None:
        """It has no board."""


class CalculatorPage(ToolPage):
    def __init__(self, app: App, layout: Layout) -> None:
        self._shelf = Shelf(layout, app.complain)
        super().__init__(app, self._shelf.layout)
        self._main = PromptPanel(self, screens_of(layout).calculator, has_cart=False)

    def act(self, action: Action) -> None:
        super().act(action)
        self._shelf.keep(self._table.state.layout)

    def draw(self, pen: Pen, box: Box) -> None:
        self._main.stands()
        self.opened = [panel for panel in self.opened if panel.stands()]
        if self.opened:
            back = Button("back", "", self.back, icon="arrow-left")
            draw_panel(pen, box.middle(min(box.w, 640), box.h), self.panel, [back])
            return
        if pen.compact and box.w > box.h:
            beside, shelf = box.cut_right(box.w * 0.42, 12)
        elif box.w >= box.h:
            beside, shelf = box.cut_right(max(340, box.w * 0.34), theme.MARGIN)
        else:
            beside, shelf = box.cut_bottom(box.h * 0.42, 12)
        if isinstance(basket := self._main.prompt.form, Basket):
            home = Button("back", "", self.back, icon="house")
            draw_basket(pen, shelf, self._main, basket, home, self.scroll)
        draw_panel(pen, beside, self._main, [])
