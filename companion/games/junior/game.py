"""Junior: the rules that it plays by, and its state as JSON."""

from companion.engine import common
from companion.engine.declarations import Declarations
from companion.engine.draft import Json, RuleBook
from companion.engine.moving import walk
from companion.engine.turns import pay_salary
from companion.games.junior import paying, turns
from companion.games.junior.state import junior_state
from companion.model.state import State
from companion.text.words import named_fields


def _start_cash(state: State) -> int:
    """A tenth less for each player beyond two: 20, 18 or 16."""
    return state.layout.amounts.start_cash * (12 - len(state.seats)) // 10


def _state_json(state: State) -> Json:
    bare = {"buildings": 0, "mortgaged": False}
    return {"deeds": {str(s): named_fields(state, deed) | bare for s, deed in enumerate(state.deeds) if deed}}


def _player_json(state: State, seat: int) -> Json:
    player = junior_state(state).players[seat]
    return {"out": player.out, "token_card": player.token_card}


GAME = RuleBook(
    declared=Declarations(common.declare, paying.declare, turns.declare),
    walk=walk,
    land=turns.land,
    land_on_go=pay_salary,
    charge=paying.charge,
    set_owner=paying.set_owner,
    leave=paying.leave,
    score=paying.score,
    state_json=_state_json,
    player_json=_player_json,
    throws=lambda state: turns.ONE_DIE,
    start_cash=_start_cash,
    # A prisoner never tries twice: the next turn frees them.
    tries_in_jail=lambda state: 1,
)
