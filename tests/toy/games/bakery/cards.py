from companion.games.bakery.state import Baked

from companion.engine.card_kinds import CardKind, CardValue
from companion.engine.common_cards import with_common_cards

BUNS = CardKind(
    "buns",
    lambda layout, card: f"Take {card.amount} buns",
    lambda draft, seat, card, reason: draft.do(Baked(seat, card.amount)),
    values=(CardValue("count"),),
    button=lambda: "Buns…",
)
CARDS = with_common_cards(BUNS)
