"""A step that was made because of an earlier one, such as a repayment, in a game whose past is amended."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.engine.declarations import Answering, Lately
from companion.engine.draft import game_of
from companion.model.actions import Play, Single, parts, together
from companion.model.history import Step
from companion.model.state import State
from companion.model.tasks import AskRoll, Banking


class Upset(NamedTuple):
    """What a step answered has changed."""

    was: str
    # Empty if there is nothing for it to answer.
    now: str
    # What the step could become. With none, it could only be taken out.
    instead: Play | None
    is_sure: bool


def is_resting(state: State) -> bool:
    """Between turns: nothing that came of the last one is still open."""
    return isinstance(state.pending, AskRoll | Banking)


def _origin(steps: Sequence[Step], place: int, rule: Answering, action: Single) -> int | None:
    """The first step of the latest turn that holds what this action answers."""
    end = place
    for begin in range(place - 1, -1, -1):
        if is_resting(steps[begin].before) or not begin:
            if rule.what(Lately(steps[begin:end], steps[place].before), action):
                return begin
            end = begin
    return None


def upset(
    steps: Sequence[Step], place: int, action: Play, state: State, since: Callable[[int], Sequence[Step]]
) -> Upset | None:
    """None if `steps[place]`, played again as `action` in `state`, answers just what it did.

    `since` gives the steps of the amended game, from the place of an old one on.
    """
    rules, singles = game_of(state.layout).declared.answering, parts(action)
    for n, (entered, single) in enumerate(zip(parts(steps[place].action), singles, strict=True)):
        rule = rules.get(type(entered))
        if rule is None or (begin := _origin(steps, place, rule, entered)) is None:
            continue
        then, now = Lately(steps[begin:place], steps[place].before), Lately(since(begin), state)
        was, has = rule.what(then, entered), rule.what(now, single)
        if was and was != has:
            other, is_sure = rule.instead(then, now, entered)
            rest = (*singles[:n], *([other] if other else []), *singles[n + 1 :])
            # Deeds that were handed over with it may or may not have been part of the bargain.
            return Upset(was, has, together(*rest) if rest else None, is_sure and len(singles) == 1)
    return None
