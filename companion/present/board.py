"""What each space of the board shows, and where it lies."""

from math import ceil
from typing import NamedTuple

from companion.model.kinds import kind_at, kind_named
from companion.model.layout import Layout
from companion.model.state import State
from companion.present.looks import counts_coins
from companion.present.palette import group_colour, look_of
from companion.present.remembering import remembering_the_last
from companion.present.screens import screens_of
from companion.text.language import _, current_language
from companion.text.names import money, short_name, space_name

_GROUP_MARKS = ("triangle", "drop", "heart", "diamond", "star", "moon", "club", "spade", "hexagon", "cloud")


class Cell(NamedTuple):
    name: str
    # A colour band for streets and items, an icon for all else.
    band: str
    icon: str
    # The owner on their colour, or else the price.
    foot: str
    foot_colour: str
    # See `OnSpace`.
    pieces: tuple[str, ...]
    face_down: str
    tokens: str
    is_crowned: bool
    # So that neither the group nor the owner is told by colour alone.
    mark: str = ""
    owner_piece: str = ""
    # The price, where it is counted in coins; and whether the picture says more than the name.
    coins: int = 0
    is_pictured: bool = False


@remembering_the_last
def _groups(layout: Layout) -> list[str]:
    coloured = (space for space in layout.spaces if kind_named(layout, space.kind).has_colour)
    return list(dict.fromkeys(space.group for space in coloured))


def group_mark(layout: Layout, index: int) -> str:
    return _GROUP_MARKS[_groups(layout).index(layout.spaces[index].group) % len(_GROUP_MARKS)]


def cell(state: State, index: int) -> Cell:
    layout, deed = state.layout, state.deeds[index]
    space, kind = layout.spaces[index], kind_at(layout, index)
    has_colour, is_pictured = kind.has_colour, counts_coins(layout)
    amount = space.tax if space.kind == "tax" else space.price
    foot = "" if amount is None else money(layout, amount)
    # What it gives beside its price, as the board prints it.
    counts = (getattr(space, field.name) for field in kind.fields if field.shown and not field.is_money)
    foot += "".join(f" +{count}" for count in counts if foot and count is not None)
    if deed:
        foot = short_name(state, deed.owner)
    elif space.kind == "parking" and "parking-pot" in state.options:
        foot = _("Pot: {amount}", amount=money(layout, state.pot))
    return Cell(
        space_name(layout, index),
        group_colour(space) if has_colour else "",
        kind.picture(layout, index),
        foot,
        look_of(state, deed.owner).colour if deed else "",
        *screens_of(layout).on_space(state, index),
        group_mark(layout, index) if has_colour else "",
        look_of(state, deed.owner).piece if deed else "",
        amount if amount and amount <= 5 and not deed and is_pictured else 0,
        is_pictured,
    )


class _Cells:
    """What the spaces show. Each is worked out again only when it changes."""

    def __init__(self) -> None:
        self._last: tuple[object, list[object], list[Cell]] = None, [], []

    def __call__(self, state: State) -> list[Cell]:
        # With a space's own deed and tokens, this is all that its cell is made from.
        players = [(player.name, player.look) for player in state.players]
        common = (state.layout, state.options, state.pot, players, current_language())
        on_space = screens_of(state.layout).on_space
        own: list[object] = [(deed, on_space(state, index)) for index, deed in enumerate(state.deeds)]
        # Read once, since another thread may replace it.
        was, had, made = self._last
        had = had if common == was else [None] * len(own)
        cells = [made[n] if had[n] == each else cell(state, n) for n, each in enumerate(own)]
        self._last = common, own, cells
        return cells


cells_of = _Cells()


def sides(size: int) -> list[range]:
    """The spaces of each side, its corner first: bottom, left, top, right."""
    corners = [ceil(size * quarter / 4) for quarter in range(5)]
    return [range(corners[side], corners[side + 1]) for side in range(4)]
