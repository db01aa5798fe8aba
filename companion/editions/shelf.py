"""A box's items with no board before us. A card read here says nothing of where its item lies."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.editions import boxes
from companion.editions.teaching import with_spaces
from companion.errors import BankerError
from companion.model.layout import Layout, Space


class Shelf:
    """`layout` has the box's loose items on spaces that are still unread. Those places are never stored."""

    def __init__(self, box: Layout, on_fault: Callable[[BankerError], None]) -> None:
        self._box, self._on_fault = box, on_fault
        self._unstored: list[boxes.Change] = []
        self.layout = box
        # The loose item that stands on each such space.
        self._loose: dict[int, Space] = {}
        for item in _still_loose(box):
            free = [index for index, space in enumerate(self.layout.spaces) if space.is_unread]
            if free:
                index = next((index for index in free if box.spaces[index].group == item.group), free[-1])
                self._loose[index] = item
                name = item.name if _has_name(item) else box.spaces[index].name
                self.layout = self.layout.with_space(index, replace(item, name=name))

    def keep(self, learned: Layout) -> None:
        """Store what differs from `layout`. Only an item that was met on the board corrects its space."""
        for index, (old, new) in enumerate(zip(self.layout.spaces, learned.spaces, strict=True)):
            if old != new and self._box.spaces[index].is_unread:
                self._unstored.append(partial(_with_loose, self._loose.get(index), new))
                self._loose[index] = new
            elif old != new:
                self._unstored.append(partial(with_spaces, self.layout, self.layout.with_space(index, new)))
        self.layout = learned
        boxes.change_later(self._box.id, self._unstored, self._on_fault)


def _has_name(item: Space) -> bool:
    return "name" not in item.presumed


def _is_whole(item: Space) -> bool:
    return bool(item.group) and not item.is_unread


def _is_same(item: Space, space: Space) -> bool:
    if _has_name(item) and _has_name(space):
        return item.name == space.name
    return (item.group, item.price, item.savings) == (space.group, space.price, space.savings)


def _still_loose(box: Layout) -> list[Space]:
    """The items whose cards were read, less those that a game has since met on the board."""
    met, loose = [box.spaces[index] for index in box.find("item") if not box.spaces[index].is_unread], []
    for item in filter(_is_whole, box.loose_items):
        if space := next((space for space in met if _is_same(item, space)), None):
            met.remove(space)
        else:
            loose.append(item)
    return loose


def _with_loose(old: Space | None, new: Space, known: Layout) -> Layout:
    """It takes the place of the item that it corrects, and of one that was known only in part."""
    kept = [item for item in known.loose_items if _is_whole(item) or item.name != new.name]
    if old in kept:
        kept.remove(old)
    return replace(known, loose_items=(*kept, new))
