"""The editor's values, one at a time. A column is a field of a space, or one of its rents."""

from typing import NamedTuple

from msgspec.structs import replace

from companion.editions.editing.changes import set_space
from companion.editions.sheets.amounts import read_amount
from companion.editions.sheets.vocabulary import colour_of
from companion.engine.checks import space_fault
from companion.errors import BadInput
from companion.model.kinds import (
    SpaceKind,
    field_of,
    has_stand_in_name,
    is_plain_name,
    kind_at,
    kind_named,
    kinds_of,
)
from companion.model.layout import AMOUNTS, RENTS, Layout, Space
from companion.text.language import _

_ORDER = ("kind", "name", "group", *AMOUNTS)


class Spot(NamedTuple):
    space: int
    column: str


def columns(layout: Layout, index: int) -> list[str]:
    kind = kind_at(layout, index)
    by_count = RENTS[: max(len(layout.spaces[index].rents), len(layout.groups[index]))]
    rest = (by_count if field.steps and kind.rents_by_count else field.columns for field in kind.fields)
    return ["kind", "name", *(column for part in rest for column in part)]


def value_of(space: Space, column: str) -> int | str | None:
    if column in RENTS:
        return next(iter(space.rents[RENTS.index(column) :]), None)
    value: int | str | None = getattr(space, column)
    return None if value == "" else value


def kinds_for(layout: Layout, index: int) -> list[SpaceKind]:
    return [kind for kind in kinds_of(layout) if (kind.name == "go") == (index == 0)]


def is_missing(layout: Layout, spot: Spot) -> bool:
    kind = kind_at(layout, spot.space)
    if spot.column == "kind":
        return kind.name == "unknown" or kind not in kinds_for(layout, spot.space)
    field = kind.field(spot.column)
    return not (field and field.default) and value_of(layout.spaces[spot.space], spot.column) is None


def is_presumed(layout: Layout, spot: Spot) -> bool:
    return field_of(spot.column) in layout.spaces[spot.space].presumed


def _stops(layout: Layout, index: int) -> list[str]:
    kind, *rest = (Spot(index, column) for column in columns(layout, index))
    stops = [s.column for s in rest if is_missing(layout, s) or is_presumed(layout, s)]
    # Whoever reads anything off a space has also seen its kind.
    asks_kind = is_missing(layout, kind) or (is_presumed(layout, kind) and not stops)
    return ["kind"] * asks_kind + stops


def next_spot(layout: Layout, after: Spot | None = None) -> Spot | None:
    """The next value that is missing or presumed, or None at the end of the board."""
    for index in range(after.space if after else 0, len(layout.spaces)):
        passed = _ORDER[: _ORDER.index(after.column) + 1] if after and after.space == index else ()
        if ahead := [column for column in _stops(layout, index) if column not in passed]:
            return Spot(index, ahead[0])
    return None


def faults(layout: Layout) -> list[tuple[Spot, str]]:
    """Each space that cannot be played on, with the place to mend it."""
    found = []
    for index in range(len(layout.spaces)):
        if fault := space_fault(layout, index):
            gaps = (c for c in columns(layout, index) if is_missing(layout, Spot(index, c)))
            found.append((Spot(index, next(gaps, "kind")), fault))
    return found


def _marked(layout: Layout, index: int, *, add: tuple[str, ...] = (), drop: tuple[str, ...] = ()) -> Layout:
    space = layout.spaces[index]
    marks = dict.fromkeys(field for field in (*space.presumed, *add) if field not in drop)
    return layout.with_space(index, replace(space, presumed=tuple(marks)))


def _with_kind(layout: Layout, index: int, kind: str) -> Layout:
    old = layout.spaces[index]
    if kind == old.kind or (not is_plain_name(old.name) and "name" not in old.presumed):
        return set_space(layout, index, kind=kind)
    # The old name only said what the space was taken for.
    layout = set_space(layout, index, kind=kind, name=kind_named(layout, kind).plain_name)
    return _marked(layout, index, add=("name",) if kind_at(layout, index).fields else ())


def _with_rent(layout: Layout, index: int, n: int, rent: int | None) -> Layout:
    """An emptied rent takes the later ones with it. One rent says nothing about the others."""
    old = layout.spaces[index]
    if rent is not None and n > len(old.rents):
        raise BadInput(_("Fill in the earlier rents first."))
    rents = old.rents[:n] if rent is None else (*old.rents[:n], rent, *old.rents[n + 1 :])
    layout = set_space(layout, index, rents=rents)
    return _marked(layout, index, add=("rents",) if "rents" in old.presumed else ())


def enter(layout: Layout, spot: Spot, text: str) -> Layout:
    """Set one value from what was typed. Nothing typed empties it."""
    index, column = spot
    if column == "kind":
        return _with_kind(layout, index, text)
    if column == "name":
        layout = set_space(layout, index, name=text)
    elif column == "group":
        in_use = any(space.group == text for space in layout.spaces)
        layout = set_space(layout, index, group=text if in_use else colour_of(text) or text)
    elif column in RENTS:
        layout = _with_rent(layout, index, RENTS.index(column), read_amount(text) if text else None)
    else:
        layout = set_space(layout, index, **{column: read_amount(text) if text else None})
    return _marked(layout, index, drop=("kind",))


def accept(layout: Layout, index: int, *fields: str) -> Layout:
    """These fields, or all, match the box."""
    space, stand_in = layout.spaces[index], has_stand_in_name(layout, index)
    checked = tuple(f for f in (*(fields or space.presumed), "kind") if not (f == "name" and stand_in))
    return _marked(layout, index, drop=checked)
