"""An edition as data: its board, amounts, words and cards."""

from functools import cached_property
from typing import Annotated, Literal, Protocol

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.model.finding import GamePart
from companion.model.limits import MOST_AMOUNT, MOST_CARDS, MOST_PLAYERS, MOST_TOKENS, Amount, Name

DEED_KINDS = ("street", "station", "utility")
HOTEL = 5
MOST_PARTS = 6
DEFAULT_ACCENT = "#157a42"
# The columns that hold a space's amounts, in a sheet and in the editor.
RENTS = tuple(f"rent{n}" for n in range(12))
AMOUNTS = ("price", *RENTS, "house_cost", "mortgage", "tax", "savings")
BoxLook = Literal["soft", "bright", "bold", "night"]


class _Kind(Protocol):
    """What `Layout.groups` needs of a `kinds.SpaceKind`."""

    name: str
    has_colour: bool


_KINDS: GamePart[tuple[_Kind, ...]] = GamePart("spaces", tuple)


class Data(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Stored without its defaults, so a default may never change."""


class CardPart(Data, frozen=True):
    """One part of "Something else". With `chosen`, the player picks its space or token anew each time."""

    effect: Name
    amount: Amount = 0
    chosen: bool = False

    @property
    def card(self) -> "Card":
        return Card(self.effect, self.amount)


Parts = Annotated[tuple[CardPart, ...], Meta(max_length=MOST_PARTS)]


class Space(Data, frozen=True):
    name: Name
    # One that its game declares in `spaces.py`.
    kind: Name
    group: Name = ""
    price: Amount | None = None
    # A street's by buildings, a station's by count, a utility's multipliers by count.
    rents: Annotated[tuple[Amount, ...], Meta(max_length=12)] = ()
    house_cost: Amount | None = None
    mortgage: Amount | None = None
    tax: Amount | None = None
    savings: Amount | None = None
    # The fields that nobody has checked against a real box.
    presumed: tuple[Name, ...] = ()
    # Whatever else is printed on it, which is offered to whoever lands there.
    parts: Parts = ()

    @property
    def is_deed(self) -> bool:
        return self.kind in DEED_KINDS

    @property
    def is_unread(self) -> bool:
        return self.kind == "item" and (self.price is None or self.savings is None)

    @property
    def mortgage_value(self) -> int:
        return (self.price or 0) // 2 if self.mortgage is None else self.mortgage


class Card(Data, frozen=True):
    """What a card does. `amount` is money, savings, steps or a space; repairs also has `per_hotel`."""

    effect: Name
    amount: Amount = 0
    per_hotel: Amount = 0
    label: Name = ""
    # Of a free space in a deck: the colours to choose from.
    colours: Annotated[tuple[Name, ...], Meta(max_length=8)] = ()
    # Of "Something else".
    parts: Parts = ()

    @property
    def numbers(self) -> tuple[int, int]:
        return self.amount, self.per_hotel


Deck = Annotated[tuple[Card, ...], Meta(max_length=MOST_CARDS)]
Coins = Annotated[tuple[Annotated[int, Meta(ge=1, le=MOST_AMOUNT)], ...], Meta(min_length=1, max_length=20)]


class Amounts(Data, frozen=True):
    start_cash: Amount = 1500
    salary: Amount = 200
    fine: Amount = 50
    notes: Coins = (1, 5, 10, 20, 50, 100, 500)
    houses: Amount = 32
    hotels: Amount = 12
    utility_card: Amount = 10
    snake_eyes: Amount = 500
    take_fee: Amount = 25
    savings_tokens: Coins = (1, 5, 10, 20)
    circles: Annotated[tuple[Annotated[int, Meta(ge=2, le=5)], ...], Meta(max_length=MOST_TOKENS)] = ()


class Nouns(Data, frozen=True):
    """The edition's own nouns, singular and plural."""

    street: tuple[Name, Name] = ("street", "streets")
    station: tuple[Name, Name] = ("station", "stations")
    utility: tuple[Name, Name] = ("utility", "utilities")
    house: tuple[Name, Name] = ("house", "houses")
    hotel: tuple[Name, Name] = ("hotel", "hotels")


class Layout(Data, frozen=True, dict=True):
    format: int
    id: Name
    name: Name
    # The game's folder in `games/`.
    rules: Name
    spaces: tuple[Space, ...]
    accent: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")] = DEFAULT_ACCENT
    currency: Annotated[str, Meta(max_length=4)] = ""
    most_players: Annotated[int, Meta(ge=2, le=MOST_PLAYERS)] = MOST_PLAYERS
    amounts: Amounts = Amounts()
    words: Nouns = Nouns()
    options: tuple[Name, ...] = ()
    chance: Deck = ()
    chest: Deck = ()
    # Cards in each deck of the real box; a deck that lists fewer is only partly known.
    deck_size: Annotated[int, Meta(ge=1, le=MOST_CARDS)] = 16
    # Items known to be in the box, though not where they lie.
    loose_items: tuple[Space, ...] = ()
    # Without one, its accent decides.
    look: BoxLook | None = None

    @cached_property
    def groups(self) -> tuple[tuple[int, ...], ...]:
        """For each space, the spaces of its colour, or all stations, or all utilities, itself included."""
        coloured = {kind.name for kind in _KINDS.of(self.rules) if kind.has_colour}
        keys = [
            (space.kind, space.group.casefold() or index if space.kind in coloured else "")
            for index, space in enumerate(self.spaces)
        ]
        return tuple(tuple(i for i, other in enumerate(keys) if other == key) for key in keys)

    @cached_property
    def jail(self) -> int | None:
        return next(iter(self.find("jail")), None)

    def find(self, *kinds: str) -> tuple[int, ...]:
        return tuple(index for index, space in enumerate(self.spaces) if space.kind in kinds)

    def deck(self, kind: str) -> tuple[Card, ...]:
        return self.chance if kind == "chance" else self.chest

    def with_space(self, index: int, space: Space) -> "Layout":
        return replace(self, spaces=(*self.spaces[:index], space, *self.spaces[index + 1 :]))
