"""The shopping game's own kinds of card."""

from companion.engine.card_kinds import CardKind, CardValue
from companion.engine.common_cards import with_common_cards
from companion.engine.draft import Draft
from companion.games.shopping.circles import set_pile
from companion.games.shopping.state import CirclesHeld, RedCardTaken, Saved, shop
from companion.model.layout import Card, Layout
from companion.model.state import Reason
from companion.text.language import _


def _take_token(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    """The token comes off the face-down pile, while that has any."""
    state = shop(draft.state)
    draft.do(CirclesHeld(seat, tuple(sorted((*state.players[seat].circles, card.amount)))))
    if state.circle_pile:
        set_pile(draft, state.circle_pile - 1)


def _token_fault(layout: Layout, card: Card) -> str | None:
    return None if card.amount in layout.amounts.circles else _("The box has no such Circle token.")


def _take_red_card(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    if shop(draft.state).red_card != seat:
        draft.do(RedCardTaken(seat))


SAVINGS = CardKind(
    "savings",
    lambda layout, card: _("Save {amount}", amount=card.amount),
    lambda draft, seat, card, reason: draft.do(Saved(seat, card.amount)),
    values=(CardValue("count", sample=1),),
    button=lambda: _("Gain savings…"),
)
TOKEN = CardKind(
    "token",
    lambda layout, card: _("Take a ×{times} Circle token", times=card.amount),
    _take_token,
    values=(CardValue("count", choices=lambda layout: sorted(layout.amounts.circles), marks="x×"),),
    button=lambda: _("A Circle token…"),
    fault=_token_fault,
    open_text=lambda: _("Take a Circle token"),
)
RED_CARD = CardKind("red-card", lambda layout, card: _("Take the RedCard"), _take_red_card)

CARDS = with_common_cards(SAVINGS, parts=(SAVINGS, TOKEN, RED_CARD))
