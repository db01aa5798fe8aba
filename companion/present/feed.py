"""The latest events, for the middle of the board."""

from typing import NamedTuple

from companion.model.effects import Paid
from companion.model.history import History, Step
from companion.present.events import events
from companion.present.notes import hand_over, moves_notes, piles, spelled
from companion.present.points import points_of
from companion.text.events import Event
from companion.text.language import _

_LOOK_BACK = 12


class News(NamedTuple):
    # Its place in the history.
    step: int
    event: Event
    # With paper money, the notes to hand over.
    notes: str = ""


def notes_for(step: Step, event: Event, reader: int | None = None) -> str:
    """`reader` is the one player who is told; with none, the table is."""
    change = event.change
    if change is None or not moves_notes(step, is_correction=event.is_correction):
        return ""
    if not isinstance(change, Paid):
        return points_of(step.after.layout).hand_over(step.after.layout, change.amount)
    if change.payee == reader and change.payer >= 0 and (notes := piles(step.after.layout, change.amount)):
        return _(
            "{name} hands you {notes}.", name=step.after.players[change.payer].name, notes=spelled(notes)
        )
    purse = step.before.players[change.payer].cash if change.payer >= 0 else None
    return hand_over(step.after.layout, change, purse)


def latest(history: History, most: int) -> list[News]:
    """All of the last step, its payments first; of earlier steps, what moved money or else what came last."""
    news: list[News] = []
    last = len(history.steps) - 1
    for place in range(last, max(-1, last - _LOOK_BACK), -1):
        step = history.steps[place]
        told = events(step)[::-1]
        paid = [event for event in told if event.change]
        if place == last:
            told = paid + [event for event in told[: -1 if paid else None] if not event.change]
            news += [News(place, event, notes_for(step, event)) for event in told]
        else:
            news += [News(place, event) for event in paid or told[:1]]
        if len(news) >= most:
            break
    return news
