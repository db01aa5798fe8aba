"""An edition's own amounts, and the one factor that scales them all."""

import re
from functools import partial

from companion.editions.editing.changes import set_edition
from companion.editions.editing.scaling import MONEY_AMOUNTS, scale
from companion.editions.sheets.amounts import read_amount
from companion.engine.box import box_of
from companion.errors import BadInput
from companion.model.layout import Layout
from companion.text.language import _
from companion.text.names import figure, money, space_name
from companion.ui.editor.form import say
from companion.ui.editor.section import Blank, Section
from companion.ui.kit.box import Stack
from companion.ui.kit.pen import Pen
from companion.ui.theme import colours


def _set(layout: Layout, field: str, value: object, otherwise: str) -> Layout:
    try:
        return set_edition(layout, **{field: value})
    except BadInput:
        raise BadInput(otherwise) from None


def _set_list(layout: Layout, field: str, text: str) -> Layout:
    amounts = [read_amount(word) for word in re.split(r",?\s+|;\s*", text) if word]
    if advice := box_of(layout).piece_lists().get(field):
        return _set(layout, field, tuple(sorted(amounts)), advice)
    advice = _("Give 1 to {most} amounts above 0, with spaces between them.", most=20)
    return _set(layout, field, tuple(sorted(set(amounts))), advice)


class MoneySection(Section):
    tab = "money"

    def title(self) -> tuple[str, str]:
        return _("Money"), _("From the rule book")

    def _entry(self, field: str, label: str) -> Blank:
        layout, value = self.layout, getattr(self.layout.amounts, field)
        if isinstance(value, tuple):
            return Blank(field, label, " ".join(map(str, value)), partial(_set_list, layout, field))
        shown = money(layout, value) if field in MONEY_AMOUNTS else ""
        return Blank(
            field, label, str(value), lambda t: set_edition(layout, **{field: read_amount(t)}), shown
        )

    def entries(self) -> list[Blank]:
        layout = self.layout
        sign = partial(_set, layout, "currency", otherwise=_("A money sign has at most 4 letters."))
        return [
            self._entry("start_cash", _("Starting cash")),
            self._entry("salary", _("Salary at GO")),
            self._entry("fine", _("Jail fine")),
            Blank("currency", _("Money sign"), layout.currency, sign),
            self._entry("notes", _("Banknotes")),
            *(self._entry(field, label) for field, label in box_of(layout).amount_labels(layout).items()),
        ]

    def draw_more(self, pen: Pen, stack: Stack) -> None:
        say(pen, stack, _("You can type 600k or 1.5M. A box in millions is shown that way too."))


class ScaleSection(Section):
    tab = "scale"
    # A half-typed factor would change every amount.
    previews = True

    def title(self) -> tuple[str, str]:
        return _("Multiply"), _("For a box with larger or smaller money")

    def _scaled(self, factor: str) -> Layout:
        return scale(self.layout, factor or 1)

    def entries(self) -> list[Blank]:
        return [Blank("factor", _("Multiply every amount by"), "", self._scaled)]

    def finished(self) -> None:
        self.editor.open_tab("money")

    def draw_more(self, pen: Pen, stack: Stack) -> None:
        old = self.layout
        try:
            new = self._scaled(self.editor.field.value)
        except BadInput as error:
            say(pen, stack, str(error), "warning", colours.bad)
            return
        lines = [
            (_("Starting cash"), [money(box, box.amounts.start_cash) for box in (old, new)]),
            (_("Salary at GO"), [money(box, box.amounts.salary) for box in (old, new)]),
        ]
        for n in [n for n, space in enumerate(old.spaces) if space.price][-1:]:
            lines.append((space_name(old, n), [money(box, box.spaces[n].price or 0) for box in (old, new)]))
        for n in [n for n in old.find("utility") if old.spaces[n].rents][:1]:
            lines.append((space_name(old, n), [f"×{figure(b, b.spaces[n].rents[0])}" for b in (old, new)]))
        for label, (before, after) in lines:
            name, change = stack.take(32, 2).inset(4, 0).cut_left(stack.box.w * 0.35)
            pen.text(label, name, 16, colours.muted)
            pen.text(after if before == after else f"{before} → {after}", change, bold=True, align="right")
        stack.take(0)
        say(pen, stack, _("Type a number such as 100, 10k or 0.5, then tap “Next”."))
