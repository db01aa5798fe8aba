"""Pictures of spaces and cards, for players who cannot read yet. Each is an icon and its colour."""

from companion.engine.card_kinds import card_kind
from companion.model.kinds import kind_at
from companion.model.layout import Card, Layout
from companion.present.palette import GROUPS, group_colour

Picture = tuple[str, str]

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def space_picture(layout: Layout, index: int) -> Picture:
    kind = kind_at(layout, index)
    return kind.picture(layout, index) or "tag", group_colour(layout.spaces[index]) if kind.has_colour else ""


def number_picture(number: int) -> Picture:
    return f"number-{_DIGITS[number]}" if number < len(_DIGITS) else "plus", ""


def card_pictures(layout: Layout, card: Card) -> tuple[Picture, ...]:
    if card.parts:
        return tuple(card_pictures(layout, part.card)[0] for part in card.parts[:2])
    kind = card_kind(layout, card)
    own = ((kind.picture[0], GROUPS.get(kind.picture[1], "")),) if kind.picture else ()
    if kind.unit == "space" and kind.leads_to:
        return (*own, space_picture(layout, card.amount))
    if own and kind.unit in ("money", "count"):
        return (*own, number_picture(card.amount))
    return own or (("coffee", ""),)
