"""Starting an edition, and changing its spaces and settings."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from companion.editions.boxes import new_id
from companion.engine.card_kinds import card_kind
from companion.errors import BadInput
from companion.model.kinds import SpaceKind, all_kinds, kind_named
from companion.model.layout import Amounts, Card, CardPart, Layout, Nouns, Space
from companion.model.limits import FEWEST_SPACES, MOST_AMOUNT, MOST_NAME, MOST_SPACES
from companion.text.language import _
from companion.text.typed import tidy

T = TypeVar("T", Space, Layout, Amounts, Nouns)
C = TypeVar("C", Card, CardPart)


def _checked(data: T, **values: Any) -> T:
    """`replace`, but only with values that a stored file may hold: any other would lose the edition."""
    for field, value in values.items():
        try:
            data = msgspec.convert(msgspec.to_builtins(asdict(data) | {field: value}), type(data))
        except msgspec.ValidationError as error:
            if isinstance(value, str) and len(value) > MOST_NAME:
                raise BadInput(_("A name has at most {most} letters.", most=MOST_NAME)) from None
            if isinstance(value, int) and not 0 <= value <= MOST_AMOUNT:
                raise BadInput(_("Enter an amount from 0 to {most}.", most=MOST_AMOUNT)) from None
            raise BadInput(_("That value does not fit here ({cause}).", cause=str(error)[:120])) from None
    return data


def fields_of(kind: SpaceKind) -> tuple[str, ...]:
    """The fields that a space of this kind has, in the order of a deed card."""
    return ("name", "kind", *kind.field_names)


def start_from(layout: Layout, name: str) -> Layout:
    """A copy under a new id. The other box's names and amounts are only presumed of this one."""

    def copied(space: Space) -> Space:
        kind = kind_named(layout, space.kind)
        if not kind.fields:
            return space
        # A presumed name that ends in a number would be shown as a stand-in, such as "Brown city 1".
        skipped = ("kind", "name") if space.name[-1:].isdigit() else ("kind",)
        marks = (f for f in fields_of(kind) if f not in skipped and getattr(space, f) not in (None, "", ()))
        return replace(space, presumed=tuple(dict.fromkeys((*space.presumed, *marks))))

    named = set_edition(layout, name=name)
    return replace(named, id=new_id(named.name), spaces=tuple(map(copied, layout.spaces)))


def imported(layout: Layout) -> Layout:
    """A layout from a file, under an id that replaces no edition."""
    return replace(layout, id=new_id(layout.id or layout.name))


def _as_kind(layout: Layout, space: Space, kind: str) -> Space:
    """Without what the new kind lacks. A station or utility takes its rents from the others."""
    if kind not in (known := all_kinds()):
        raise BadInput(_("“{text}” is not one of these: {choice}.", text=kind[:24], choice=", ".join(known)))
    kept = set(fields_of(known[kind])) - {"rents"}
    fresh = _checked(Space("", "blank"), **{field: getattr(space, field) for field in kept} | {"kind": kind})
    marks = tuple(field for field in space.presumed if field in kept)
    if known[kind].rents_by_count and (others := layout.find(kind)):
        return replace(fresh, rents=layout.spaces[others[0]].rents, presumed=(*marks, "rents"))
    return replace(fresh, presumed=marks)


def set_space(layout: Layout, index: int, **values: Any) -> Layout:
    """Set fields of a Space. None empties an amount; `rents` is set whole."""
    old = layout.spaces[index]
    space = old if values.get("kind", old.kind) == old.kind else _as_kind(layout, old, values["kind"])
    space = _checked(space, **{f: tidy(v) if isinstance(v, str) else v for f, v in values.items()})
    for field in kind_named(layout, space.kind).fields:
        # A value that only spelt out its default goes on following the price.
        follows = field.name not in values and old.price and space.price
        if follows and field.default and getattr(space, field.name) == field.default(old):
            space = replace(space, **{field.name: field.default(space)})
    marks = tuple(mark for mark in space.presumed if mark not in values)
    return layout.with_space(index, replace(space, presumed=marks))


def set_edition(layout: Layout, **values: Any) -> Layout:
    """Set fields of the Layout, of its Amounts or of its Words, each by its own name."""
    for field, value in values.items():
        if field in Amounts.__struct_fields__:
            layout = replace(layout, amounts=_checked(layout.amounts, **{field: value}))
        elif field in Nouns.__struct_fields__:
            layout = replace(layout, words=_checked(layout.words, **{field: tuple(map(tidy, value))}))
        elif field == "name" and not tidy(value):
            raise BadInput(_("It needs a name."))
        else:
            layout = _checked(layout, **{field: tidy(value) if field == "name" else value})
    return layout


def presumed(layout: Layout) -> list[tuple[int, str]]:
    """Each space and field that nobody has checked against the box, in board order."""
    return [
        (index, field)
        for index, space in enumerate(layout.spaces)
        for field in fields_of(kind_named(layout, space.kind))
        if field in space.presumed or (field == "kind" and space.kind == "unknown")
    ]


def _respaced(layout: Layout, spaces: tuple[Space, ...], moved: Callable[[int], int | None]) -> Layout:
    if len(spaces) > MOST_SPACES or len(spaces) < min(FEWEST_SPACES, len(layout.spaces)):
        raise BadInput(_("A board has {fewest} to {most} spaces.", fewest=FEWEST_SPACES, most=MOST_SPACES))

    def followed(things: tuple[C, ...]) -> tuple[C, ...]:
        """Those that name a space, with its new place; without those whose space is gone."""
        places = (
            (it, moved(it.amount) if it.amount and card_kind(layout, it).unit == "space" else it.amount)
            for it in things
        )
        return tuple(replace(it, amount=place) for it, place in places if place is not None)

    def deck(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        kept = (replace(card, parts=followed(card.parts)) for card in followed(cards))
        return tuple(card for card in kept if card.parts or card.effect != "other")

    spaces = tuple(replace(space, parts=followed(space.parts)) for space in spaces)
    return replace(layout, spaces=spaces, chance=deck(layout.chance), chest=deck(layout.chest))


def add_space(layout: Layout, index: int, space: Space) -> Layout:
    """Put a space at `index`, moving the later ones on. Cards still lead where they did."""
    if index < 1 and layout.find("go"):
        raise BadInput(_("GO must be the first space, and no other."))
    spaces = (*layout.spaces[:index], space, *layout.spaces[index:])
    return _respaced(layout, spaces, lambda target: target + (target >= index))


def remove_space(layout: Layout, index: int) -> Layout:
    """Take a space out, and with it the cards that advance to it."""
    if index == 0 and layout.spaces[0].kind == "go":
        raise BadInput(_("GO must be the first space, and no other."))
    spaces = (*layout.spaces[:index], *layout.spaces[index + 1 :])
    return _respaced(layout, spaces, lambda target: None if target == index else target - (target > index))
