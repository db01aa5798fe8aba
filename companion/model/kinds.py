"""A kind of space, as its game declares it in `spaces.py`."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from companion.model.finding import GamePart
from companion.model.layout import RENTS, Layout, Space

# The name of a space that only does "Something else".
SPECIAL = "Special"


class Field(NamedTuple):
    """One of the fields of `Space`, as a kind of space uses it."""

    name: str
    label: Callable[[Layout], str]
    # The fault of a space without it. None if play can go on.
    needed: Callable[[], str] | None = None
    is_money: bool = True
    # How a value reads, if not as money.
    shown: Callable[[Layout, int], str] | None = None
    # What stands in for it while it is empty.
    default: Callable[[Space], int] | None = None
    # Of the rents: how many there usually are, and the label of each.
    steps: int = 0
    step_label: Callable[[Layout, int], str] | None = None

    @property
    def columns(self) -> tuple[str, ...]:
        return RENTS[: self.steps] or (self.name,)


class SpaceKind(NamedTuple):
    # As files store it, in `Space.kind`.
    name: str
    title: Callable[[Layout], str]
    # What it does, in one sentence.
    note: Callable[[Layout], str]
    # What such a space is called until somebody names it.
    plain_name: str = ""
    icon: str = ""
    # What else board sheets call it: in lower case, without accents, and one word each.
    words: str = ""
    # In the order of its card.
    fields: tuple[Field, ...] = ()
    # Names that shipped editions give such a space, each with its translation.
    stock_names: Callable[[], dict[str, str]] = dict
    # An icon that depends on the edition or on the place, and goes before `icon`.
    own_icon: Callable[[Layout, int | None], str] = lambda layout, index: ""
    # Whether a space with no real name is shown as "Brown street 1" or "Station 2".
    numbered: bool = False
    # The question that a landing asks, which is dropped if the kind was mistaken.
    asks: type | None = None
    # What else keeps a space from being played on: the column to mend, and why.
    fault: Callable[[Layout, int], tuple[str, str] | None] = lambda layout, index: None
    # Likely typing slips, each as a field and a warning.
    slips: Callable[[Layout, int], Iterable[tuple[str, str]]] = lambda layout, index: ()

    @property
    def field_names(self) -> tuple[str, ...]:
        return tuple(field.name for field in self.fields)

    @property
    def has_colour(self) -> bool:
        return "group" in self.field_names

    @property
    def can_be_held(self) -> bool:
        return "price" in self.field_names

    @property
    def rents_by_count(self) -> bool:
        """Whether all spaces of the kind make one group, and share their rents."""
        return "rents" in self.field_names and not self.has_colour

    @property
    def colour_last(self) -> list[Field]:
        return sorted(self.fields, key=lambda field: field.name == "group")

    def field(self, column: str) -> Field | None:
        return next((field for field in self.fields if field.name == field_of(column)), None)

    def picture(self, layout: Layout, index: int | None = None) -> str:
        return self.own_icon(layout, index) or self.icon


_SPACES: GamePart[tuple[SpaceKind, ...]] = GamePart("spaces", tuple)


def field_of(column: str) -> str:
    return "rents" if column in RENTS else column


def kinds_of(layout: Layout) -> tuple[SpaceKind, ...]:
    """Its game's kinds, in the order that they are offered."""
    return _SPACES.of(layout.rules)


def all_kinds() -> dict[str, SpaceKind]:
    return {kind.name: kind for kinds in _SPACES.of_all().values() for kind in kinds}


def kind_named(layout: Layout, name: str) -> SpaceKind:
    """A draft may hold another game's space, which can be shown too: it is for the checks to refuse it."""
    for kind in kinds_of(layout):
        if kind.name == name:
            return kind
    kinds = all_kinds()
    return kinds.get(name) or kinds["unknown"]._replace(name=name)


def kind_at(layout: Layout, index: int) -> SpaceKind:
    return kind_named(layout, layout.spaces[index].kind)


def plain_name(layout: Layout, kind: str) -> str:
    """A card space is called as this box calls its deck."""
    others = layout.find(kind) if kind in ("chance", "chest") else ()
    return layout.spaces[others[0]].name if others else kind_named(layout, kind).plain_name


def has_stand_in_name(layout: Layout, index: int) -> bool:
    """A presumed name such as "Brown city 1" is on no box, so nobody can accept it."""
    space, kind = layout.spaces[index], kind_at(layout, index)
    is_plain = kind.numbered and space.name == kind.plain_name != ""
    return "name" in space.presumed and (space.name[-1:].isdigit() or is_plain)


def is_plain_name(name: str) -> bool:
    """Whether a name only says what kind of space it is."""
    return name in ("", SPECIAL, *(kind.plain_name for kind in all_kinds().values()))
