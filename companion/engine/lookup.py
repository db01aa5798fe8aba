"""What a game has declared about an action, a line or a payment."""

from collections.abc import Callable, Mapping
from itertools import combinations
from typing import Any, TypeVar

from companion.engine.declarations import About, ActionRule, Declarations, key_of
from companion.engine.draft import ThirdDie, all_games, game_of
from companion.errors import Refused
from companion.model.actions import Roll, Single
from companion.model.history import Step
from companion.model.layout import Layout
from companion.model.state import Reason, State
from companion.text.events import Event, moved_text
from companion.text.language import _
from companion.text.lines import Line
from companion.text.names import space_name

T = TypeVar("T")


def _find(layout: Layout, table: Callable[[Declarations], Mapping[Any, T]], key: object) -> T | None:
    """Another game's action can be read and written too: it is for the rules to refuse it."""
    if own := table(game_of(layout).declared).get(key):
        return own
    return next(filter(None, (table(game.declared).get(key) for game in all_games())), None)


def rule_of(state: State, action: Single) -> ActionRule:
    rule = _find(state.layout, lambda declared: declared.actions, key_of(action))
    if rule is None:
        raise Refused(_("You cannot do that in this game."))
    return rule


def line_of(state: State, keyword: str, pair: str) -> Line | None:
    """A keyword of two words, such as `move to`, goes before one of a single word."""
    found = (_find(state.layout, lambda declared: declared.lines, key) for key in (keyword, pair))
    return game_of(state.layout).declared.lines.get(pair) or next(filter(None, found), None)


def may_do(state: State, seat: int, action: Single) -> bool | None:
    """Whether an action is this seat's to do; None if it is only the banker's."""
    by = rule_of(state, action).by
    return by(state, seat, action) if by else None


def title_of(state: State, action: Single) -> str:
    return rule_of(state, action).title(About(action, state))


def titled_event(it: About[Any], step: Step) -> Event:
    """The history's entry for an action whose title says it all."""
    return Event(it.seat, title_of(it.state, it.subject))


def titled_move(it: About[Any], step: Step) -> Event:
    return Event(it.seat, title_of(it.state, it.subject), moved_text(step))


def reason_text(layout: Layout, reason: Reason) -> str:
    """Every amount explains itself, in one line."""
    if reason.note:
        return reason.note
    explained = _find(layout, lambda declared: declared.reasons, reason.why)
    # A save may hold any figures.
    if explained is None or explained.figures != len(reason.figures):
        return _("A payment")
    return explained.text(
        layout, "" if reason.space is None else space_name(layout, reason.space), *reason.figures
    )


def third_die(state: State) -> ThirdDie | None:
    return game_of(state.layout).third_die(state)


def distinct_throws(state: State) -> tuple[Roll, ...]:
    """The game's throws with the lower die first, so that 2 + 5 stands for 5 + 2 as well."""
    throws = game_of(state.layout).throws(state)
    return tuple(dict.fromkeys(throw for throw in throws if throw.first <= throw.second or not throw.second))


def as_told(state: State, throw: Roll) -> Roll:
    """The least that says all that counts of a throw: its total, unless that would mean another throw."""
    if len(throw.faces) != 2:
        return throw
    face = game_of(state.layout).face_that_counts
    # A total stands for the throws that are neither doubles nor show that face, where it has any.
    unlike = [pair for pair in combinations(range(1, 7), 2) if sum(pair) == throw.total]
    if throw.is_doubles:
        stands_out = bool(unlike)
    else:
        stands_out = face in throw.faces and any(face not in pair for pair in unlike)
    return Roll(*sorted((throw.first, throw.second))) if stands_out else Roll.of_total(throw.total)


def told_throws(state: State) -> tuple[Roll, ...]:
    """Every roll that the game tells apart. A total comes before the throws that stand out from it."""
    told = dict.fromkeys(as_told(state, throw) for throw in distinct_throws(state))
    return tuple(sorted(told, key=lambda roll: (roll.white_total, roll.first)))
