"""The shopping game: the rules that it plays by, and its state as JSON."""

from companion.engine import common, trading
from companion.engine.declarations import Declarations
from companion.engine.draft import Json, RuleBook
from companion.games.shopping import carts, checkout, circles, corrections, ending, landing
from companion.games.shopping.actions import AskCircle
from companion.games.shopping.state import shop
from companion.model.state import State
from companion.model.tasks import Task
from companion.text.words import record_name

_MODULES = (common, trading, carts, checkout, circles, corrections, ending, landing)


def _set_up(state: State) -> list[Task]:
    return [AskCircle(None)] if shop(state).circle_pile == len(state.layout.amounts.circles) else []


def _state_json(state: State) -> Json:
    state = shop(state)
    return {
        "red_card": record_name(state, state.red_card),
        "circles": {str(space): list(tokens) for space, tokens in enumerate(state.circles) if tokens},
        "circle_pile": state.circle_pile,
        "last_round": state.last_round is not None,
    }


def _player_json(state: State, seat: int) -> Json:
    player = shop(state).players[seat]
    out = {"out": True} if player.out else {}
    return {**out, "savings": player.savings, "cart": state.holdings(seat), "circles": list(player.circles)}


GAME = RuleBook(
    declared=Declarations(*(module.declare for module in _MODULES)),
    set_up=_set_up,
    on_roll=landing.on_roll,
    face_that_counts=landing.RED_CARD_FACE,
    walk=landing.walk,
    land=landing.land,
    land_on_go=landing.land_on_go,
    charge=landing.charge,
    set_owner=corrections.set_owner,
    leave=ending.leave,
    state_json=_state_json,
    player_json=_player_json,
    after_last_try=landing.after_last_try,
    score=lambda state, seat: (shop(state).players[seat].savings, state.players[seat].cash),
)
