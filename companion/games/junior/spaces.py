"""Junior's own kind of space: an attraction, whose price is also its rent."""

from companion.engine.spaces import COMMON_SPACES, GROUP, PRICE
from companion.model.kinds import SpaceKind
from companion.model.layout import Layout
from companion.text.language import _

# Round the board, after what the usual box shows there.
_PICTURES = (
    "hamburger", "pizza", "cookie", "ice-cream", "castle-turret", "books", "sneaker-move", "swimming-pool",
    "game-controller", "popcorn", "robot", "paw-print", "bowling-ball", "butterfly", "tree", "island",
)  # fmt: skip


def _picture(layout: Layout, index: int | None) -> str:
    return "" if index is None else _PICTURES[layout.find("attraction").index(index) % len(_PICTURES)]


def _names() -> dict[str, str]:
    return {
        "Burgers": _("Burgers"), "Pizza": _("Pizza"), "Sweets": _("Sweets"), "Ice cream": _("Ice cream"),
        "Museum": _("Museum"), "Books": _("Books"), "Skating": _("Skating"), "Swimming": _("Swimming"),
        "Games": _("Games"), "Films": _("Films"), "Toys": _("Toys"), "Pets": _("Pets"),
        "Bowling": _("Bowling"), "Wildlife": _("Wildlife"), "Park": _("Park"), "Seaside": _("Seaside"),
    }  # fmt: skip


ATTRACTION = SpaceKind(
    "attraction",
    lambda layout: _("Attraction"),
    lambda layout: _("Whoever lands here first buys it."),
    plain_name="Attraction",
    words="amusement atractie 놀이기구",
    fields=(GROUP, PRICE),
    own_icon=_picture,
    stock_names=_names,
)

SPACES = (ATTRACTION, *COMMON_SPACES)
