"""A property box: deeds with their rents, and buildings."""

from collections.abc import Iterator
from itertools import pairwise

from companion.engine.box import GameBox
from companion.model.layout import HOTEL, Layout, Space
from companion.text.language import _
from companion.text.names import capital, noun


class PropertyBox(GameBox):
    kinds = ("street", "station", "utility", *GameBox.kinds)
    cards = (*GameBox.cards, "repairs", "nearest-station", "nearest-utility")
    words = ("street", "station", "utility", "house", "hotel")
    only_names_differ = True
    short_game = "short-game"

    def tagline(self) -> str:
        return _("Deeds and rent")

    def printed_rules(self, layout: Layout) -> dict[str, str]:
        if layout.id != "blackpink":
            return {}
        return {"claim-rent": _("Off, the app pays rent by itself in place of this rule.")}

    def amount_labels(self, layout: Layout) -> dict[str, str]:
        return {
            "houses": capital(_("{things} in the box", things=noun(layout, "house").many)),
            "hotels": capital(_("{things} in the box", things=noun(layout, "hotel").many)),
            "utility_card": _("Dice multiplier by card"),
            "snake_eyes": _("Snake eyes bonus"),
        }

    def likeness(self, spaces: tuple[Space, ...]) -> float:
        # The half wins a tie.
        return 0.5 + sum(space.kind == "street" for space in spaces)

    def space_fault(self, space: Space) -> str | None:
        if not space.is_deed:
            return None
        if space.price is None:
            return _("It needs a price.")
        if not space.rents:
            return _("It needs a rent.")
        if space.kind != "street":
            return None
        if not space.group:
            return _("It needs a colour group.")
        # A street with one rent and no building price is never built on.
        if len(space.rents) != (1 if space.house_cost is None else HOTEL + 1):
            return _("It needs six rents and a building price, or one rent and no building price.")
        return None

    def space_slips(self, layout: Layout, index: int) -> Iterator[tuple[str, str]]:
        if layout.spaces[index].is_deed:
            yield from (("rents", text) for text in _rent_slips(layout, index))

    def board_slips(self, layout: Layout) -> Iterator[str]:
        streets = [layout.spaces[at] for at in layout.find("street")]
        if streets and all(street.house_cost is None for street in streets):
            yield _("No space has a building price, so nobody can build.")


def _rent_slips(layout: Layout, index: int) -> Iterator[str]:
    space = layout.spaces[index]
    rents, is_street = space.rents, space.kind == "street"
    if 0 in rents:
        yield _("A rent is 0.")
    elif any(later < earlier for earlier, later in pairwise(rents)):
        if is_street:
            yield _("The rent falls as buildings rise.")
        else:
            yield _("The rent falls as the owner holds more.")
    elif is_street and any(later > 10 * earlier for earlier, later in pairwise(rents)):
        yield _("One rent is more than ten times the one before.")
    if not is_street and 0 < len(rents) < len(layout.groups[index]):
        yield _("There are fewer rents than spaces of this kind.")
    if space.kind == "utility" and rents and 0 < 1000 * max(rents) < (space.price or 0):
        yield _("The dice multipliers are tiny beside the price.")
    if is_street and len(rents) == HOTEL + 1 and space.price and rents[0] > space.price:
        yield _("The rent without buildings is more than the price.")


BOX = PropertyBox()
