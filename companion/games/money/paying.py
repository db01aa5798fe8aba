"""Paying everyone, collecting from everyone, and going out."""

from typing import NoReturn

from companion.engine import bank_only, corrections
from companion.engine.declarations import Declarations, named_player
from companion.engine.draft import Draft
from companion.engine.leaving import end_game, give_up_cash_and_cards, put_out
from companion.engine.lookup import title_of
from companion.engine.payments import check_sum, check_two_players
from companion.errors import Refused
from companion.games.money.actions import CollectEach, GoBankrupt, PayEach
from companion.model.actions import Pay, parts
from companion.model.history import Step
from companion.model.state import Reason
from companion.text.language import _

declare = Declarations()

declare.reason("bankruptcy", lambda layout, space: _("All that was left at bankruptcy"))

_PAYMENT = Reason("payment")


@declare.action(
    PayEach,
    "pay-each PLAYER NUMBER",
    title=lambda it: _("{name} paid everyone {amount}", name=it.name, amount=it.money(it.subject.amount)),
    by=named_player,
    aside=True,
)
def pay_each(draft: Draft, action: PayEach) -> None:
    draft.must_be_playing(action.player)
    check_sum(action.amount)
    others = draft.state.opponents(action.player)
    draft.must_afford(action.player, action.amount * len(others))
    for other in others:
        draft.pay(action.player, other, action.amount, _PAYMENT)


@declare.action(
    CollectEach,
    "collect-each PLAYER NUMBER",
    title=lambda it: _("Everyone paid {name} {amount}", name=it.name, amount=it.money(it.subject.amount)),
    aside=True,
)
def collect_each(draft: Draft, action: CollectEach) -> None:
    draft.must_be_playing(action.player)
    check_sum(action.amount)
    for other in draft.state.opponents(action.player):
        draft.spend(other, action.player, action.amount, _PAYMENT)


@declare.action(
    GoBankrupt, "bankrupt PLAYER to:PARTY", title=lambda it: _("{name}'s bankruptcy", name=it.name)
)
def go_bankrupt(draft: Draft, action: GoBankrupt) -> None:
    draft.must_be_playing(action.player)
    if action.creditor >= 0:
        check_two_players(draft, action.player, action.creditor)
    put_out(draft, action.player)
    give_up_cash_and_cards(draft, action.player, action.creditor, "bankruptcy")
    if len(draft.state.seats) == 1:
        end_game(draft)


@declare.step_title(Pay)
def _raised_and_paid(step: Step) -> str | None:
    """The bank may first have made up a shortage. The payment is what was entered."""
    return title_of(step.before, parts(step.action)[-1])


def leave(draft: Draft, seat: int) -> None:
    put_out(draft, seat)
    give_up_cash_and_cards(draft, seat)


def needs_a_board(*anything: object) -> NoReturn:
    raise Refused(_("Just the money has no board and no turns."))


for _handler in (bank_only.set_mode, corrections.set_turn):
    declare.instead_of(_handler)(needs_a_board)
