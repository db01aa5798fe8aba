"""Paying for a basket and scoring its savings."""

from collections import Counter

from companion.engine.bank_only import must_be_banking
from companion.engine.declarations import Declarations, asked_player, named_player
from companion.engine.draft import Draft
from companion.errors import Refused
from companion.games.shopping.actions import AskCheckout, AskRead, Basket, Checkout, Till
from companion.games.shopping.best_basket import best_basket
from companion.games.shopping.state import CirclesHeld, Receipt, ReceiptLine, Saved, shop
from companion.games.shopping.wording import saved_text, savings_text
from companion.model.effects import Held
from companion.model.state import BANK, Reason, State
from companion.text.events import Event
from companion.text.language import _, ngettext
from companion.text.lines import Line
from companion.text.names import space_name
from companion.text.words import LineReader

declare = Declarations()

declare.reason(
    "checkout",
    lambda layout, space, count: ngettext("Checkout of {n} item", "Checkout of {n} items", count),
    figures=1,
)


def receipt(state: State, seat: int, basket: Basket) -> Receipt:
    """What a basket costs and saves, whether or not the player can pay for it."""
    spaces, groups = state.layout.spaces, state.layout.groups
    plain = sorted((space for space, token in basket if not token), key=lambda s: -(spaces[s].savings or 0))
    lines = []
    for space, token in sorted(basket):
        # Of three of a colour, the two worth most are the pair.
        pair = [other for other in plain if other in groups[space]][:2]
        item = spaces[space]
        lines.append(
            ReceiptLine(space, item.price or 0, item.savings or 0, token, len(pair) == 2 and space in pair)
        )
    subtotal, red_card = sum(line.savings * line.times for line in lines), shop(state).red_card == seat
    cost = sum(line.price for line in lines)
    return Receipt(tuple(lines), red_card, cost, subtotal, subtotal * (2 if red_card else 1))


def _unread(state: State, seat: int) -> list[int]:
    return [space for space in state.holdings(seat) if state.layout.spaces[space].is_unread]


@declare.question(AskCheckout, lambda it: _("{name} must first finish at the checkout.", name=it.name))
def is_ready(state: State, question: AskCheckout) -> bool:
    return bool(state.holdings(question.player)) and not _unread(state, question.player)


@declare.step(AskCheckout)
def read_first(draft: Draft, question: AskCheckout) -> None:
    """No item is scored unread, even if a correction dropped its question."""
    if unread := _unread(draft.state, question.player):
        draft.first(*(AskRead(question.player, space) for space in unread), question)


@declare.action(
    Till, "till PLAYER", title=lambda it: _("{name} went to check out", name=it.name), by=named_player
)
def go_to_checkout(draft: Draft, action: Till) -> None:
    must_be_banking(draft, action.player)
    if not draft.state.holdings(action.player):
        raise Refused(_("{name}'s cart is empty.", name=draft.state.players[action.player].name))
    draft.first(AskCheckout(action.player))


def _read_checkout(words: LineReader, state: State) -> Checkout:
    if words.skip("best"):
        return Checkout()
    if words.skip("none"):
        return Checkout(())
    return Checkout(words.several(lambda: (words.space(state), words.token())))


def _write_checkout(action: Checkout, state: State) -> list[str]:
    if action.basket is None:
        return ["best"]
    items = (f"{space} x{token}" if token else str(space) for space, token in action.basket)
    return [", ".join(items) or "none"]


@declare.action(
    Checkout,
    Line("checkout", _read_checkout, _write_checkout),
    title=lambda it: _("{name}'s checkout", name=it.name),
    by=asked_player,
)
def check_out(draft: Draft, action: Checkout) -> None:
    seat, state = draft.answer(AskCheckout).player, draft.state
    basket = best_basket(state, seat) if action.basket is None else action.basket
    _check_basket(draft, seat, basket)
    bill = receipt(state, seat, basket)
    draft.spend(seat, BANK, bill.cost, Reason("checkout", figures=(len(basket),)))
    draft.do(Saved(seat, bill.savings, bill))
    if spent := Counter(token for _space, token in basket if token):
        kept = Counter(shop(state).players[seat].circles) - spent
        draft.do(CirclesHeld(seat, tuple(sorted(kept.elements()))))
    empty_cart(draft, seat)


@declare.event(Saved)
def _saved(effect: Saved, state: State) -> Event | None:
    if effect.receipt is None:
        return None
    return Event(effect.player, saved_text(state, effect), savings_text(state, effect.receipt), effect)


def empty_cart(draft: Draft, seat: int) -> None:
    for space in draft.state.holdings(seat):
        draft.do(Held(space))


def _check_basket(draft: Draft, seat: int, basket: Basket) -> None:
    state, player = draft.state, shop(draft.state).players[seat]
    for space, count in Counter(space for space, _token in basket).items():
        draft.must_be_on_board(space)
        if state.owner(space) != seat:
            name = space_name(state.layout, space)
            raise Refused(_("{space} is not in {name}'s cart.", space=name, name=player.name))
        if count > 1:
            raise Refused(_("{space} is listed twice.", space=space_name(state.layout, space)))
    for times in Counter(token for _space, token in basket if token) - Counter(player.circles):
        raise Refused(_("{name} does not have enough ×{times} tokens.", name=player.name, times=times))
