from companion.games.bakery.actions import AskBake, Bake
from companion.games.bakery.state import Baked

from companion.engine import common
from companion.engine.declarations import Declarations, asked_player
from companion.engine.draft import Draft, RuleBook
from companion.engine.leaving import put_out
from companion.engine.moving import forward, land_on_common
from companion.engine.tallies import Tally
from companion.engine.turns import pay_salary
from companion.model.state import BANK, Reason
from companion.text.events import Event

declare = Declarations()
declare.reason("flour", lambda layout, space: "Flour")
declare.question(AskBake, lambda it: f"{it.name} must bake first.")
declare.tally(Tally("buns", "player", lambda state, seat: "Buns", place=1))


@declare.action(Bake, "bake NUMBER", title=lambda it: f"{it.name}'s baking", by=asked_player)
def bake(draft, action):
    seat = draft.answer(AskBake).player
    draft.spend(seat, BANK, 10 * action.buns, Reason("flour"))
    draft.do(Baked(seat, action.buns))


@declare.setting("buns", "PLAYER NUMBER", lambda it: f"{it.name} has {it.subject.value} buns")
def set_buns(draft, action):
    draft.do(Baked(action.of, action.value - draft.state.players[action.of].buns))


@declare.event(Baked)
def baked(effect, state):
    return Event(effect.player, f"{state.players[effect.player].name} got {effect.buns} buns")


def land(draft, seat, space):
    if draft.state.layout.spaces[space].kind == "oven":
        draft.first(AskBake(seat))
    else:
        land_on_common(draft, seat, space)


GAME = RuleBook(
    declared=Declarations(common.declare, declare),
    walk=lambda draft, seat, steps: land(draft, seat, forward(draft, seat, steps)),
    land=land,
    land_on_go=pay_salary,
    charge=Draft.spend,
    set_owner=lambda draft, space, seat: None,
    leave=put_out,
    score=lambda state, seat: (state.players[seat].buns,),
    state_json=lambda state: {"baked": state.baked},
    player_json=lambda state, seat: {"buns": state.players[seat].buns},
)
