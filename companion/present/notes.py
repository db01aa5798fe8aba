"""Paper money: which notes to hand over, and what change to give."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from math import gcd
from typing import NamedTuple

from companion.model.actions import Learn, parts
from companion.model.effects import Paid
from companion.model.history import Step
from companion.model.layout import Layout
from companion.model.state import BANK
from companion.text.language import _
from companion.text.names import money

# Beyond this many of the smallest step, the largest note is used first.
_SEARCHED = 3000
_SMALL_CHANGE = 3
_MOST_OF_A_NOTE = 10
# How many of each note the rule books deal: the classic and BLACKPINK's 1,500, and Target's 250.
_PRINTED_DEALS = (
    {1: 5, 5: 1, 10: 2, 20: 1, 50: 1, 100: 4, 500: 2},
    {5: 2, 10: 2, 20: 1, 50: 2, 100: 1},
)


class Pile(NamedTuple):
    """So many of one note."""

    value: str
    many: int
    # Among the box's notes, from the smallest.
    place: int
    is_token: bool = False


@lru_cache(maxsize=64)
def fewest_notes(amount: int, notes: tuple[int, ...]) -> tuple[int, ...] | None:
    """How many of each note make an amount with the fewest in all; None if no notes do."""
    step, largest = gcd(*notes), max(notes)
    if amount % step:
        return None
    ahead = max(0, -(-(amount - _SEARCHED * step) // largest))
    ahead = min(ahead, amount // largest)
    rest = (amount - ahead * largest) // step
    if rest > 2 * _SEARCHED:
        return _largest_first(amount, notes)
    best: list[tuple[int, int] | None] = [(0, 0)]
    for target in range(1, rest + 1):
        ways = [(way[0] + 1, n) for n in notes if n // step <= target and (way := best[target - n // step])]
        best.append(min(ways, default=None))
    used = Counter({largest: ahead})
    while rest:
        if (way := best[rest]) is None:
            return None
        used[way[1]] += 1
        rest -= way[1] // step
    return tuple(used[note] for note in notes)


def _largest_first(amount: int, notes: tuple[int, ...]) -> tuple[int, ...] | None:
    used = {}
    for note in sorted(notes, reverse=True):
        used[note], amount = divmod(amount, note)
    return None if amount else tuple(used[note] for note in notes)


def piles_of(counts: tuple[int, ...], notes: tuple[int, ...], value: Callable[[int], str]) -> list[Pile]:
    """The largest first."""
    return [Pile(value(notes[place]), count, place) for place, count in enumerate(counts) if count][::-1]


def _notes_of(layout: Layout) -> tuple[int, ...]:
    return tuple(sorted(set(layout.amounts.notes)))


def piles(layout: Layout, amount: int) -> list[Pile] | None:
    counts = fewest_notes(amount, _notes_of(layout))
    return None if counts is None else piles_of(counts, _notes_of(layout), partial(money, layout))


def opening_notes(layout: Layout, amount: int) -> list[Pile] | None:
    """As the rule book deals these notes, at any scale, with any further cash on top."""
    notes = _notes_of(layout)
    for deal in _PRINTED_DEALS:
        if [note * min(deal) for note in notes] != [note * notes[0] for note in deal]:
            continue
        rest = amount - sum(note * count for note, count in zip(notes, deal.values(), strict=True))
        if rest >= 0 and (more := fewest_notes(rest, notes)):
            counts = tuple(map(sum, zip(deal.values(), more, strict=True)))
            return piles_of(counts, notes, partial(money, layout))
    return _with_small_change(layout, amount)


def _with_small_change(layout: Layout, amount: int) -> list[Pile] | None:
    """A few of every small note, so that a player can give change from the start."""
    notes, counts, rest = _notes_of(layout), [], amount
    for place, note in enumerate(notes[:-1]):
        larger = notes[place + 1 :]
        wanted = min(-(-larger[0] // note) - 1, _SMALL_CHANGE)
        tried = (*range(wanted, wanted + _MOST_OF_A_NOTE), *range(wanted))
        fits = (n for n in tried if n * note <= rest and fewest_notes(rest - n * note, larger) is not None)
        if (count := next(fits, None)) is None:
            return piles(layout, amount)
        counts.append(count)
        rest -= count * note
    if rest % notes[-1]:
        return None
    return piles_of((*counts, rest // notes[-1]), notes, partial(money, layout))


def spelled(stacks: Sequence[Pile]) -> str:
    """With no ×, which a box may print on its tokens."""
    return " + ".join(
        " + ".join([pile.value] * pile.many)
        if pile.many <= _SMALL_CHANGE
        else _("{count} of {value}", count=pile.many, value=pile.value)
        for pile in stacks
    )


def change_text(layout: Layout, amount: int, purse: int | None) -> str:
    """A way with change, where the exact one takes several notes. `purse` is what the payer had."""
    notes = _notes_of(layout)
    ways = [
        (sum(given) + sum(back), total)
        for note in notes
        if (total := -(-amount // note) * note) > amount and (purse is None or total <= purse)
        if (given := fewest_notes(total, notes)) and (back := fewest_notes(total - amount, notes))
    ]
    if not ways or sum(fewest_notes(amount, notes) or ()) < 3:
        return ""
    total = min(ways)[1]
    given_text, back_text = (spelled(piles(layout, part) or ()) for part in (total, total - amount))
    return _("Or {notes}, and take back {change}.", notes=given_text, change=back_text)


def moves_notes(step: Step, *, is_correction: bool) -> bool:
    """Matching the table moves no notes; putting a payment right does."""
    return step.after.mode == "paper" and (not is_correction or isinstance(parts(step.action)[0], Learn))


def hand_over(layout: Layout, change: Paid, purse: int | None = None) -> str:
    """`purse` is the cash that the payer had, so that they are not asked for more than that."""
    exact = piles(layout, change.amount)
    if not exact:
        return _("This amount cannot be made with the banknotes in this box.") if change.amount else ""
    if change.payer < 0:
        return _("The banker hands out {notes}.", notes=spelled(exact))
    told = _("Hand over {notes}.", notes=spelled(exact))
    return f"{told} {change_text(layout, change.amount, purse)}".strip()


def evening_out(gains: Mapping[int, int]) -> Iterator[tuple[int, int, int]]:
    """Payer, payee and amount. Those who lose pay those who gain, and the bank makes up the rest."""
    left = {**gains, BANK: -sum(gains.values())}
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        yield payer, payee, amount
