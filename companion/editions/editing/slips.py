"""What looks like a typing slip. A real box may still be so, and nothing here forbids it."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.box import box_of
from companion.model.kinds import kind_at
from companion.model.layout import Layout
from companion.text.language import _
from companion.text.typed import fold

# No street of the classic board is even twice as dear as both of its neighbours.
_FAR = 3

Found = Iterator[tuple[str, str]]


class Slip(NamedTuple):
    """`space` is None, and `field` empty, where it concerns the whole board."""

    space: int | None
    field: str
    text: str


def _price_slips(layout: Layout, index: int) -> Found:
    space = layout.spaces[index]
    if space.price is None:
        return
    priced = [(at, price) for at in layout.find(space.kind) if (price := layout.spaces[at].price)]
    before, after = [p for at, p in priced if at < index], [p for at, p in priced if at > index]
    near = [before[-1], after[0]] if before and after else before[-2:] + after[:2]
    if len(near) > 1 and (space.price > _FAR * max(near) or space.price * _FAR < min(near)):
        yield "price", _("The price is very different from those next to it.")


def _space_slips(layout: Layout, index: int) -> Found:
    space, kind = layout.spaces[index], kind_at(layout, index)
    yield from kind.slips(layout, index)
    if kind.can_be_held:
        yield from _price_slips(layout, index)
        if space.name and fold(space.name) in (fold(other.name) for other in layout.spaces[:index]):
            yield "name", _("An earlier space has the same name.")
    if kind.has_colour and space.group and len(layout.groups[index]) == 1:
        yield "group", _("No other space has this colour.")
    if space.kind == "jail" and index != layout.jail:
        yield "kind", _("Players are only ever sent to the first jail.")


def _board_slips(layout: Layout) -> Iterator[str]:
    if layout.jail is None:
        yield _("The board has no jail.")
    if len(layout.spaces) % 4:
        yield _("{count} spaces do not make four equal sides. Is one missing?", count=len(layout.spaces))
    prices = [space.price for space in layout.spaces if space.price]
    if prices and min(prices) > layout.amounts.start_cash:
        yield _("The starting cash buys nothing on this board.")
    yield from box_of(layout).board_slips(layout)


def slips(layout: Layout) -> list[Slip]:
    found = [Slip(None, "", text) for text in _board_slips(layout)]
    return found + [Slip(at, *slip) for at in range(len(layout.spaces)) for slip in _space_slips(layout, at)]
