"""A kind of card, as its game declares it in `cards.py`. The parts of "Something else" are such kinds too."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from companion.engine.draft import Draft
from companion.model.finding import GamePart
from companion.model.layout import Card, CardPart, Layout, Parts
from companion.model.state import Reason, State
from companion.text.language import _

# How a card's move ends: on a space that acts as usual, on one whose rent the card raises, or in jail.
Arrival = Literal["plain", "nearest", "jailed"]


class CardValue(NamedTuple):
    """A number that a card asks for."""

    unit: Literal["money", "count", "space", "player"]
    label: Callable[[Layout], str] = lambda layout: _("Amount")
    # The count that the editor starts with.
    sample: int = 0
    # The values to choose from, where not every one will do.
    choices: Callable[[Layout], Sequence[int]] | None = None
    # Signs that lead the number: the first in a line, the last on a screen.
    marks: str = ""
    # The field of `Card` that holds it.
    field: str = "amount"


MONEY = CardValue("money")
SPACE = CardValue("space", lambda layout: _("Where to"))


class CardKind(NamedTuple):
    # As files store it, in `Card.effect`.
    name: str
    # What it does, in one line of our own words.
    text: Callable[[Layout, Card], str]
    # Does it for the player in a seat. The reason is for its payments.
    do: Callable[[Draft, int, Card, Reason], None]
    # In the order of `Card.numbers`.
    values: tuple[CardValue, ...] = ()
    # The button that asks for the values, such as "Collect…".
    button: Callable[[], str] | None = None
    # An icon and the name of its colour. Its number, or the space that it moves to, is shown beside it.
    picture: tuple[str, str] | None = None
    # Its one or two words after `card` in a record, if they are not its name.
    line: str = ""
    # What keeps it from being played on a board.
    fault: Callable[[Layout, Card], str | None] = lambda layout, card: None
    # Where it takes a piece from a space, if it moves one.
    leads_to: Callable[[Layout, Card, int], tuple[int, Arrival]] | None = None
    # Its line while the value is open, for a part whose value can be chosen anew each time.
    open_text: Callable[[], str] | None = None
    # Its line in the history, if that is not `text`.
    drawn_text: Callable[[State, Card], str] | None = None
    # False if the value is the player's choice, and so says nothing of the deck.
    is_remembered: bool = True

    @property
    def unit(self) -> str:
        return self.values[0].unit if self.values else ""


class Cards(NamedTuple):
    """A game's kinds of card, and the parts of its "Something else", in the order that they are offered."""

    drawn: tuple[CardKind, ...]
    parts: tuple[CardKind, ...]


ALL_CARDS = GamePart("cards", Cards)
cards_of = ALL_CARDS.for_layout


def all_card_kinds() -> dict[str, CardKind]:
    return {kind.name: kind for cards in ALL_CARDS.of_all().values() for kind in cards.drawn + cards.parts}


def stored_effects() -> list[str]:
    """All that `Card.effect` may be. "other" is a card that is made of parts."""
    return [*all_card_kinds(), "other"]


def card_kind(layout: Layout, card: Card | CardPart) -> CardKind:
    """Another game's card can be shown and written too: it is for the rules to refuse it."""
    cards = cards_of(layout)
    for kind in cards.drawn + cards.parts:
        if kind.name == card.effect:
            return kind
    kinds = all_card_kinds()
    return kinds.get(card.effect) or kinds["none"]._replace(name=card.effect)


def card_text(layout: Layout, card: Card) -> str:
    return parts_text(layout, card.parts) if card.parts else card_kind(layout, card).text(layout, card)


def part_text(layout: Layout, part: CardPart) -> str:
    open_text = card_kind(layout, part).open_text
    return open_text() if part.chosen and open_text else card_text(layout, part.card)


def parts_text(layout: Layout, parts: Parts) -> str:
    return " · ".join(part_text(layout, part) for part in parts)


def done_text(layout: Layout, parts: Parts) -> str:
    """With the choices that were made this time."""
    return " · ".join(card_text(layout, part.card) for part in parts)


def is_move(layout: Layout, part: CardPart) -> bool:
    return card_kind(layout, part).leads_to is not None
