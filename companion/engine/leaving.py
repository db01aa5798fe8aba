"""A player goes out of the game, and a game comes to its end."""

from companion.engine.declarations import Declarations
from companion.engine.draft import Draft
from companion.model.actions import Abandon, Finish, Leave
from companion.model.effects import Flagged, Jailed, Owed, Won
from companion.model.state import State
from companion.text.language import _

declare = Declarations()

declare.reason("leaving", lambda layout, space: _("Returned on leaving the game"))


@declare.action(Leave, "leave PLAYER", title=lambda it: _("{name} left", name=it.name))
def leave(draft: Draft, action: Leave) -> None:
    draft.must_be_playing(action.player)
    draft.game.leave(draft, action.player)


@declare.action(Finish, "finish", title=lambda it: _("The game was ended"))
def finish(draft: Draft, action: Finish) -> None:
    end_game(draft)


@declare.action(Abandon, "abandon", title=lambda it: _("The game was abandoned"))
def abandon(draft: Draft, action: Abandon) -> None:
    _close(draft)
    draft.do(Won(()))


def put_out(draft: Draft, seat: int) -> None:
    """Take a player out of the turn. Their debts are void, both ways."""
    state = draft.state
    draft.do(Flagged(seat, "out"))
    if state.players[seat].jailed:
        draft.do(Jailed(seat, False))
    if state.debts:
        draft.do(Owed(tuple(debt for debt in state.debts if seat not in (debt.player, debt.creditor))))
    if all(state.players[other].away for other in state.opponents(seat)):
        for other in state.opponents(seat):
            draft.do(Flagged(other, "away", False))
    draft.tasks[:] = [left for task in draft.tasks if (left := task.without(seat))]


def end_game(draft: Draft) -> None:
    """The highest score wins, and players who are level share the win."""
    state = draft.state
    scores = tuple(draft.game.score(state, seat) for seat in range(len(state.players)))
    best = max(scores[seat] for seat in state.seats)
    _close(draft)
    draft.do(Won(tuple(seat for seat in state.seats if scores[seat] == best), scores if state.debts else ()))


def _close(draft: Draft) -> None:
    draft.tasks.clear()
    if draft.state.debts:
        draft.do(Owed(()))


def is_level(state: State) -> bool:
    """Everyone shares the win, as when a game is ended before anything has happened."""
    return len(state.winners) == len(state.players)
