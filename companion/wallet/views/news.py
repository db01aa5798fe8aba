"""What has happened to one seat: last, and all along."""

from collections.abc import Iterator
from itertools import islice
from textwrap import shorten

from companion.engine.draft import Json
from companion.model.effects import Paid, Scored
from companion.model.history import History, Step
from companion.model.state import BANK, Reason, State
from companion.present.call import call_of
from companion.present.events import events, paid_event
from companion.present.hand_overs import hand_overs, notes_for
from companion.present.notes import spelled
from companion.present.points import points_of
from companion.text.events import Event
from companion.text.language import _, number
from companion.text.names import listing, money, money_change, space_name
from companion.wallet.purses import inheritance, new_step
from companion.wallet.snapshot import Snapshot

# What the two lines under a phone's cash can hold of each of two reasons.
_REASON_WIDTH = 32


def _told(event: Event) -> Json:
    return {"seat": event.seat, "title": event.title, "detail": event.detail}


def _gain(event: Event, seat: int) -> int | None:
    paid = event.change
    if isinstance(paid, Paid) and seat in (paid.payer, paid.payee):
        return paid.amount if paid.payee == seat else -paid.amount
    return None


def last_change(snapshot: Snapshot, seat: int) -> Json:
    """The last change to a seat's money, why it came, and with paper money the notes."""
    state, change = snapshot.state, snapshot.changes[seat]
    if change is None:
        return {"amount": "", "reason": _start(snapshot.history, seat).detail, "notes": ""}
    shown = {"amount": money_change(state.layout, change.gain), "notes": ""}
    if isinstance(change.cause, History):
        owed = hand_overs(change.cause) if state.mode == "paper" else ()
        notes = " · ".join(
            f"{each.text} ({spelled(each.piles) or each.remark})"
            for each in owed
            if seat in each.transfer.givers + each.transfer.takers
        )
        return shown | {"reason": call_of(change.cause).main.text, "notes": notes}
    step = change.cause
    own = [event for event in _own_events(step, seat) if event.change]
    if sum(_gain(event, seat) is not None for event in own) > 1:
        reasons = _sum(state, own, seat) + [event.title for event in own if _gain(event, seat) is None]
    else:
        reasons = [_reason(event) for event in reversed(own)]
    reasons += [event.title for event in _inherited(step, seat)]
    notes = " ".join(filter(None, (notes_for(step, event, seat) for event in own)))
    return shown | {"reason": " · ".join(dict.fromkeys(reasons)), "notes": notes}


def _sum(state: State, own: list[Event], seat: int) -> list[str]:
    """Several payments as terms that add up to the change: the two largest, and then the rest as one."""
    gains: dict[tuple[str, bool], int] = {}
    for event in own:
        if gain := _gain(event, seat):
            gains[event.detail, gain > 0] = gains.get((event.detail, gain > 0), 0) + gain
    largest = sorted(gains, key=lambda key: -abs(gains[key]))[:2]
    terms = [
        f"{money_change(state.layout, gain)} {shorten(key[0], _REASON_WIDTH, placeholder='…')}"
        for key, gain in gains.items()
        if key in largest
    ]
    rest = sum(gain for key, gain in gains.items() if key not in largest)
    return terms + [_("{amount} for other things", amount=money_change(state.layout, rest))] * bool(rest)


def _reason(event: Event) -> str:
    """Between players, it matters who."""
    paid = event.change
    if event.is_correction or not isinstance(paid, Paid):
        return event.title
    return event.detail if min(paid.payer, paid.payee) < 0 else f"{event.title}: {event.detail}"


def history(snapshot: Snapshot, seat: int, count: int) -> Json:
    entries = list(islice(_entries(snapshot.history, seat), count + 1))
    return {"entries": entries[:count], "has_more": len(entries) > count}


def _entries(game: History, seat: int) -> Iterator[Json]:
    """Newest first, each payment with the cash that it left."""
    state = game.state
    if game.last and not new_step(game):
        yield _told(Event(None, call_of(game).main.text))
    cash = state.players[seat].cash
    for event in _back_to_the_start(game, seat):
        if (gain := _gain(event, seat)) is not None:
            yield _told(event) | {
                "amount": money_change(state.layout, gain),
                "left": money(state.layout, cash),
            }
            cash -= gain
        elif isinstance(event.change, Scored):
            yield _told(event) | {"points": number(event.change.amount)}
        else:
            yield _told(event)


def _back_to_the_start(game: History, seat: int) -> Iterator[Event]:
    for step in reversed(game.steps):
        yield from reversed([*_own_events(step, seat), *_inherited(step, seat)])
    if seat < len(game.first.players):
        yield _start(game, seat)


def _start(game: History, seat: int) -> Event:
    return paid_event(game.state, Paid(BANK, seat, game.first.players[seat].cash, Reason("start")))


def _own_events(step: Step, seat: int) -> list[Event]:
    told, points = events(step), points_of(step.after.layout)
    own = [event for event in told if seat in (event.seat, *event.others) or _gain(event, seat) is not None]
    # Points that no event tells of came from a card or a correction, which the first event names.
    untold = [
        Event(seat, points.title(step.after, e), told[0].title, e)
        for e in step.effects
        if isinstance(e, Scored) and e.player == seat and not any(event.change is e for event in own)
    ]
    return own + untold


def _inherited(step: Step, seat: int) -> list[Event]:
    things = listing([space_name(step.after.layout, space) for space in inheritance(step, seat)])
    name = step.after.players[seat].name
    return [Event(seat, _("{name} gets {things}", name=name, things=things))] if things else []
