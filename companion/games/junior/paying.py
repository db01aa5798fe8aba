"""Buying and rent, and the payment that ends the game."""

from companion.engine.declarations import Declarations
from companion.engine.draft import Draft
from companion.engine.leaving import end_game, give_up_cash_and_cards, put_out
from companion.model.effects import Held
from companion.model.state import BANK, Holding, Reason, State
from companion.text.language import _
from companion.text.names import money

declare = Declarations()

declare.reason(
    "bankruptcy",
    lambda layout, space, due: _("All the money left, towards {amount}", amount=money(layout, due)),
    figures=1,
)


def price(state: State, space: int) -> int:
    return state.layout.spaces[space].price or 0


def is_doubled(state: State, space: int) -> bool:
    owner, colour = state.owner(space), state.layout.groups[space]
    return owner is not None and len(colour) > 1 and all(state.owner(other) == owner for other in colour)


def rent(state: State, space: int) -> int:
    return price(state, space) * (2 if is_doubled(state, space) else 1)


def score(state: State, seat: int) -> tuple[int, int]:
    return state.players[seat].cash, sum(price(state, space) for space in state.holdings(seat))


def charge(draft: Draft, payer: int, payee: int, amount: int, reason: Reason) -> None:
    """Whoever cannot pay gives what they have, and the game is over."""
    if draft.state.winners:
        return
    cash = draft.state.players[payer].cash
    if amount <= cash:
        draft.pay(payer, payee, amount, reason)
    else:
        draft.pay(payer, payee, cash, Reason("bankruptcy", reason.space, (amount,)))
        put_out(draft, payer)
        end_game(draft)


def buy(draft: Draft, seat: int, space: int) -> None:
    """From the bank, or from whoever owns it."""
    seller = BANK if (owner := draft.state.owner(space)) is None else owner
    charge(draft, seat, seller, price(draft.state, space), Reason("purchase", space))
    if not draft.state.winners:
        draft.do(Held(space, Holding(seat)))


def pay_rent(draft: Draft, seat: int, space: int, owner: int) -> None:
    state = draft.state
    doubled = Reason("rent-group", space, (price(state, space),))
    reason = doubled if is_doubled(state, space) else Reason("rent", space)
    charge(draft, seat, owner, rent(state, space), reason)


def set_owner(draft: Draft, space: int, seat: int) -> None:
    draft.must_be_holdable(space)
    if seat != BANK:
        draft.must_be_playing(seat)
    draft.do(Held(space, None if seat == BANK else Holding(seat)))


def leave(draft: Draft, seat: int) -> None:
    """The others play on, and the leaver's spaces are for sale again."""
    give_up_cash_and_cards(draft, seat)
    for space in draft.state.holdings(seat):
        draft.do(Held(space))
    put_out(draft, seat)
