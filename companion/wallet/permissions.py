"""What is a seat's own business. The rules say whose each action is."""

from collections.abc import Iterator
from contextlib import suppress

from companion import engine
from companion.errors import Refused
from companion.model import actions as a
from companion.model.state import State
from companion.text.language import _


class NotYours(Refused):
    """An action is not this seat's to do."""


def permit(state: State, seat: int, action: a.Action) -> a.Play:
    """The action as this seat may do or offer it, or `NotYours`."""
    if isinstance(action, a.Undo | a.Redo | a.Amend):
        raise _only_the_banker()
    parts = [part.said_by(seat) for part in a.parts(action)]
    play = a.together(*parts)
    if all(engine.rule_of(state, part).agree for part in parts):
        # Whoever else it binds is asked.
        if not any(_whose(state, seat, parts)):
            raise _not_yours()
        return play
    for is_theirs in _whose(state, seat, parts):
        if not is_theirs:
            raise _only_the_banker() if is_theirs is None else _not_yours()
    if len(parts) > 1 and others_to_agree(state, seat, play):
        raise NotYours(_("A trade must be offered by itself."))
    return play


def _whose(state: State, seat: int, parts: list[a.Single]) -> Iterator[bool | None]:
    for place, part in enumerate(parts, 1):
        yield engine.may_do(state, seat, part)
        if place < len(parts):
            # Each part meets the game as the one before left it. The rules refuse later, for the whole.
            with suppress(Refused):
                state = engine.perform(state, part).state


def others_to_agree(state: State, seat: int, play: a.Play) -> list[int]:
    """With any, this seat can only offer it."""
    return sorted(engine.must_agree(state, play) - {seat})


def is_permitted(state: State, seat: int, action: a.Action) -> bool:
    try:
        permit(state, seat, action)
    except NotYours:
        return False
    return True


def check_fair(state: State, play: a.Play) -> None:
    if warning := engine.bankers_word(state, play):
        raise NotYours(f"{warning} {_('Only the banker can allow it.')}")


def _only_the_banker() -> NotYours:
    return NotYours(_("Only the banker can do that."))


def _not_yours() -> NotYours:
    return NotYours(_("Only another player can do that."))
