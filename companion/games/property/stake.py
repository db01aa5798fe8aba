"""The Free Parking pot's corrections, and the bank's stake, which refills it."""

from companion.engine.corrections import adjust
from companion.engine.declarations import Declarations
from companion.engine.draft import Draft
from companion.engine.payments import check_amount
from companion.engine.pot import PARKING_POT, must_have_pot
from companion.engine.tallies import Tally
from companion.games.property.state import Staked, estate
from companion.model.actions import Set
from companion.model.state import BANK, POT, Reason
from companion.text.language import _

declare = Declarations()

declare.reason("stake", lambda layout, space: _("Starting money in the pot"))


def refill(draft: Draft) -> None:
    draft.pay(BANK, POT, max(0, estate(draft.state).stake - draft.state.pot), Reason("stake"))


@declare.setting(
    "pot-stake",
    "NUMBER",
    lambda it: _("The bank fills the pot up to {amount}", amount=it.money(it.subject.value)),
)
def set_stake(draft: Draft, action: Set) -> None:
    must_have_pot(draft.state)
    check_amount(action.value)
    draft.do(Staked(action.value))
    refill(draft)


@declare.setting("pot", "NUMBER", change=lambda it: _("Pot: {amount}", amount=it.money(it.subject.value)))
def _pot(draft: Draft, action: Set) -> None:
    must_have_pot(draft.state)
    adjust(draft, POT, draft.state.pot, action.value)


declare.tally(
    Tally(
        "pot",
        "table",
        lambda state, table: _("Free Parking pot") if PARKING_POT in state.options else "",
        is_money=True,
        icon="coins",
    ),
    Tally(
        "pot-stake",
        "table",
        lambda state, table: _("Starting money in the pot") if PARKING_POT in state.options else "",
        is_money=True,
        read=lambda state, table: estate(state).stake,
    ),
)
