"""The property game's own kinds of card: repairs, and the nearest station or utility."""

from companion.engine.card_kinds import CardKind, CardValue
from companion.engine.common_cards import nowhere_to_go, with_common_cards
from companion.engine.draft import Draft
from companion.engine.moving import advance, next_of
from companion.engine.pot import collector
from companion.games.property.debts import charge
from companion.games.property.landing import land
from companion.games.property.state import estate
from companion.model.layout import Card
from companion.model.state import Reason
from companion.text.language import _
from companion.text.names import money, noun


def _repair(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    houses, hotels = estate(draft.state).pieces(seat)
    reason = Reason("repairs", reason.space, (houses, card.amount, hotels, card.per_hotel))
    charge(draft, seat, collector(draft.state), houses * card.amount + hotels * card.per_hotel, reason)


def _for_each(piece: str) -> CardValue:
    return CardValue("money", lambda layout: _("For each {piece}", piece=noun(layout, piece).bare))


def _nearest(kind: str) -> CardKind:
    def move(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
        to = next_of(draft.state.layout.find(kind), draft.state.players[seat].position)
        land(draft, seat, advance(draft, seat, to, "card"), by_card=True)

    return CardKind(
        f"nearest-{kind}",
        lambda layout, card: _("Nearest {kind}", kind=noun(layout, kind).bare),
        move,
        line=f"nearest {kind}",
        fault=lambda layout, card: nowhere_to_go(layout, kind),
        leads_to=lambda layout, card, start: (next_of(layout.find(kind), start), "nearest"),
    )


REPAIRS = CardKind(
    "repairs",
    lambda layout, card: _(
        "Repairs: {house} and {hotel}", house=money(layout, card.amount), hotel=money(layout, card.per_hotel)
    ),
    _repair,
    values=(_for_each("house"), _for_each("hotel")._replace(field="per_hotel")),
    button=lambda: _("Repairs…"),
)

CARDS = with_common_cards(REPAIRS, _nearest("station"), _nearest("utility"))
