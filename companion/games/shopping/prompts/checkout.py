"""The checkout: the cart, and a receipt that follows each tap."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from companion import engine
from companion.games.shopping.actions import AskCheckout, Checkout, Pass
from companion.games.shopping.advice.checkout import compare_basket
from companion.games.shopping.best_basket import best_basket
from companion.games.shopping.points import bill
from companion.games.shopping.prompts.reading import naming_choice
from companion.games.shopping.state import ReceiptLine, shop
from companion.model.actions import together
from companion.model.state import State
from companion.present.events import events
from companion.present.forms import decline, dimmed, offer
from companion.present.hand_overs import notes_for
from companion.present.matching import match_player
from companion.present.naming import is_unnamed
from companion.present.palette import group_colour
from companion.present.prompt import Ask, Basket, CartItem, Choice, Prompt, Tone, View
from companion.present.questions import heading
from companion.present.screens import Question, Wording
from companion.text.language import _
from companion.text.names import colour_name, money, space_name

Picked = Mapping[int, int]
"""From each item bought to the token spent on it, or 0."""


def price_tag(state: State, space: int) -> str:
    item = state.layout.spaces[space]
    if item.price is None or item.savings is None:
        return ""
    return _("Costs {price}, saves {savings}", price=money(state.layout, item.price), savings=item.savings)


def tokens_choice(seat: int) -> Choice:
    return Choice("tokens", _("Tokens"), opens=partial(match_player, seat=seat), icon="target")


def _wording(state: State, question: AskCheckout) -> Wording:
    player = state.players[question.player]
    detail = _("At GO. The salary comes next turn") if player.salary_due else _("The whole cart is emptied")
    rule = [
        _("Buy whichever items you can afford. Then the whole cart goes back on the shelf."),
        _("A Circle token multiplies the savings of one item, and is used up."),
        _(
            "Two items of the same colour both save double, if neither has a token. With "
            "three, the best two do."
        ),
        _("The RedCard doubles the total."),
    ]
    title = _("{name} checks out", name=player.name)
    return Wording(title, _("The final checkout") if question.final else detail, rule)


def _means(state: State, seat: int) -> object:
    """All that a basket is picked from."""
    return state.holdings(seat), state.players[seat].cash, shop(state).players[seat].circles


def _picking(state: State, question: AskCheckout, picked: Picked) -> Ask:
    """Naming an item keeps the basket. A trade or a correction brings the best one back."""
    means = _means(state, question.player)
    return lambda view: _checkout(
        view, question, picked if _means(view.state, question.player) == means else None
    )


def _checkout(view: View, question: AskCheckout, picked: Picked | None = None) -> Prompt:
    state, layout, seat = view.state, view.state.layout, question.player
    basket = best_basket(state, seat) if picked is None else tuple(sorted(picked.items()))
    compared = compare_basket(state, seat, basket)
    receipt = compared.picked
    best = Choice("best", _("Save the most"), becomes=partial(_checkout, question=question), icon="sparkle")
    tone: Tone
    if basket == compared.best.basket:
        note = _("The most you can save with {cash}.", cash=money(layout, state.players[seat].cash))
        best, tone = dimmed(best, note), "good"
    else:
        note = compared.verdict if view.advises or not compared.affordable else ""
        tone = "plain" if compared.affordable else "bad"
    tools = [best, tokens_choice(seat)] if state.mode == "bank" and view.seat is None else [best]
    label = _("Pay {cost} and save {savings}", cost=money(layout, receipt.cost), savings=receipt.savings)
    pay = offer(view, "checkout", label if basket else _("Buy nothing"), Checkout(basket), "primary")
    keep = decline(view, "pass", _("Keep the cart for later"), Pass())
    lines = {line.space: line for line in receipt.lines}
    unnamed = [space for space in state.holdings(seat) if is_unnamed(layout, space)]
    tools += [naming_choice(layout, unnamed[0])] if unnamed and view.seat is None else []
    items = [_item(state, question, dict(basket), space, lines.get(space)) for space in state.holdings(seat)]
    # The last shopper's notes and tokens would be hidden behind this cart.
    last = ((it, notes_for(step, it)) for step in view.history.steps[-1:] for it in events(step)[::-1])
    owed = "\n".join(f"{event.title}. {notes}" for event, notes in last if notes)
    hint = _("Tap an item to buy it or leave it.")
    if any(item.token for item in items):
        hint = _("Tap an item to buy it or leave it. Tap its button to move a token.")
    return heading(state)._replace(
        parts=[bill(state, seat, receipt)],
        form=Basket(_("{name}'s cart", name=state.players[seat].name), owed or hint, items, tools),
        answers=[[pay], (question.final and picked is None and _for_everyone(view)) or [keep]],
        note=note,
        tone=tone,
        marks=frozenset(lines),
        # Only the banker names items.
        lasts="question" if picked is None or view.seat is None else "step",
    )


def _for_everyone(view: View) -> list[Choice]:
    """All the final checkouts at once: cash is of no more use, so nobody wants less than their best."""
    state, checkouts = view.state, []
    while view.seat is None and isinstance(question := state.pending, AskCheckout):
        checkouts.append(Checkout(best_basket(state, question.player)))
        state = engine.perform(state, checkouts[-1]).state
    if len(checkouts) < 2:
        return []
    return [offer(view, "checkout-all", _("Best checkout for everyone"), together(*checkouts))]


def _item(
    state: State, question: AskCheckout, basket: Picked, space: int, line: ReceiptLine | None
) -> CartItem:
    item, held = state.layout.spaces[space], shop(state).players[question.player].circles
    toggled = (
        {other: token for other, token in basket.items() if other != space} if line else {**basket, space: 0}
    )
    choice = Choice(
        f"item-{space}",
        space_name(state.layout, space),
        becomes=_picking(state, question, toggled),
        weight="chosen" if line else "plain",
        colour=group_colour(item),
    )
    status, token = _("Back on the shelf"), None
    if line:
        status = _("Pair ×2") if line.paired else ""
    if line and held:
        token = Choice(
            f"token-{space}",
            _("Circle ×{times}", times=line.token) if line.token else _("Use a token"),
            note=status,
            becomes=_picking(state, question, _next_token(basket, space, held)),
            weight="primary" if line.token else "quiet",
            key="-",
            repeats=True,
        )
    return CartItem(choice, colour_name(item.group), price_tag(state, space), status, token)


def _next_token(basket: Picked, space: int, tokens: tuple[int, ...]) -> Picked:
    """Give the item the next larger token, from another item if none is free; after the largest, none."""
    times = min((times for times in tokens if times > basket[space]), default=0)
    others = [other for other in basket if basket[other] == times]
    freed = {others[0]: 0} if times and len(others) >= Counter(tokens)[times] else {}
    return {**basket, **freed, space: times}


QUESTIONS: dict[type, Question] = {
    AskCheckout: Question(
        _wording, _checkout, lambda state, question: None if question.final else (_("Can check out"), "good")
    )
}
