"""One factor for all of an edition's money."""

import re
from fractions import Fraction
from typing import TypeVar

from msgspec.structs import replace

from companion.editions.sheets.amounts import read_amount
from companion.engine.card_kinds import card_kind
from companion.errors import BadInput
from companion.model.kinds import kind_named
from companion.model.layout import Card, CardPart, Layout, Space
from companion.model.limits import MOST_AMOUNT
from companion.text.language import _

C = TypeVar("C", Card, CardPart)

MONEY_AMOUNTS = ("start_cash", "salary", "fine", "snake_eyes", "take_fee")


def _typed_factor(text: str) -> Fraction:
    try:
        return Fraction(read_amount(text))
    except BadInput:
        if not re.fullmatch(r"\d{0,9}[.,]\d{1,9}|\d{1,9}/[1-9]\d{0,9}", text.strip()):
            raise BadInput(_("Enter a number above 0, such as 100 or 0.5.")) from None
        return Fraction(text.replace(",", "."))


def scale(layout: Layout, factor: int | Fraction | str) -> Layout:
    """Multiply all money, to the nearest whole amount and never down to nothing.

    A typed factor may be "10,000", "10k", "0.5" or "1/3". Counts stay.
    """
    ratio = _typed_factor(factor) if isinstance(factor, str) else Fraction(factor)
    if ratio <= 0:
        raise BadInput(_("Enter a number above 0, such as 100 or 0.5."))

    def times(amount: int) -> int:
        scaled = max(1, int(amount * ratio + Fraction(1, 2))) if amount else 0
        if scaled > MOST_AMOUNT:
            raise BadInput(_("Enter an amount from 0 to {most}.", most=MOST_AMOUNT))
        return scaled

    def priced(old: C) -> C:
        fields = (value.field for value in card_kind(layout, old).values if value.unit == "money")
        return replace(old, **{field: times(getattr(old, field)) for field in fields if hasattr(old, field)})

    def space(old: Space) -> Space:
        amounts = {f.name: getattr(old, f.name) for f in kind_named(layout, old.kind).fields if f.is_money}
        # A utility's multipliers are money too: so much a pip.
        new = {f: tuple(map(times, n)) if f == "rents" else times(n) for f, n in amounts.items() if n}
        return replace(old, parts=tuple(map(priced, old.parts)), **new)

    def card(old: Card) -> Card:
        return replace(priced(old), parts=tuple(map(priced, old.parts)))

    fields = (*MONEY_AMOUNTS, "utility_card")
    return replace(
        layout,
        spaces=tuple(map(space, layout.spaces)),
        loose_items=tuple(map(space, layout.loose_items)),
        chance=tuple(map(card, layout.chance)),
        chest=tuple(map(card, layout.chest)),
        amounts=replace(
            layout.amounts,
            notes=tuple(dict.fromkeys(map(times, layout.amounts.notes))),
            **{field: times(getattr(layout.amounts, field)) for field in fields},
        ),
    )
