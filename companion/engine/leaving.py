"""A player goes out of the game, a game comes to its end, and how the players stand."""

from companion.engine.declarations import Declarations
from companion.engine.draft import Draft, game_of
from companion.engine.payments import give_jail_cards
from companion.engine.turns import let_out
from companion.model.actions import Abandon, Finish, Leave
from companion.model.effects import Flagged, Owed, Won
from companion.model.state import BANK, Reason, State
from companion.text.language import _

declare = Declarations()

declare.reason("leaving", lambda layout, space: _("Returned on leaving the game"))


@declare.action(Leave, "leave PLAYER", title=lambda it: _("{name} left", name=it.name))
def leave(draft: Draft, action: Leave) -> None:
    draft.must_be_playing(action.player)
    draft.game.leave(draft, action.player)
    if len(draft.state.seats) == 1 and not draft.state.winners:
        end_game(draft)


@declare.action(Finish, "finish", title=lambda it: _("The game was ended"))
def finish(draft: Draft, action: Finish) -> None:
    end_game(draft)


@declare.action(Abandon, "abandon", title=lambda it: _("The game ended with no winner"))
def abandon(draft: Draft, action: Abandon) -> None:
    drop_questions(draft)
    draft.do(Won(()))


def put_out(draft: Draft, seat: int) -> None:
    """Take a player out of the turn. Their debts are void, both ways."""
    state = draft.state
    draft.do(Flagged(seat, "out"))
    let_out(draft, seat)
    if state.debts:
        draft.do(Owed(tuple(debt for debt in state.debts if seat not in (debt.player, debt.creditor))))
    if all(state.players[other].away for other in state.opponents(seat)):
        for other in state.opponents(seat):
            draft.do(Flagged(other, "away", False))
    draft.tasks[:] = [left for task in draft.tasks if (left := task.without(seat))]


def give_up_cash_and_cards(draft: Draft, seat: int, taker: int = BANK, why: str = "leaving") -> None:
    player = draft.state.players[seat]
    draft.pay(seat, taker, player.cash, Reason(why))
    give_jail_cards(draft, seat, taker, player.jail_cards)


def end_game(draft: Draft) -> None:
    """The highest score wins, and players who are level share the win."""
    state = draft.state
    scores = tuple(draft.game.score(state, seat) for seat in range(len(state.players)))
    best = max(scores[seat] for seat in state.seats)
    drop_questions(draft)
    draft.do(Won(tuple(seat for seat in state.seats if scores[seat] == best), scores if state.debts else ()))


def drop_questions(draft: Draft) -> None:
    draft.tasks.clear()
    if draft.state.debts:
        draft.do(Owed(()))


def is_level(state: State) -> bool:
    """Everyone shares the win, as when a game is ended before anything has happened."""
    return len(state.winners) == len(state.players)


def standings(state: State) -> list[tuple[int, int]]:
    """Each seat with its score, the leader first. Of those who are out, the last to go."""
    score = game_of(state.layout).score
    scores = state.final_scores or [score(state, seat) for seat in range(len(state.players))]
    # A released save does not hold the scores that its winners had.
    playing = sorted(state.seats, key=lambda seat: (seat in state.winners, scores[seat]), reverse=True)
    return [(seat, scores[seat][0]) for seat in (*playing, *reversed(state.gone))]
