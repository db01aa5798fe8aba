"""Paper money: the hand-overs of a turn, as a checklist."""

from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest
from typing import NamedTuple

from companion.model import actions as a
from companion.model import effects as e
from companion.model.history import Commit, History, Step
from companion.model.state import BANK, POT, State
from companion.present.call import Call, grouped_payments
from companion.present.call_lines import CallLine, Transfer
from companion.present.caller import is_quiet
from companion.present.events import step_name
from companion.present.notes import (
    Pile,
    change_text,
    evening_out,
    hand_over,
    moves_notes,
    opening_notes,
    piles,
    spelled,
)
from companion.present.points import points_of
from companion.text.events import Event
from companion.text.language import _
from companion.text.names import capital, listing, money, party_name

_CORRECTIONS = a.Undo, a.Redo, a.Amend


class HandOver(NamedTuple):
    # Stays the same for as long as it is on the list, so that a tick can be kept.
    key: tuple[int, int]
    text: str
    transfer: Transfer
    piles: Sequence[Pile]
    # Another way with change, or why there are no piles.
    remark: str = ""


def _is_roll(step: Step | None) -> bool:
    return step is not None and e.Rolled in map(type, step.effects)


def turn_start(history: History, end: int) -> int:
    """The place of the last roll among the first `end` steps, or of the fine that let it be rolled.

    -1, the opening, if there is none.
    """
    steps = history.steps
    roll = next((n for n in reversed(range(end)) if _is_roll(steps[n])), -1)
    return roll - (roll > 0 and isinstance(steps[roll - 1].action, a.PayFine))


def earlier_call(history: History, end: int) -> Call:
    """Which turn an earlier list is of."""
    start = turn_start(history, end)
    turn = step_name(history.steps[start]) if start >= 0 else _("The start of the game")
    line = CallLine(_("Earlier: {what}", what=turn), icon="clock-counter-clockwise")
    return Call((line,), line)


def hand_overs(history: History, end: int | None = None) -> list[HandOver]:
    """All since the last roll. With `end`, as the list stood after that many steps."""
    if end is not None:
        return _of_turn(history, end)
    if history.last and isinstance(history.last.action, _CORRECTIONS):
        return _of_corrections(history)
    # A redo or an amendment has had rows of its own for the steps that it left.
    since = list(takewhile(lambda commit: not isinstance(commit.action, a.Redo | a.Amend), history.commits))
    first = min(commit.kept for commit in since) if len(since) < len(history.commits) else -1
    played = [each for each in _of_turn(history, len(history.steps)) if each.key[0] >= first]
    return played + _of_corrections(history)


def _of_turn(history: History, end: int) -> list[HandOver]:
    start = turn_start(history, end)
    opening = [_opening(history.first)] if start < 0 and history.first.mode == "paper" else []
    places = range(max(start, 0), end)
    return opening + [each for place in places for each in _of_step(history.steps[place], place)]


def _opening(state: State) -> HandOver:
    cash = state.players[0].cash
    transfer = Transfer((BANK,), tuple(state.seats), money(state.layout, cash))
    text = _("Each player gets {amount}", amount=transfer.figure)
    return _checked((-1, 0), text, transfer, opening_notes(state.layout, cash))


def _of_step(step: Step, place: int) -> Iterator[HandOver]:
    if step.after.mode != "paper":
        return
    state = step.after
    for n, group in enumerate(grouped_payments(step)):
        first = group[0]
        payers = tuple(dict.fromkeys(paid.payer for paid in group))
        payees = tuple(dict.fromkeys(paid.payee for paid in group))
        amount = sum(paid.amount for paid in group) // (len(payers) * len(payees))
        if not amount or not moves_notes(step, is_correction=first.reason.why == "correction"):
            continue
        hand_over = _cash(state, (place, n), payers, payees, amount)
        if first.reason.why == "start":
            hand_over = hand_over._replace(piles=opening_notes(state.layout, amount) or ())
        elif len(payers) == 1 and 0 <= first.payer < len(step.before.players) and hand_over.piles:
            purse = step.before.players[first.payer].cash
            hand_over = hand_over._replace(remark=change_text(state.layout, amount, purse))
        yield hand_over
    for n, scored in enumerate(step.effects):
        if isinstance(scored, e.Scored) and scored.amount > 0 and not is_quiet(step):
            yield _points(state, (place, -1 - n), scored.player, scored.amount)


