"""What last changed each seat's money: a step, or an undo, a redo or an amendment."""

from typing import NamedTuple

from companion.model.history import History, Step
from companion.model.state import State
from companion.present.points import points_of


class CashChange(NamedTuple):
    # Of the player's cash.
    gain: int
    # A step, or else the game just after something went back over its steps.
    cause: Step | History


def new_step(history: History) -> Step | None:
    """The last commit, unless it was an undo, a redo or an amendment."""
    last, steps = history.last, history.steps
    return steps[-1] if last and steps and last.action is steps[-1].action else None


def inheritance(step: Step, seat: int) -> list[int]:
    """What came to a seat from somebody who went out."""
    before, after = step.before, step.after
    if before.gone == after.gone or seat in after.gone:
        return []
    return [space for space in after.holdings(seat) if before.owner(space) in after.gone]


def _money(state: State, seat: int | None) -> tuple[int, int] | None:
    if seat is None or seat >= len(state.players):
        return None
    return state.players[seat].cash, points_of(state.layout).held_by(state, seat) or 0


def _gain(before: State, was: int | None, after: State, seat: int) -> int:
    return after.players[seat].cash - (_money(before, was) or (0,))[0]


def _touches(step: Step, seat: int) -> bool:
    return _money(step.before, seat) != _money(step.after, seat) or bool(inheritance(step, seat))


def last_changes(
    history: History, earlier: tuple[CashChange | None, ...] = ()
) -> tuple[CashChange | None, ...]:
    """`earlier` is the answer from before the last commit. Without it, the steps are searched."""
    step, changes = new_step(history), list[CashChange | None]()
    for seat in range(len(history.state.players)):
        last, was = history.last, history.seat_before(seat)
        known = earlier[was] if was is not None and was < len(earlier) else None
        is_of_rewrite = was == seat and known is not None and isinstance(known.cause, History)
        if not step and last and _money(last.before, was) != _money(history.state, seat):
            changes.append(CashChange(_gain(last.before, was, history.state, seat), history))
        elif seat < len(earlier) and (not _touches(step, seat) if step else is_of_rewrite):
            changes.append(known)
        else:
            found = next((step for step in reversed(history.steps) if _touches(step, seat)), None)
            changes.append(CashChange(_gain(found.before, seat, found.after, seat), found) if found else None)
    return tuple(changes)
