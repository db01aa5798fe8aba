"""Just the money: the rules that it plays by, and its state as JSON."""

from companion.engine import common
from companion.engine.declarations import Declarations
from companion.engine.draft import Draft, RuleBook
from companion.games.money import paying

GAME = RuleBook(
    declared=Declarations(common.declare, paying.declare),
    walk=paying.needs_a_board,
    land=paying.needs_a_board,
    land_on_go=paying.needs_a_board,
    set_owner=paying.needs_a_board,
    charge=Draft.spend,
    leave=paying.leave,
    score=lambda state, seat: (state.players[seat].cash,),
    state_json=lambda state: {"pot": state.pot},
)