def _of_corrections(history: History) -> list[HandOver]:
    """The latest first, for as long as the turn that follows them. A Redo takes the place of its Undo."""
    changes: dict[frozenset[int], list[HandOver]] = {}
    after, rolls, undone = history.state, 0, 0
    for n, commit in enumerate(history.commits):
        if isinstance(action := commit.action, _CORRECTIONS):
            between = frozenset((id(commit.before), id(after)))
            changes.setdefault(between, list(_of_correction(commit, after, n - 1 - history.revision)))
            undone += action.steps if isinstance(action, a.Undo) else 0
            undone -= action.steps if isinstance(action, a.Redo) else 0
        elif undone > 0:
            undone -= 1
        elif (rolls := rolls + _is_roll(commit.step)) > 1:
            break
        after = commit.before
    return [_drawn(each, history.state) for listed in changes.values() for each in listed]


def _of_correction(commit: Commit, after: State, key: int) -> Iterator[HandOver]:
    """Only the table knows whether the notes had moved yet."""
    step, is_undo = commit.step, isinstance(commit.action, a.Undo)
    remark = _("Only if it was already paid.") if is_undo else _("Unless it is already paid.")
    for each in _of_step(step, key) if step else _putting_right(commit.before, after, key):
        if step and is_undo:
            back = each.transfer._replace(givers=each.transfer.takers, takers=each.transfer.givers)
            each = each._replace(text=_sides(step.after, back), transfer=back)
        yield each._replace(remark=remark) if each.piles and not isinstance(commit.action, a.Amend) else each


def _drawn(hand_over: HandOver, state: State) -> HandOver:
    """A latecomer whom Undo took away has no piece to draw."""
    transfer, count = hand_over.transfer, len(state.players)
    givers, takers = (tuple(party if party < count else BANK for party in side) for side in transfer[:2])
    return hand_over._replace(transfer=transfer._replace(givers=givers, takers=takers))


def _putting_right(before: State, after: State, key: int) -> Iterator[HandOver]:
    had, has = ([player.cash for player in state.players] for state in (before, after))
    gains = {seat: new - old for seat, (old, new) in enumerate(zip_longest(had, has, fillvalue=0))}
    named = max(after, before, key=lambda state: len(state.players))
    for n, (payer, payee, amount) in enumerate(evening_out(gains | {POT: after.pot - before.pot})):
        yield _cash(named, (key, n), (payer,), (payee,), amount)
    held_by = points_of(after.layout).held_by
    for seat in range(min(len(had), len(has))):
        if gain := (held_by(after, seat) or 0) - (held_by(before, seat) or 0):
            yield _points(after, (key, -1 - seat), seat, gain)


def _sides(state: State, transfer: Transfer) -> str:
    givers, takers = (listing([party_name(state, party) for party in side]) for side in transfer[:2])
    text = f"{givers} → {takers}: {transfer.figure}"
    if len(transfer.givers) + len(transfer.takers) > 2:
        text = _("{giver} → {taker}: {amount} each", giver=givers, taker=takers, amount=transfer.figure)
    return capital(text) if transfer.givers[0] < 0 else text


def _cash(
    state: State, key: tuple[int, int], payers: tuple[int, ...], payees: tuple[int, ...], amount: int
) -> HandOver:
    transfer = Transfer(payers, payees, money(state.layout, amount))
    return _checked(key, _sides(state, transfer), transfer, piles(state.layout, amount))


def _points(state: State, key: tuple[int, int], seat: int, gain: int) -> HandOver:
    sides = ((BANK,), (seat,)) if gain > 0 else ((seat,), (BANK,))
    points = points_of(state.layout)
    transfer = Transfer(*sides, points.figure(abs(gain)))
    return HandOver(key, _sides(state, transfer), transfer, points.piles(state.layout, abs(gain)))


def _checked(key: tuple[int, int], text: str, transfer: Transfer, notes: Sequence[Pile] | None) -> HandOver:
    if notes is None:
        return HandOver(
            key, text, transfer, (), _("This amount cannot be made with the banknotes in this box.")
        )
    return HandOver(key, text, transfer, notes)


def notes_for(step: Step, event: Event, reader: int | None = None) -> str:
    """`reader` is the one player who is told; with none, the table is."""
    change = event.change
    if change is None or not moves_notes(step, is_correction=event.is_correction):
        return ""
    if not isinstance(change, e.Paid):
        return points_of(step.after.layout).hand_over(step.after.layout, change.amount)
    if change.payee == reader and change.payer >= 0 and (notes := piles(step.after.layout, change.amount)):
        return _(
            "{name} hands you {notes}.", name=step.after.players[change.payer].name, notes=spelled(notes)
        )
    purse = step.before.players[change.payer].cash if change.payer >= 0 else None
    return hand_over(step.after.layout, change, purse)
