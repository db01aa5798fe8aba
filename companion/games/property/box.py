"""A property box: deeds with their rents, and buildings."""

from collections.abc import Iterator

from companion.engine.box import GameBox
from companion.model.layout import Layout, Space
from companion.text.language import _
from companion.text.names import capital, noun


class PropertyBox(GameBox):
    words = ("street", "station", "utility", "house", "hotel")
    short_game = "short-game"

    def tagline(self) -> str:
        return _("Deeds and rent")

    def printed_rules(self, layout: Layout) -> dict[str, str]:
        if layout.id != "blackpink":
            return {}
        return {"claim-rent": _("Pay rent automatically")}

    def amount_labels(self, layout: Layout) -> dict[str, str]:
        return {
            "houses": capital(_("{things} in the box", things=noun(layout, "house").many)),
            "hotels": capital(_("{things} in the box", things=noun(layout, "hotel").many)),
            "utility_card": _("Utility card: dice ×"),
            "snake_eyes": _("Snake eyes bonus"),
        }

    def likeness(self, spaces: tuple[Space, ...]) -> float:
        # The half wins a tie, so a game with no board is never taken for a sheet.
        return 0.5 + sum(space.kind == "street" for space in spaces)

    def board_slips(self, layout: Layout) -> Iterator[str]:
        streets = [layout.spaces[at] for at in layout.find("street")]
        if streets and all(street.house_cost is None for street in streets):
            yield _("No space has a building price, so nobody can build.")


BOX = PropertyBox()
