"""Made-up values for what a layout does not know. They are for bots, and never for a real game."""

from msgspec.structs import replace

from companion.model.layout import Layout
from companion.text.language import _, ngettext
from companion.text.names import money, space_name

_CHEAPEST, _DEAREST = 10, 100
_MOST_SAVINGS = 3


def item_amounts(layout: Layout, index: int) -> tuple[int, int]:
    """An item's price and savings; those not known rise round the board."""
    item, along = layout.spaces[index], index / (len(layout.spaces) - 1)
    price = 5 * round((_CHEAPEST + along * (_DEAREST - _CHEAPEST)) / 5)
    savings = 1 + round(along * (_MOST_SAVINGS - 1))
    return price if item.price is None else item.price, savings if item.savings is None else item.savings


def filled_in(layout: Layout) -> Layout:
    spaces = list(layout.spaces)
    for index, space in enumerate(spaces):
        if space.is_unread:
            price, savings = item_amounts(layout, index)
            spaces[index] = replace(space, price=price, savings=savings)
        elif space.kind == "unknown":
            spaces[index] = replace(space, kind="blank")
    return replace(layout, spaces=tuple(spaces))


def stand_ins(layout: Layout) -> tuple[str, ...]:
    """What is made up or presumed when bots play on this layout."""
    told = []
    if unread := sum(space.is_unread for space in layout.spaces):
        told.append(
            ngettext(
                "{n} unread item gets made-up amounts: price {low} to {high}, savings 1 to {most}.",
                "{n} unread items get made-up amounts: price {low} to {high}, savings 1 to {most}.",
                unread,
                low=money(layout, _CHEAPEST),
                high=money(layout, _DEAREST),
                most=_MOST_SAVINGS,
            )
        )
    if unknown := len(layout.find("unknown")):
        told.append(
            ngettext(
                "{n} space is not known, and does nothing.",
                "{n} spaces are not known, and do nothing.",
                unknown,
            )
        )
    for kind in ("chance", "chest"):
        if (spaces := layout.find(kind)) and (unknown := layout.deck_size - len(layout.deck(kind))) > 0:
            told.append(
                ngettext(
                    "{n} card of {deck} is not known, and does nothing.",
                    "{n} cards of {deck} are not known, and do nothing.",
                    unknown,
                    deck=space_name(layout, spaces[0]),
                )
            )
    if any(set(space.presumed) - {"name"} for space in layout.spaces):
        told.append(_("Parts of the board are presumed, and not checked against a real box."))
    return tuple(told)
