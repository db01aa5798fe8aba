"""What amendments and going back have left in the history: which steps were otherwise, and which are gone."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from companion.model.history import Amendment, History, Step
from companion.present.mending.fitting import is_roll


class Mark(NamedTuple):
    # The step as it was first entered, if it has gone otherwise since.
    was: Step | None = None
    # It is a new line, and not only an old one with another outcome.
    is_new: bool = False
    # What stood just before it.
    taken_out: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()


_PLAIN = Mark()


def marks(history: History) -> list[Mark]:
    """One for each step, and one more for what is gone after the last."""
    found = [_PLAIN]
    for count, done in enumerate(history.done):
        if count in history.abandoned:
            found[-1] = found[-1]._replace(undone=history.abandoned[count])
        if isinstance(done, Amendment):
            found[done.action.start :] = amended(done, found[done.action.start :])
        else:
            found.append(_PLAIN)
    return found


def _stretches(old: Sequence[Step], new: Sequence[Step]) -> Iterator[tuple[str, int, int, int, int]]:
    """Rolls are paired first: every "buy" reads alike, whichever turn it belongs to."""
    were, are = ([n for n, step in enumerate(steps) if is_roll(step)][::-1] for steps in (old, new))
    rolls = SequenceMatcher(None, [old[n].action for n in were], [new[n].action for n in are], autojunk=False)
    pairs = [(were[a + n], are[b + n]) for a, b, size in rolls.get_matching_blocks() for n in range(size)]
    for (i, j), (end_i, end_j) in pairwise([(0, 0), *pairs[::-1], (len(old), len(new))]):
        plays = [step.action for step in old[i:end_i]], [step.action for step in new[j:end_j]]
        for kind, a, end_a, b, end_b in SequenceMatcher(None, *plays, autojunk=False).get_opcodes():
            yield kind, i + a, i + end_a, j + b, j + end_b


def amended(amendment: Amendment, before: Sequence[Mark]) -> list[Mark]:
    """The marks from an amendment's start on, given those that were there."""
    old, new, amend = amendment.old, amendment.new, amendment.action
    were, are = amend.stop - amend.start, len(amend.plays)
    later = ("equal", were, len(old), are, len(new))
    found: list[Mark] = []
    gone: tuple[Step, ...] = ()
    for kind, i, end_i, j, end_j in (*_stretches(old[:were], new[:are]), later):
        pairs = min(end_i - i, end_j - j)
        for mark, was, step in zip(before[i : i + pairs], old[i:], new[j:], strict=False):
            is_new = kind != "equal"
            first = mark.was or (was if not mark.is_new and (is_new or was.effects != step.effects) else None)
            found.append(Mark(first, mark.is_new or is_new, gone + mark.taken_out, mark.undone))
            gone = ()
        for mark, was in zip(before[i + pairs : end_i], old[i + pairs :], strict=False):
            gone += (*mark.taken_out, was)
        found += [Mark(is_new=True)] * (end_j - j - pairs)
    return [*found, before[-1]._replace(taken_out=gone + before[-1].taken_out)]
