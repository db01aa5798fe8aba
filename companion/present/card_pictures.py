"""Pictures of spaces and cards, for players who cannot read yet. Each is an icon and its colour."""

from companion.engine.box import box_of
from companion.model.layout import Card, Layout
from companion.present.board import space_icon
from companion.present.palette import GROUPS, group_colour

Picture = tuple[str, str]

_GAIN, _LOSS = GROUPS["green"], GROUPS["red"]
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_COUNTED: dict[str, Picture] = {
    "collect": ("coins", _GAIN), "pay": ("hand-coins", _LOSS), "collect-each": ("cake", _GAIN),
    "pay-each": ("users-three", _LOSS), "forward": ("footprints", ""), "back": ("arrow-u-up-left", ""),
}  # fmt: skip
_PLAIN: dict[str, Picture] = {
    "jail": ("siren", _LOSS), "jail-free": ("key", GROUPS["yellow"]), "free": ("gift", GROUPS["pink"]),
    "pass": ("car", GROUPS["light blue"]), "gain": ("gift", _GAIN), "lose": ("gift", _LOSS),
}  # fmt: skip


def space_picture(layout: Layout, index: int) -> Picture:
    space = layout.spaces[index]
    icon = box_of(layout).picture(layout, index) or space_icon(layout, space.kind)
    return icon or "tag", group_colour(space) if space.has_colour else ""


def number_picture(number: int) -> Picture:
    return f"number-{_DIGITS[number]}" if number < len(_DIGITS) else "plus", ""


def card_pictures(layout: Layout, card: Card) -> tuple[Picture, ...]:
    if card.parts:
        return tuple(card_pictures(layout, Card(part.effect, part.amount))[0] for part in card.parts[:2])
    if card.effect == "advance":
        return (space_picture(layout, card.amount),)
    if card.effect == "back-to":
        return _COUNTED["back"], space_picture(layout, card.amount)
    if card.effect in _COUNTED:
        return _COUNTED[card.effect], number_picture(card.amount)
    return (_PLAIN.get(card.effect, ("coffee", "")),)


def die_icon(face: int) -> str:
    return f"dice-{_DIGITS[face]}"
