"""A game's last round: each player who is owed a turn gets one, however the seats change meanwhile."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.draft import Draft
from companion.engine.turns import begin_turn
from companion.model.effects import Closing
from companion.model.state import LastRound, State


def still_owed(state: State, last: LastRound, by_seats: Sequence[int]) -> list[int]:
    """Who is owed a turn after this one, in the order of play.

    `by_seats` stands in when no list was kept for this turn, as after `set turn` or a spell of Bank only.
    """
    owed = last.owed if last.owed[:1] == (state.turn,) else by_seats
    return [seat for seat in state.opponents(state.turn) if seat in owed]


def begin_next(draft: Draft, last: LastRound, owed: list[int]) -> bool:
    """False if the round is over. Whoever is away when their turn comes loses it."""
    while owed and draft.state.players[owed[0]].away:
        owed = owed[1:]
    if owed:
        draft.do(Closing(replace(last, owed=tuple(owed))))
        begin_turn(draft, owed[0])
    return bool(owed)
