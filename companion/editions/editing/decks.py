"""Adding, changing and forgetting the cards of a deck."""

from msgspec.structs import replace

from companion.editions.editing.changes import set_edition
from companion.engine.card_kinds import CardValue, cards_of
from companion.engine.checks import card_fault
from companion.errors import BadInput
from companion.model.layout import Card, Layout
from companion.model.limits import MOST_CARDS
from companion.text.language import _


def _sample(layout: Layout, value: CardValue) -> int:
    if value.unit == "money":
        return max(1, layout.amounts.salary // 4)
    return next(iter(value.choices(layout)), 0) if value.choices else value.sample


def sample_cards(layout: Layout) -> list[Card]:
    """One card for each effect that this board allows, with an amount to type over."""
    cards = (
        replace(Card(kind.name), **{value.field: _sample(layout, value) for value in kind.values})
        for kind in cards_of(layout).drawn
    )
    return [card for card in cards if not card_fault(layout, card)]


def set_card(layout: Layout, deck: str, place: int, card: Card | None) -> Layout:
    """None forgets the card at `place`; a place past the end adds one."""
    if card and (fault := card_fault(layout, card)):
        raise BadInput(fault)
    old = layout.deck(deck)
    cards = (*old[:place], *([card] if card else []), *old[place + 1 :])
    if len(cards) > MOST_CARDS:
        raise BadInput(_("A deck has at most {most} cards.", most=MOST_CARDS))
    return set_edition(layout, **{deck: cards})
