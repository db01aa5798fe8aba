"""Junior's own kinds of card: a free space, and a token card."""

from companion.engine.card_kinds import SPACE, CardKind, CardValue
from companion.engine.common_cards import FORWARD, with_common_cards
from companion.engine.draft import Draft
from companion.engine.moving import advance
from companion.games.junior.turns import land
from companion.model.effects import Flagged, Held
from companion.model.layout import Card, Layout
from companion.model.state import Holding, Reason
from companion.model.tasks import AskCard
from companion.text.language import _
from companion.text.names import colour_name, space_name


def _free_text(layout: Layout, card: Card) -> str:
    colours = " / ".join(map(colour_name, card.colours))
    return _("A free space: {space}", space=colours or space_name(layout, card.amount))


def _take_free_space(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    draft.must_be_holdable(card.amount)
    space = advance(draft, seat, card.amount, "card")
    if draft.state.owner(space) is None:
        draft.do(Held(space, Holding(seat)))
    land(draft, seat, space)


def _pass_on(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    draft.must_be_playing(card.amount)
    draft.do(Flagged(card.amount, "token_card"))
    kind = draft.state.layout.spaces[draft.state.players[seat].position].kind
    draft.first(AskCard(seat, "chest" if kind == "chest" else "chance"))


FREE = CardKind(
    "free",
    _free_text,
    _take_free_space,
    values=(SPACE._replace(choices=lambda layout: layout.find("attraction")),),
    picture=("gift", "pink"),
    is_remembered=False,
)
PASS = CardKind(
    "pass",
    lambda layout, card: _("A piece card"),
    _pass_on,
    values=(CardValue("player"),),
    picture=("car", "light blue"),
    drawn_text=lambda state, card: _("A piece card for {name}", name=state.players[card.amount].name),
    is_remembered=False,
)

CARDS = with_common_cards(FORWARD, FREE, PASS)
