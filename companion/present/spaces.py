"""What players call the values of a space."""

from companion.model.kinds import SpaceKind
from companion.model.layout import RENTS, Layout
from companion.text.language import _


def column_name(layout: Layout, kind: SpaceKind, column: str) -> str:
    field = kind.field(column)
    if field is None:
        return _("Name") if column == "name" else _("Type")
    if field.step_label and column in RENTS:
        return field.step_label(layout, RENTS.index(column))
    return field.label(layout)
