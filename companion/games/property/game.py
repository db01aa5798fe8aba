"""The property game: the rules that it plays by, and its state as JSON."""

from companion.engine import common, pot, trading
from companion.engine.declarations import Declarations
from companion.engine.draft import Draft, Json, RuleBook
from companion.engine.moving import walk
from companion.games.property import (
    auctions,
    bankruptcy,
    building,
    corrections,
    debts,
    landing,
    loans,
    mortgages,
    promises,
    rent,
    settling,
    short_game,
    speed_die,
    stake,
    tax_choice,
    timed_game,
)
from companion.games.property.state import Staked, Unclaimed, estate
from companion.model.state import State
from companion.text.words import named_fields, record_name

_MODULES = (
    common,
    pot,
    trading,
    auctions,
    bankruptcy,
    building,
    corrections,
    debts,
    landing,
    mortgages,
    rent,
    # Deals, then the variants.
    loans,
    promises,
    settling,
    short_game,
    speed_die,
    stake,
    tax_choice,
    timed_game,
)


def _tidy_up(draft: Draft) -> None:
    state = estate(draft.state)
    if state.promises:
        promises.end_empty_promises(draft)
    if state.claims and not draft.tasks:
        draft.do(Unclaimed(()))
    if state.stake and pot.PARKING_POT not in state.options:
        draft.do(Staked(0))


def _state_json(state: State) -> Json:
    state = estate(state)
    return {
        "deeds": {str(space): named_fields(state, deed) for space, deed in enumerate(state.deeds) if deed},
        "debts": [named_fields(state, debt) for debt in state.debts],
        "claims": [named_fields(state, claim) for claim in state.claims],
        "pot": state.pot,
        "pot_stake": state.stake,
        "promises": [
            {"owner": record_name(state, p.owner), "guest": record_name(state, p.guest), "times": p.times}
            | ({"spaces": list(p.spaces)} if p.spaces else {})
            for p in state.promises
        ],
        "loans": [named_fields(state, loan) for loan in state.loans],
        "minutes": state.minutes,
        "last_round": state.last_round is not None,
    }


GAME = RuleBook(
    declared=Declarations(*(module.declare for module in _MODULES)),
    on_roll=landing.on_roll,
    walk=walk,
    land=landing.land,
    land_on_go=landing.land_on_go,
    charge=debts.charge,
    hand_over=mortgages.hand_over,
    set_owner=corrections.set_owner,
    leave=bankruptcy.leave,
    state_json=_state_json,
    score=lambda state, seat: (bankruptcy.worth(state, seat),),
    tidy_up=_tidy_up,
    settle_debts=debts.settle_debts,
    shortfall=bankruptcy.shortfall,
    throws=speed_die.throws,
    third_die=speed_die.third_die,
    start_cash=speed_die.start_cash,
    first_questions=short_game.first_questions,
    tries_in_jail=short_game.tries_in_jail,
)
