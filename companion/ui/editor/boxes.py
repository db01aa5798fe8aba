"""Every box with how far along it is; a new one from the nearest; and the bin."""

from functools import partial

from companion.editions import boxes as editions
from companion.editions.bin import bring_back, can_forget, forget, forgotten
from companion.editions.editing.changes import start_from
from companion.editions.places import SHIPPED
from companion.editions.sheets.exporting import FORMATS
from companion.engine.box import box_of
from companion.engine.checks import layout_faults
from companion.model.layout import Layout
from companion.storage.notices import take_notices
from companion.text.language import _, ngettext
from companion.text.names import stock_name
from companion.ui import theme
from companion.ui.copying import CopyPage
from companion.ui.editor.importing import ImportPage
from companion.ui.editor.page import EditorPage
from companion.ui.editor.status import status
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, button, caption, two_lines
from companion.ui.kit.field import TypingBox
from companion.ui.kit.pen import Pen
from companion.ui.page import App, Page
from companion.ui.pages.files import choose_file
from companion.ui.theme import colours

_TILE = 104


def _draw_tile(pen: Pen, box: Box, layout: Layout, spare: float = 0) -> Box:
    """Returns the `spare` room at its right."""
    pen.fill(box, colours.card)
    tool, inner = box.inset(16, 10).cut_right(spare)
    strip, inner = inner.cut_left(8, 14)
    pen.disc(strip, colours.tint(layout.accent))
    foot, inner = inner.cut_bottom(24, 0)
    size = ngettext("{n} space", "{n} spaces", len(layout.spaces))
    two_lines(pen, inner, stock_name(layout.name), f"{box_of(layout).tagline()} · {size}", 22)
    told = status(layout)
    mark, foot = foot.cut_left(18, 6)
    pen.icon(told.icon, mark, 17, told.colour)
    pen.text(told.text, foot, 15, told.colour, lines=2 if pen.compact else 1, least=10)
    return tool.middle(spare, theme.ROW)


def _tiles(stack: Stack, count: int) -> list[Box]:
    return stack.cells(count, 1 + (stack.box.w > 900), _TILE, 10)


class BoxesPage(Page):
    widest = 1100

    def _edit(self, layout: Layout) -> None:
        self.app.open_page(EditorPage(self.app, layout))

    def _enter_new(self) -> None:
        self.app.open_page(_NewBoxPage(self.app))

    def _import(self) -> None:
        app, endings = self.app, tuple(f".{ending}" for ending in (*FORMATS, "txt"))
        choose_file(app, _("Import a box"), endings, lambda path: app.open_page(ImportPage(app, path)))

    def _forget(self, layout: Layout) -> None:
        forget(layout)
        self.app.say(_("It is in the bin, at the end of this list."))

    def draw(self, pen: Pen, box: Box) -> None:
        box = self.heading(pen, box, _("My boxes"), _("Tap one to edit or export it"))
        foot, box = self.foot(pen, box)
        left, right = foot.columns(2, 10)
        button(pen, left, Button("import", _("Import a box"), self._import, icon="download-simple"), 18)
        button(pen, right, Button("new-box", _("Enter a new box"), self._enter_new, "primary", "plus"))
        pen.scroll(box, self.scroll, self._draw_boxes)
        if notices := take_notices():
            self.app.say(" ".join(notices))

    def _draw_boxes(self, pen: Pen, stack: Stack) -> None:
        boxes = editions.boxes()
        for box, layout in zip(_tiles(stack, len(boxes)), boxes, strict=True):
            drop = Button(f"forget-{layout.id}", "", partial(self._forget, layout), "quiet", "trash")
            if layout.id in SHIPPED:
                drop = drop._replace(label=_("Forget my changes"), icon="")
            spare = (112 if drop.label else theme.ROW) * can_forget(layout)
            tool = _draw_tile(pen, box, layout, spare)
            pen.target(box, f"edit-{layout.id}", partial(self._edit, layout))
            if spare:
                button(pen, tool, drop)
        if binned := forgotten():
            caption(pen, stack, _("In the bin"))
        for box, (path, layout) in zip(_tiles(stack, len(binned)), binned, strict=True):
            back = Button(f"restore-{path.stem}", _("Bring back"), partial(bring_back, path), "quiet")
            button(pen, _draw_tile(pen, box, layout, 112), back)


class _NewBoxPage(Page):
    widest = 1100

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._name = TypingBox("box-name", hint=_("The name on the lid"))
        self._name.focus = True

    def _start(self, nearest: Layout) -> None:
        layout = start_from(nearest, self._name.value or _("My box"))
        editions.store(layout)
        self.app.close_page()
        if layout_faults(layout):
            self._edit(layout)
        else:
            self.app.open_page(CopyPage(self.app, layout, self._edit))

    def _edit(self, layout: Layout) -> None:
        self.app.open_page(EditorPage(self.app, layout))

    def draw(self, pen: Pen, box: Box) -> None:
        box = self.heading(
            pen, box, _("Enter a new box"), _("Most boxes differ from the classic one only in their names")
        )
        top, box = box.cut_top(theme.ROW, 12)
        pen.field(top, self._name)
        title, box = box.cut_top(32)
        pen.text(_("Which box is it most like?"), title.inset(4, 0), theme.HEADING, bold=True)
        pen.scroll(box, self.scroll, self._draw_boxes)

    def _draw_boxes(self, pen: Pen, stack: Stack) -> None:
        boxes = sorted(editions.boxes(), key=lambda layout: not layout.id.startswith("classic"))
        for box, layout in zip(_tiles(stack, len(boxes)), boxes, strict=True):
            pen.icon("caret-right", _draw_tile(pen, box, layout, 20), 18, colours.muted)
            pen.target(box, f"like-{layout.id}", partial(self._start, layout))
