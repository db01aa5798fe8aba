"""The kinds of card that every game has."""

from companion.engine.card_kinds import MONEY, SPACE, CardKind, Cards, CardValue
from companion.engine.draft import Draft
from companion.engine.moving import advance, forward
from companion.engine.pot import collector
from companion.engine.turns import go_to_jail, let_out
from companion.model.effects import JailCards, Moved
from companion.model.kinds import kind_at
from companion.model.layout import Card, Layout
from companion.model.state import BANK, Reason
from companion.text import refusals
from companion.text.language import _, ngettext
from companion.text.names import money, space_name

_STEPS = CardValue("count", lambda layout: _("How many spaces"), sample=3)


def _collect_from_each(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    for other in draft.state.opponents(seat):
        draft.game.charge(draft, other, seat, card.amount, reason)


def _pay_each(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    for other in draft.state.opponents(seat):
        draft.game.charge(draft, seat, other, card.amount, reason)


def _advance(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    let_out(draft, seat)
    draft.game.land(draft, seat, advance(draft, seat, card.amount, "card"))


def _forward(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    let_out(draft, seat)
    draft.game.land(draft, seat, forward(draft, seat, card.amount, "card"))


def _go_back_to(draft: Draft, seat: int, space: int) -> None:
    let_out(draft, seat)
    draft.do(Moved(seat, space, "back"))
    draft.game.land(draft, seat, space)


def _go_back(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    _go_back_to(draft, seat, (draft.state.players[seat].position - card.amount) % len(draft.state.deeds))


def _keep_jail_card(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    draft.do(JailCards(seat, draft.state.players[seat].jail_cards + 1))


def _give_back(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    if draft.state.owner(card.amount) == seat:
        draft.game.set_owner(draft, card.amount, BANK)


def _back_fault(layout: Layout, card: Card) -> str | None:
    most = len(layout.spaces) - 1
    return (
        None if 0 < card.amount <= most else _("A card can send a player back 1 to {most} spaces.", most=most)
    )


def _forward_fault(layout: Layout, card: Card) -> str | None:
    most = len(layout.spaces) - 1
    if 0 < card.amount <= most:
        return None
    return _("A card can send a player forward 1 to {most} spaces.", most=most)


def _holding_fault(layout: Layout, card: Card) -> str | None:
    return None if kind_at(layout, card.amount).can_be_held else refusals.not_for_holding(layout, card.amount)


def nowhere_to_go(layout: Layout, kind: str) -> str | None:
    return None if layout.find(kind) else _("That card leads to a space that this board does not have.")


COLLECT = CardKind(
    "collect",
    lambda layout, card: _("Collect {amount}", amount=money(layout, card.amount)),
    lambda draft, seat, card, reason: draft.pay(BANK, seat, card.amount, reason),
    values=(MONEY,),
    button=lambda: _("Collect…"),
    picture=("coins", "green"),
)
PAY = CardKind(
    "pay",
    lambda layout, card: _("Pay {amount}", amount=money(layout, card.amount)),
    lambda draft, seat, card, why: draft.game.charge(draft, seat, collector(draft.state), card.amount, why),
    values=(MONEY,),
    button=lambda: _("Pay…"),
    picture=("hand-coins", "red"),
)
COLLECT_EACH = CardKind(
    "collect-each",
    lambda layout, card: _("Collect {amount} from each", amount=money(layout, card.amount)),
    _collect_from_each,
    values=(MONEY,),
    button=lambda: _("Collect from each…"),
    picture=("cake", "green"),
)
PAY_EACH = CardKind(
    "pay-each",
    lambda layout, card: _("Pay each {amount}", amount=money(layout, card.amount)),
    _pay_each,
    values=(MONEY,),
    button=lambda: _("Pay each…"),
    picture=("users-three", "red"),
)
ADVANCE = CardKind(
    "advance",
    lambda layout, card: _("Move to {space}", space=space_name(layout, card.amount)),
    _advance,
    values=(SPACE,),
    button=lambda: _("Move to…"),
    leads_to=lambda layout, card, start: (card.amount, "plain"),
    open_text=lambda: _("Move to any space"),
)
FORWARD = CardKind(
    "forward",
    lambda layout, card: ngettext("Forward {n} space", "Forward {n} spaces", card.amount),
    _forward,
    values=(_STEPS,),
    button=lambda: _("Go forward…"),
    picture=("footprints", ""),
    fault=_forward_fault,
    leads_to=lambda layout, card, start: ((start + card.amount) % len(layout.spaces), "plain"),
)
BACK = CardKind(
    "back",
    lambda layout, card: ngettext("Back {n} space", "Back {n} spaces", card.amount),
    _go_back,
    values=(_STEPS,),
    button=lambda: _("Back by…"),
    picture=("arrow-u-up-left", ""),
    fault=_back_fault,
    leads_to=lambda layout, card, start: ((start - card.amount) % len(layout.spaces), "plain"),
)
BACK_TO = CardKind(
    "back-to",
    lambda layout, card: _("Back to {space}", space=space_name(layout, card.amount)),
    lambda draft, seat, card, reason: _go_back_to(draft, seat, card.amount),
    values=(SPACE,),
    button=lambda: _("Back to…"),
    picture=BACK.picture,
    line="back to",
    leads_to=ADVANCE.leads_to,
)
JAIL = CardKind(
    "jail",
    lambda layout, card: _("Go to jail"),
    lambda draft, seat, card, reason: go_to_jail(draft, seat),
    picture=("siren", "red"),
    fault=lambda layout, card: nowhere_to_go(layout, "jail"),
    leads_to=lambda layout, card, start: (layout.jail or 0, "jailed"),
)
JAIL_FREE = CardKind(
    "jail-free", lambda layout, card: _("Get out of jail free"), _keep_jail_card, picture=("key", "yellow")
)
NOTHING = CardKind("none", lambda layout, card: _("Nothing happens"), lambda draft, seat, card, reason: None)
GAIN = CardKind(
    "gain",
    lambda layout, card: _("Get {space} for free", space=space_name(layout, card.amount)),
    lambda draft, seat, card, reason: draft.game.set_owner(draft, card.amount, seat),
    values=(SPACE,),
    button=lambda: _("Get for free…"),
    picture=("gift", "green"),
    fault=_holding_fault,
    open_text=lambda: _("Choose one to get for free"),
)
LOSE = CardKind(
    "lose",
    lambda layout, card: _("Give back {space}", space=space_name(layout, card.amount)),
    _give_back,
    values=(SPACE,),
    button=lambda: _("Give back…"),
    picture=("gift", "red"),
    fault=_holding_fault,
    open_text=lambda: _("Choose one to give back"),
)

_PAYMENTS = (COLLECT, PAY, COLLECT_EACH, PAY_EACH)


def with_common_cards(*drawn: CardKind, parts: tuple[CardKind, ...] = ()) -> Cards:
    return Cards(
        (*_PAYMENTS, ADVANCE, BACK, BACK_TO, JAIL, JAIL_FREE, *drawn, NOTHING),
        (*_PAYMENTS, JAIL_FREE, GAIN, LOSE, ADVANCE, FORWARD, BACK, JAIL, *parts),
    )
