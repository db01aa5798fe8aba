"""The checkout calculator: any items, tokens and the RedCard, with no game, players or cash."""

from collections import Counter
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from companion.games.shopping.best_basket import best_basket
from companion.games.shopping.checkout import receipt
from companion.games.shopping.circles import multipliers
from companion.games.shopping.points import POINTS, bill
from companion.games.shopping.prompts.checkout import price_tag
from companion.games.shopping.prompts.reading import ItemForm
from companion.games.shopping.state import Receipt
from companion.model.state import Holding, State
from companion.present.forms import dimmed, number_form
from companion.present.palette import group_colour
from companion.present.prompt import (
    Ask,
    Basket,
    CartItem,
    Choice,
    Part,
    Prompt,
    View,
    Weight,
    footnote,
    pointer,
)
from companion.text.language import _
from companion.text.names import colour_name, listing, money, space_name


class _Sum(NamedTuple):
    """What has been tapped so far."""

    items: frozenset[int] = frozenset()
    tokens: tuple[int, ...] = ()
    red_card: bool = False
    budget: int | None = None
    correcting: bool = False

    def but(self, **changes: Any) -> Ask:
        return partial(calculator, entered=self._replace(**changes))


_NOTHING = _Sum()


def _score(state: State, entered: _Sum) -> Receipt:
    """The rules score it, as the cart of a shopper who has just these things."""
    spaces = state.layout.spaces
    whole = sum(spaces[item].price or 0 for item in entered.items)
    cash = whole if entered.budget is None else entered.budget
    state = replace(
        state,
        players=(replace(state.players[0], cash=cash, circles=entered.tokens),),
        deeds=tuple(Holding(0) if space in entered.items else None for space in range(len(spaces))),
        red_card=0 if entered.red_card else None,
    )
    # With cash for all, an item that saves nothing is bought too.
    basket = dict.fromkeys(entered.items if cash >= whole else (), 0) | dict(best_basket(state, 0))
    return receipt(state, 0, tuple(basket.items()))


def calculator(view: View, entered: _Sum = _NOTHING) -> Prompt:
    state, scored = view.state, _score(view.state, entered)
    bought = {line.space for line in scored.lines}
    items = [_item(state, entered, space, space in bought) for space in state.layout.find("item")]
    hint = _("Tap the item to edit.") if entered.correcting else _("Tap each item in the cart.")
    correct = Choice(
        "correct",
        _("Edit"),
        becomes=entered.but(correcting=not entered.correcting),
        weight=_weight(entered.correcting),
        icon="pencil-simple",
    )
    red_card = Choice(
        "red-card",
        _("RedCard"),
        becomes=entered.but(red_card=not entered.red_card),
        weight=_weight(entered.red_card),
        icon="check-circle" if entered.red_card else "credit-card",
    )
    fresh = Choice("next", _("Next shopper"), becomes=calculator, weight="primary")
    fresh = dimmed(fresh, hint if entered == _NOTHING else None)
    return Prompt(
        _("Checkout calculator"),
        _("Tokens are used where they save the most"),
        icon="calculator",
        parts=_result(state, entered, scored) if entered.items else [pointer(hint)],
        form=Basket(_("Items"), hint, items, [correct]),
        answers=[
            [*(_token(state, entered, times) for times in multipliers(state)), red_card],
            [*_budget(state, entered), fresh],
        ],
        note=POINTS.hand_over(state.layout, scored.savings),
        tone="good",
        lasts="game",
    )


def _weight(on: object) -> Weight:
    return "chosen" if on else "plain"


def _result(state: State, entered: _Sum, scored: Receipt) -> list[Part]:
    told, sums = [], bill(state, 0, scored)
    if left := sorted(entered.items - {line.space for line in scored.lines}):
        items = listing([space_name(state.layout, space) for space in left])
        told.append(_("Back on the shelf: {items}.", items=items))
    if kept := Counter(entered.tokens) - Counter(line.token for line in scored.lines):
        told.append(_("Not needed: {tokens}.", tokens=listing([f"×{times}" for times in kept.elements()])))
    total = _("Pay {cost}, and save", cost=money(state.layout, scored.cost)), sums.total[1]
    return [footnote(*told), sums._replace(total=total)]


def _item(state: State, entered: _Sum, space: int, is_bought: bool) -> CartItem:
    item, name = state.layout.spaces[space], space_name(state.layout, space)
    choice = Choice(f"item-{space}", name, colour=group_colour(item), weight=_weight(is_bought))
    facts = price_tag(state, space) or _("Not filled in yet")
    if space in entered.items:
        choice = choice._replace(icon="check-circle" if is_bought else "arrow-u-up-left")
        facts = facts if is_bought else _("Back on the shelf")
    if item.is_unread or entered.correcting:
        picked = entered.items if entered.correcting else entered.items | {space}
        after = entered.but(items=picked, correcting=False)
        title = Prompt(name, _("Asked once, then remembered"), icon="tag")
        choice = choice._replace(opens=ItemForm(space, title, after).ask)
    else:
        choice = choice._replace(becomes=entered.but(items=entered.items ^ {space}))
    return CartItem(choice, colour_name(item.group), facts, "", None)


def _token(state: State, entered: _Sum, times: int) -> Choice:
    """Each tap adds one; past what the box has, there are none again."""
    held = entered.tokens.count(times)
    count = (held + 1) % (state.layout.amounts.circles.count(times) + 1)
    tokens = sorted([*(other for other in entered.tokens if other != times), *[times] * count])
    return Choice(
        f"add-{times}",
        f"×{times}",
        becomes=entered.but(tokens=tuple(tokens)),
        weight=_weight(held),
        note=_("You have {n}", n=held),
        repeats=True,
    )


def _budget(state: State, entered: _Sum) -> list[Choice]:
    form = number_form(
        Prompt(_("Budget"), _("The most you want to spend. 0 for no limit"), icon="money"),
        lambda view, amount: Choice("", "", becomes=entered.but(budget=amount or None)),
        entered.budget,
    )
    note = "" if entered.budget is None else money(state.layout, entered.budget)
    no_tokens = Choice("no-tokens", _("No tokens"), becomes=entered.but(tokens=()))
    return [
        dimmed(no_tokens, None if entered.tokens else _("You have {n}", n=0)),
        Choice("budget", _("Budget"), opens=form, weight=_weight(note), note=note),
    ]
