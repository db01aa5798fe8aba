"""The bank's stake, which refills the Free Parking pot."""

from companion.engine.declarations import About, Declarations
from companion.engine.draft import Draft
from companion.engine.payments import check_amount
from companion.engine.pot import PARKING_POT, must_have_pot
from companion.engine.tallies import Tally
from companion.games.property.state import Staked, estate
from companion.model.actions import Set
from companion.model.state import BANK, POT, Reason
from companion.text.language import _

declare = Declarations()

declare.reason("stake", lambda layout, space: _("The bank's stake in the pot"))


def refill(draft: Draft) -> None:
    draft.pay(BANK, POT, max(0, estate(draft.state).stake - draft.state.pot), Reason("stake"))


def _stake_text(it: About[Set]) -> str:
    return _("The bank fills the pot up to {amount}", amount=it.money(it.subject.value))


@declare.setting("pot-stake", "NUMBER", _stake_text)
def set_stake(draft: Draft, action: Set) -> None:
    must_have_pot(draft.state)
    check_amount(action.value)
    draft.do(Staked(action.value))
    refill(draft)


declare.tally(
    "pot-stake",
    Tally(
        "table",
        lambda state, table: estate(state).stake,
        lambda state, table: _("The bank's stake in the pot") if PARKING_POT in state.options else "",
        is_money=True,
    ),
)
