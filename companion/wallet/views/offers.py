"""Offers that are open, and those that came to nothing."""

from companion import engine
from companion.engine.draft import Json
from companion.model import actions as a
from companion.model.history import History
from companion.model.state import State
from companion.present.prompt import Choice, View
from companion.present.screens import screens_of
from companion.text.language import _
from companion.text.names import listing, money
from companion.wallet.holders import BANKER
from companion.wallet.offers import Ended, OpenDeal, offer_title, traded_spaces
from companion.wallet.snapshot import Snapshot
from companion.wallet.views.prompts import button


def open_offers(snapshot: Snapshot, seat: int) -> list[Json]:
    view = snapshot.view(seat)
    return [_open(view, seat, offer) for offer in snapshot.offers if seat in (BANKER, *offer.seats)]


def ended_offers(snapshot: Snapshot, seat: int) -> list[Json]:
    person = snapshot.history.people[seat]
    return [_ended(snapshot.view(seat), end) for end in snapshot.ended if person in end.unread]


def _open(view: View, seat: int, offer: OpenDeal) -> Json:
    state, proposer = view.state, offer.seats[0]
    shown: Json = {
        "offer": offer.id,
        "seat": proposer,
        "title": offer_title(state, offer),
        "terms": engine.deal_lines(state, offer.action),
        "notes": _consequences(state, seat, offer.action),
    }
    if seat in offer.waiting:
        refusal = engine.refusal(state, offer.action)
        accept = Choice("accept", _("Accept"), offer.action, refusal=refusal, weight="primary")
        title = _("{name} offers a trade", name=state.players[proposer].name)
        return shown | {"title": title, "accept": button(view, accept), "drop": _("Decline")}
    if seat == BANKER:
        return shown
    title = _("Waiting for {name}", name=listing([state.players[other].name for other in offer.waiting]))
    return shown | {"seat": offer.waiting[0], "title": title, "drop": _("Cancel offer")}


def _ended(view: View, end: Ended) -> Json:
    then, offer, now = end.game.state, end.offer, view.history
    if end.by is None:
        title, notes = _("The offer has expired"), [_why_lapsed(end, now)]
    elif end.by == offer.seats[0]:
        title, notes = _("{name} cancelled the offer", name=then.players[end.by].name), []
    else:
        title, notes = _("Declined by {name}", name=then.players[end.by].name), []
    by = None if end.by is None else now.seat_of(end.game.people[end.by])
    shown: Json = {"offer": offer.id, "seat": by, "title": title, "notes": notes, "drop": _("OK")}
    if (again := end.again(now)) and view.seat == again.seats[0]:
        refusal = engine.refusal(view.state, again.action)
        shown["again"] = button(view, Choice("again", _("Offer it again"), again.action, refusal=refusal))
    terms = engine.deal_lines(view.state, again.action) if again else engine.deal_lines(then, offer.action)
    return shown | {"terms": terms, "has_ended": True}


def _why_lapsed(end: Ended, now: History) -> str:
    for seat in end.offer.seats:
        if now.seat_of(end.game.people[seat]) not in now.state.seats:
            return _("{name} is out of the game.", name=end.game.state.players[seat].name)
    return _("Something in it has changed.")


def _consequences(state: State, seat: int, action: a.Play) -> list[str]:
    notes = screens_of(state.layout).trade_notes(state, traded_spaces(action))
    if seat != BANKER and not engine.refusal(state, action):
        left = engine.perform(state, action).state.players[seat].cash
        notes.append(_("You will have {amount} left.", amount=money(state.layout, left)))
    return notes
