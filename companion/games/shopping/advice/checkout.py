"""What a cart is worth at the till."""

from typing import NamedTuple

from companion.games.shopping.actions import Basket
from companion.games.shopping.best_basket import best_basket
from companion.games.shopping.checkout import receipt
from companion.games.shopping.state import Receipt
from companion.games.shopping.wording import savings_text
from companion.model.effects import Held, Paid, apply
from companion.model.state import Holding, Reason, State
from companion.text.language import _
from companion.text.names import listing, money, space_name


class Score(NamedTuple):
    basket: Basket
    receipt: Receipt
    # Items of the cart that could not be counted.
    unread: tuple[int, ...]
    reasons: tuple[str, ...]


class Comparison(NamedTuple):
    picked: Receipt
    best: Score
    affordable: bool
    verdict: str


def best_checkout(state: State, seat: int) -> Score:
    """The best checkout with today's cash; the salary for stopping on GO comes too late for it."""
    layout, cart = state.layout, state.holdings(seat)
    basket = best_basket(state, seat)
    bill = receipt(state, seat, basket)
    left = tuple(space for space in cart if space not in dict(basket))
    unread = tuple(space for space in cart if layout.spaces[space].is_unread)
    if basket:
        cost = money(layout, bill.cost)
        told = [_("A checkout now saves {savings} and costs {cost}.", savings=bill.savings, cost=cost)]
        told.append(savings_text(state, bill))
    else:
        told = [_("A checkout now saves nothing.") if cart else _("The cart is empty.")]
    if known := [space_name(layout, space) for space in left if space not in unread]:
        told.append(_("Back on the shelf: {items}.", items=listing(known)))
    if unread:
        names = listing([space_name(layout, space) for space in unread])
        told.append(_("Not counted, as they are not filled in yet: {items}.", items=names))
    return Score(basket, bill, unread, tuple(told))


def compare_basket(state: State, seat: int, basket: Basket) -> Comparison:
    picked, best = receipt(state, seat, basket), best_checkout(state, seat)
    over = picked.cost - state.players[seat].cash
    most = best.receipt.savings
    if over > 0:
        told = _("These items cost {amount} more than you can spend.", amount=money(state.layout, over))
    elif less := most - picked.savings:
        told = _("You could save {less} more: {best} in all.", less=less, best=most)
    else:
        told = _("This saves the most.")
    return Comparison(picked, best, over <= 0, told)


def weigh_taking(state: State, seat: int, space: int) -> list[str]:
    """Nothing, unless the item is in another player's cart."""
    holder = state.owner(space)
    if holder is None or holder == seat:
        return []
    player, fee = state.players[seat], state.layout.amounts.take_fee
    price = money(state.layout, fee)
    if fee > player.cash:
        return [_("{name} cannot pay the fee of {fee}.", name=player.name, fee=price)]
    if state.layout.spaces[space].is_unread:
        return [
            _(
                "The price and savings of {space} are not filled in yet.",
                space=space_name(state.layout, space),
            )
        ]
    taken = apply(state, (Paid(seat, holder, fee, Reason("take", space)), Held(space, Holding(seat))))
    changes = [checkout_change(state, taken, each) for each in (seat, holder)]
    return [_("After the fee of {fee}:", fee=price), *changes]


def checkout_change(old: State, new: State, seat: int) -> str:
    name = old.players[seat].name
    before, after = (best_checkout(state, seat).receipt.savings for state in (old, new))
    if before == after:
        return _("{name}'s best checkout would still save {savings}.", name=name, savings=before)
    return _(
        "{name}'s best checkout would save {after}, not {before}.", name=name, before=before, after=after
    )
