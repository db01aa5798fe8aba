"""The cards and amounts that are offered for one tap."""

from typing import get_args

from companion.model.checks import card_fault
from companion.model.layout import Card, CardEffect, Layout
from companion.storage import editions

# Collecting and paying come first, as they do in CardEffect.
_ORDER = get_args(CardEffect)


def known_cards(layout: Layout, deck: str) -> list[Card]:
    """Each different card of a deck: the game's own, and those entered since with this box."""
    box = editions.box(layout.id)
    cards = {
        (c.effect, c.amount, c.per_hotel): c for c in layout.deck(deck) + (box.deck(deck) if box else ())
    }
    playable = (card for card in cards.values() if not card_fault(layout, card))
    return sorted(playable, key=lambda card: (_ORDER.index(card.effect), card.amount))


def usual_amounts(layout: Layout) -> list[int]:
    """Round amounts on the scale of this box's salary."""
    if layout.rules == "shopping":
        amounts, salary = (5, 10, 15, 20, 25, 30, 40, 50, 60, 75, 100), 50
    else:
        amounts, salary = (10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200), 200
    return sorted({amount * layout.amounts.salary // salary for amount in amounts} - {0})
