"""Payments that the players make of their own accord."""

from companion.engine.declarations import Declarations
from companion.engine.draft import Draft
from companion.engine.pot import must_have_pot
from companion.errors import Refused
from companion.model.actions import Pay
from companion.model.effects import JailCards
from companion.model.limits import MOST_AMOUNT, MOST_NAME
from companion.model.state import BANK, POT, Reason
from companion.text import refusals
from companion.text.language import _
from companion.text.names import money
from companion.text.typed import tidy

declare = Declarations()
declare.reason("purchase", lambda layout, space: _("Bought {space}", space=space))
declare.reason("rent", lambda layout, space: _("Rent on {space}", space=space))
declare.reason(
    "rent-group",
    lambda layout, space, base: _(
        "Rent on {space}: {base}, doubled for the full set", space=space, base=money(layout, base)
    ),
    figures=1,
)


def check_amount(amount: int) -> None:
    if not 0 <= amount <= MOST_AMOUNT:
        raise Refused(_("Enter an amount from 0 to {most}.", most=MOST_AMOUNT))


def check_note(note: str) -> None:
    if len(note) > MOST_NAME or note != tidy(note):
        raise Refused(_("A note has at most {most} letters, on one line.", most=MOST_NAME))


def check_sum(amount: int) -> None:
    check_amount(amount)
    if not amount:
        raise Refused(refusals.no_amount())


def check_two_players(draft: Draft, one: int, other: int) -> None:
    draft.must_be_playing(one)
    draft.must_be_playing(other)
    if one == other:
        raise Refused(_("Choose two different players."))


@declare.action(
    Pay,
    "pay PARTY PARTY NUMBER for:NOTE",
    title=lambda it: _("The payment of {amount}", amount=it.money(it.subject.amount)),
    by=lambda state, seat, action: action.payer == seat,
    aside=True,
    givers=lambda state, action: [action.payer],
)
def pay(draft: Draft, action: Pay) -> None:
    payer, payee, state = action.payer, action.payee, draft.state
    check_note(action.note)
    for party in {payer, payee} - {BANK}:
        if party == POT:
            must_have_pot(state)
        else:
            draft.must_be_playing(party)
    if payer == payee:
        raise Refused(_("Choose two different players."))
    check_sum(action.amount)
    if payer >= 0:
        draft.must_not_be_bidding()
        draft.must_afford(payer, action.amount)
    elif payer == POT and action.amount > state.pot:
        raise Refused(_("The pot has only {amount}.", amount=money(state.layout, state.pot)))
    draft.pay(payer, payee, action.amount, Reason("payment", note=action.note))


def give_jail_cards(draft: Draft, giver: int, taker: int, count: int) -> None:
    for seat, gain in ((giver, -count), (taker, count)):
        if count and seat >= 0:
            draft.do(JailCards(seat, draft.state.players[seat].jail_cards + gain))
