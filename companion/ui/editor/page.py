"""The editor: the board, and beside it the section that is open. Each change is stored at once."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.editions import boxes
from companion.editions.editing.walk import Spot, faults, next_spot
from companion.engine.box import box_of
from companion.errors import BankerError
from companion.model.kinds import plain_name
from companion.model.layout import Layout, Space
from companion.model.limits import FEWEST_SPACES
from companion.present.lobby.boxes import readiness
from companion.text.language import _
from companion.text.names import stock_name
from companion.ui import theme
from companion.ui.editor.board import draw_board, draw_middle, draw_overview
from companion.ui.editor.check import CheckSection
from companion.ui.editor.decks import DeckSection
from companion.ui.editor.edition import BoxSection, ExportSection, WordsSection
from companion.ui.editor.form import draw_form
from companion.ui.editor.money import MoneySection, ScaleSection
from companion.ui.editor.section import Section
from companion.ui.editor.spaces import SpaceSection
from companion.ui.kit.box import Box
from companion.ui.kit.controls import Button
from companion.ui.kit.field import TypingBox
from companion.ui.kit.pen import Pen
from companion.ui.kit.scroller import Scroll
from companion.ui.page import App, Page
from companion.ui.table.layout import split

# Room for twenty of the largest amounts.
_MOST_TYPED = 300


class EditorPage(Page):
    """Opens on the first fault; or else on what is left to check."""

    def __init__(self, app: App, layout: Layout) -> None:
        super().__init__(app)
        # A draft from a file may be too short to draw as a ring.
        padding = (Space(plain_name(layout, "unknown"), "unknown"),) * (FEWEST_SPACES - len(layout.spaces))
        self.layout: Layout = replace(layout, spaces=layout.spaces + padding)
        self.field = TypingBox("value", most=_MOST_TYPED, on_enter=self.go_on, on_change=self._typing)
        self._before: list[tuple[Layout, Section, str]] = []
        self._loaded = ""
        self._shows_board, self._board_scroll = False, Scroll()
        self.section: Section = CheckSection(self)
        if broken := faults(self.layout):
            self.walk_to(broken[0][0])

    def change(self, layout: Layout) -> None:
        if layout != self.layout:
            boxes.store(layout)
            self._before.append((self.layout, self.section, self.section.focus))
            self.layout = layout
        self.refresh()

    def act(self, make: Callable[[Layout], Layout]) -> None:
        """A change by a button, after whatever was typed."""
        self.keep_typing()
        self.change(make(self.layout))
        self._load(focus=False)

    def _undo(self) -> None:
        layout, section, focus = self._before[-1]
        boxes.store(layout)
        self._before.pop()
        self.layout, self.section, section.focus = layout, section, focus
        self._load(focus=False)

    def _typing(self) -> None:
        if self.section.previews:
            self.refresh()

    def keep_typing(self) -> None:
        """What is typed counts even without Enter."""
        if not self.section.previews:
            self._take_typed()

    def _take_typed(self) -> None:
        if self.field.text != self._loaded and (entry := self.section.entry):
            self.change(entry.enter(self.field.value))
            self._loaded = self.field.text

    def _load(self, *, focus: bool = True) -> None:
        entry, self._shows_board = self.section.entry, False
        self.field.text = entry.text if entry and entry.typed else ""
        self._loaded = self.field.text
        self.field.focus = bool(entry and entry.typed and (focus or self.field.focus))
        # So that typing replaces it.
        self.field.select_all()
        self.refresh()

    def show_section(self, section: Section) -> None:
        self.keep_typing()
        self.section, self.scroll = section, Scroll()
        self._load()

    def focus_on(self, name: str) -> None:
        self.keep_typing()
        self.section.focus = name
        if (entry := self.section.entry) and entry.choices:
            self.scroll = Scroll()
        self._load()

    def go_on(self, chosen: str | None = None) -> None:
        if entry := self.section.entry:
            if chosen is None:
                self._take_typed()
            else:
                self.change(entry.enter(chosen))
                self._loaded = self.field.text
            self.section.go_on(entry)

    def walk_to(self, spot: Spot | None) -> None:
        """None is the end of the walk."""
        if spot is None:
            self.open_tab("check")
        elif isinstance(self.section, SpaceSection) and self.section.index == spot.space:
            self.focus_on(spot.column)
        else:
            self.show_section(SpaceSection(self, spot))

    def _first_space(self) -> Section:
        return SpaceSection(self, next_spot(self.layout) or Spot(1, "name"))

    def _tabs(self) -> dict[str, tuple[str, str, Callable[[], Section]]]:
        """Each one's label, icon and section."""
        return {
            "spaces": (_("Spaces"), "squares-four", self._first_space),
            "money": (_("Money"), "coins", partial(MoneySection, self)),
            "scale": (_("Multiply"), "calculator", partial(ScaleSection, self)),
            "decks": (_("Decks"), "cards", partial(DeckSection, self, "chance")),
            "words": (_("Names of things"), "text-aa", partial(WordsSection, self)),
            "box": (_("The box"), "package", partial(BoxSection, self)),
            "export": (_("Export"), "export", partial(ExportSection, self)),
            "check": (_("Check"), "list-checks", partial(CheckSection, self)),
        }

    def open_tab(self, name: str) -> None:
        self.keep_typing()
        _label, _icon, section = self._tabs()[name]
        self.show_section(section())

    def closed(self) -> None:
        try:
            self.keep_typing()
        except BankerError as error:
            self.app.say(str(error))

    def draw(self, pen: Pen, box: Box) -> None:
        now = self.section.tab
        tabs = [
            Button(f"tab-{name}", label, partial(self.open_tab, name), icon=icon).chosen_if(name == now)
            for name, (label, icon, _section) in self._tabs().items()
            if name != "words" or box_of(self.layout).words
        ]
        nothing = None if self._before else _("There is nothing to undo.")
        undo = Button("undo", "", self._undo, icon="arrow-u-up-left", refusal=nothing, key="ctrl+z")
        if pen.compact:
            self._draw_compact(pen, box, tabs, undo)
            return
        board, side = split(box)
        if box.h > box.w:
            # The keyboard comes up from below.
            side, board = box.cut_top(max(box.h - box.w - 12, min(side.h, 400)), 12)
        draw_middle(pen, draw_board(pen, board, self), self.layout, tabs)
        draw_form(pen, self.heading(pen, side, *self.section.title(), undo), self)

    def _draw_compact(self, pen: Pen, box: Box, tabs: list[Button], undo: Button) -> None:
        """A phone shows the section, or else the board with the other sections."""
        flip = Button("show-board", "", self._flip_board, icon="squares-four")
        if not self._shows_board:
            draw_form(pen, self.heading(pen, box, *self.section.title(), undo, flip), self)
            return
        title = stock_name(self.layout.name), readiness(self.layout)[0]
        box = self.heading(pen, box, *title, undo, flip._replace(style="chosen"))
        pen.scroll(box, self._board_scroll, partial(draw_overview, self, tabs))

    def _flip_board(self) -> None:
        self.keep_typing()
        self._shows_board = not self._shows_board

    def open_space(self, index: int) -> None:
        self.walk_to(Spot(index, "kind" if self.layout.spaces[index].kind == "unknown" else "name"))

    def toast_box(self, box: Box) -> Box:
        return box.cut_top(theme.BUTTON)[0].cut_left(min(box.w, 560))[0]
