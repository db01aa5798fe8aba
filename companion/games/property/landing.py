"""Rolls, moves and cards, as the property game has them."""

from companion.engine import printed, turns
from companion.engine.declarations import Declarations
from companion.engine.draft import Draft
from companion.engine.moving import land_on_common
from companion.games.property.actions import AskBuy, AskTax
from companion.games.property.rent import collect_rent, roll_for_utility
from companion.games.property.stake import refill
from companion.games.property.state import InterestPaid, Unclaimed, estate
from companion.games.property.tax_choice import has_choice, taxable
from companion.model.actions import Roll
from companion.model.layout import DEED_KINDS
from companion.model.state import BANK, POT, Reason
from companion.model.tasks import AskUtilityRoll
from companion.text.language import _
from companion.text.names import money, noun

declare = Declarations()

DOUBLE_GO = declare.house_rule(
    "double-go",
    lambda layout: (_("Double on GO"), _("Landing exactly on GO pays the salary twice.")),
    place=2,
)
LAP_BEFORE_BUYING = declare.house_rule(
    "lap-before-buying",
    lambda layout: (_("A lap before buying"), _("Nobody can buy a deed before passing GO.")),
    place=5,
)
SNAKE_EYES = declare.house_rule(
    "snake-eyes",
    lambda layout: (
        _("Snake eyes"),
        _("Roll two ones and collect {amount}.", amount=money(layout, layout.amounts.snake_eyes)),
    ),
    place=6,
)
declare.reason("double-salary", lambda layout, space: _("Salary, twice for landing on GO"))
declare.reason("snake-eyes", lambda layout, space: _("Rolled two ones"))
declare.reason(
    "repairs",
    lambda layout, space, houses, each_house, hotels, each_hotel: _(
        "Repairs: {houses} at {each_house}, {hotels} at {each_hotel}",
        houses=noun(layout, "house", houses).counted,
        each_house=money(layout, each_house),
        hotels=noun(layout, "hotel", hotels).counted,
        each_hotel=money(layout, each_hotel),
    ),
    figures=4,
)


@declare.instead_of(turns.roll)
def roll(draft: Draft, action: Roll) -> None:
    if type(draft.tasks[0]) is AskUtilityRoll:
        _expire_claims_and_interest(draft, roll_for_utility(draft, action))
    else:
        turns.roll(draft, action)


def on_roll(draft: Draft, seat: int) -> None:
    state = draft.state
    _expire_claims_and_interest(draft, seat)
    if SNAKE_EYES in state.options and (state.dice == (1, 1) or state.thrown == 2):
        draft.pay(BANK, seat, state.layout.amounts.snake_eyes, Reason("snake-eyes"))


def _expire_claims_and_interest(draft: Draft, roller: int) -> None:
    state = estate(draft.state)
    if state.interest_paid:
        draft.do(InterestPaid(()))
    if state.claims:
        draft.do(Unclaimed(tuple(claim for claim in state.claims if claim.player == roller)))


def land_on_go(draft: Draft, seat: int) -> None:
    if DOUBLE_GO in draft.state.options:
        turns.pay_salary(draft, seat, Reason("double-salary"), times=2)
    else:
        turns.pay_salary(draft, seat)


def land(draft: Draft, seat: int, space: int, by_card: bool = False) -> None:
    printed.offer(draft, seat, space)
    state = draft.state
    kind = state.layout.spaces[space].kind
    if state.deeds[space]:
        collect_rent(draft, seat, space, by_card)
    elif kind in DEED_KINDS:
        if state.players[seat].lapped or LAP_BEFORE_BUYING not in state.options:
            draft.first(AskBuy(seat, space))
    elif kind == "parking":
        draft.pay(POT, seat, state.pot, Reason("pot", space))
        refill(draft)
    elif kind == "tax" and has_choice(state, space):
        draft.first(AskTax(seat, space, taxable(state, seat)))
    else:
        land_on_common(draft, seat, space)
