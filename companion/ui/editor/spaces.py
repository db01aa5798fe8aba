"""One space of the board, and the way on to the next thing to type."""

from functools import partial

from companion.editions.editing import walk
from companion.editions.editing.changes import add_space, remove_space, set_space
from companion.editions.editing.slips import slips
from companion.editions.editing.walk import Spot
from companion.engine.card_kinds import parts_text
from companion.engine.checks import space_fault
from companion.model.kinds import field_of, kind_at, plain_name
from companion.model.layout import Space
from companion.present.learning import column_name
from companion.present.palette import GROUPS, group_colour
from companion.text.language import _
from companion.text.names import colour_name, money, space_name
from companion.ui import theme
from companion.ui.editor.form import say
from companion.ui.editor.section import Blank, Editor, Pickable, Section
from companion.ui.kit.box import Stack
from companion.ui.kit.controls import Button, button, buttons, buttons_in
from companion.ui.kit.pen import Pen


class SpaceSection(Section):
    tab = "spaces"

    def __init__(self, editor: Editor, spot: Spot) -> None:
        super().__init__(editor, spot.column)
        self.index = spot.space
        self._answered: set[str] = set()

    def title(self) -> tuple[str, str]:
        layout = self.layout
        place = _("Space {n} of {count}, from GO", n=self.index + 1, count=len(layout.spaces))
        return space_name(layout, self.index) or kind_at(layout, self.index).title(layout), place

    def marked(self) -> int:
        return self.index

    def warnings(self) -> list[str]:
        fault = space_fault(self.layout, self.index)
        return [fault] if fault else [slip.text for slip in slips(self.layout) if slip.space == self.index]

    def entries(self) -> list[Blank]:
        return [self._entry(column) for column in walk.columns(self.layout, self.index)]

    def _entry(self, column: str) -> Blank:
        layout, spot = self.layout, Spot(self.index, column)
        space, kind = layout.spaces[self.index], kind_at(layout, self.index)
        value = walk.value_of(space, column)
        entry = Blank(
            column,
            column_name(layout, kind, column),
            "" if value is None else str(value),
            partial(walk.enter, layout, spot),
            presumed=value is not None and walk.is_presumed(layout, spot),
        )
        if column == "kind":
            kinds = tuple(Pickable(k.name, k.title(layout)) for k in walk.kinds_for(layout, self.index))
            return entry._replace(shown=kind.title(layout), choices=kinds, typed=False)
        if column == "name":
            return entry._replace(text=space_name(layout, self.index))
        if column == "group":
            groups = dict.fromkeys([*GROUPS, *(other.group for other in layout.spaces if other.group)])
            choices = tuple(Pickable(g, colour_name(g), group_colour(Space("", "street", g))) for g in groups)
            return entry._replace(text=colour_name(space.group), choices=choices)
        if isinstance(value, int) and (field := kind.field(column)):
            return entry._replace(shown=(field.shown or money)(layout, value))
        return entry

    def go_on(self, entry: Blank) -> None:
        self._answered.add(entry.name)
        field = field_of(entry.name)
        alike = {c for c in walk.columns(self.layout, self.index) if field_of(c) == field}
        if alike <= self._answered:
            self.editor.change(walk.accept(self.layout, self.index, field))
        self.editor.walk_to(walk.next_spot(self.layout, Spot(self.index, entry.name)))

    def _add(self) -> None:
        # A sheet may have left GO out.
        kind, index = ("unknown", self.index + 1) if self.index or self.layout.find("go") else ("go", 0)
        new = Space(plain_name(self.layout, kind), kind)
        self.editor.act(lambda layout: add_space(layout, index, new))
        self.editor.show_section(SpaceSection(self.editor, Spot(index, "kind")))

    def _remove(self) -> None:
        editor = self.editor
        editor.keep_typing()
        editor.change(remove_space(self.layout, self.index))
        editor.show_section(SpaceSection(editor, Spot(min(self.index, len(self.layout.spaces) - 1), "kind")))

    def _step(self, by: int) -> None:
        self.editor.walk_to(Spot((self.index + by) % len(self.layout.spaces), "name"))

    def _match(self) -> None:
        self.editor.act(lambda layout: walk.accept(layout, self.index))
        last = Spot(self.index, walk.columns(self.layout, self.index)[-1])
        self.editor.walk_to(walk.next_spot(self.layout, last))

    def draw_more(self, pen: Pen, stack: Stack) -> None:
        if parts := self.layout.spaces[self.index].parts:
            say(pen, stack, _("It also says: {what}", what=parts_text(self.layout, parts)))
            forget = partial(self.editor.act, lambda layout: set_space(layout, self.index, parts=()))
            buttons(pen, stack, [Button("forget-parts", _("Remove this"), forget, "danger", "trash")])
        first, second = stack.cells(2, 1 + (stack.box.w > 600), theme.TOUCH, 4)
        before, rest = first.cut_left(theme.ROW, 4)
        after, rest = rest.cut_right(theme.ROW, 4)
        button(pen, before, Button("space-before", "", partial(self._step, -1), "quiet", "caret-left"))
        button(pen, rest, Button("match", _("These match my box"), self._match, "quiet", "check"), 15)
        button(pen, after, Button("space-after", "", partial(self._step, 1), "quiet", "caret-right"))
        tools = [
            Button("add-space", _("Add a space"), self._add, "quiet", "plus"),
            Button("remove-space", _("Remove it"), self._remove, "danger", "trash"),
        ]
        buttons_in(pen, second.columns(2, 4), tools, 15)
