"""Haggling: a debt settled for less or for deeds, and a player let off the rent."""

from functools import partial

from companion.games.property.actions import LetOff
from companion.games.property.charges import rent_space
from companion.games.property.prompts.dealing import toggle_deed
from companion.model.actions import Settle, Side, Single, Trade, together
from companion.model.effects import Paid
from companion.model.state import Debt
from companion.present.fairness import fair_offer
from companion.present.forms import dimmed, offer
from companion.present.prompt import Amount, Choice, Item, Prompt, View
from companion.text.events import debt_text, paying_text
from companion.text.language import _
from companion.text.names import money, short_name


def settle_choice(debt: Debt) -> list[Choice]:
    """The bank does not haggle."""
    settle = Choice("settle", _("Settle for less"), opens=partial(_settle, debt=debt))
    return [settle] if debt.creditor >= 0 else []


def _settle(view: View, debt: Debt, spaces: frozenset[int] = frozenset(), cash: int = 0) -> Prompt | None:
    state, seat = view.state, debt.player
    if state.pending != debt:
        return None
    cash = cash if view.amount is None else view.amount
    spaces = frozenset(space for space in spaces if state.owner(space) == seat)
    again, deeds = partial(_settle, debt=debt, spaces=spaces, cash=cash), tuple(sorted(spaces))
    handing: list[Single] = [Trade(Side(seat, spaces=deeds), Side(debt.creditor))] if deeds else []
    label = _("Agree to the deal") if view.seat is None else _("Send the offer")
    agree = fair_offer(view, "agree", label, together(*handing, Settle(cash)), "primary")
    hint = _("Tap deeds, or type an amount.") if view.seat is None else ""
    note = agree.refusal or hint
    # Forgiving it all has a button of its own, away from the one that opened this form.
    label = _("Ask to be let off") if view.seat == seat else _("Let {name} off", name=short_name(state, seat))
    forgive = fair_offer(view, "forgive", label, Settle(0), "quiet")
    purse = state.players[seat].cash
    label = _("All the cash: {amount}", amount=money(state.layout, purse))
    everything = Choice("all-cash", label, becomes=partial(again, cash=purse), clears=True, weight="quiet")
    even = _("{name} takes that, and the debt is paid.", name=state.players[debt.creditor].name)
    return Prompt(
        _("Pay with cash or deeds"),
        debt_text(state, debt),
        icon="handshake",
        parts=[Item(paying_text(state, Side(seat, cash, deeds)), seat, even)],
        form=Amount(cash),
        answers=[
            [forgive, *[everything] * bool(purse)],
            [dimmed(agree, None if cash or deeds else _("First choose deeds or an amount."))],
        ],
        note=note,
        tone="bad" if agree.refusal else "plain",
        marks=spaces,
        chosen=frozenset({seat, debt.creditor}),
        on_space=partial(toggle_deed, view, seat, spaces, again),
        modal=True,
    )


def letting_off(view: View) -> list[Choice]:
    """For each rent of the last step, paid or owed. One of Mr. Monopoly's two outlasts the other."""
    state, steps = view.state, view.history.steps
    if not steps or steps[-1].after is not state:
        return []
    start = len(steps) - 1
    while start and (isinstance(steps[start].action, LetOff) or steps[start].action == Settle(0)):
        start -= 1
    lately = steps[start:]
    handed_back = {step.action.space for step in lately if isinstance(step.action, LetOff)}
    rents: list[tuple[int, int, int, Single]] = [
        (paid.payee, paid.payer, paid.amount, LetOff(paid.payee, paid.payer, paid.amount, space))
        for step in lately
        for paid in step.effects
        if isinstance(paid, Paid) and (space := rent_space(paid)) is not None
    ]
    debt = state.pending
    if isinstance(debt, Debt) and rent_space(debt) is not None and debt not in lately[0].before.debts:
        rents.append((debt.creditor, debt.player, debt.amount, Settle(0)))
    choices = []
    for place, (owner, guest, amount, action) in enumerate(rents):
        if isinstance(action, LetOff) and action.space in handed_back:
            continue
        label = _("Let {name} off", name=short_name(state, guest))
        label = f"{label} · {money(state.layout, amount)}" if len(rents) > 1 else label
        choice = offer(view, f"let-off-{place}" if place else "let-off", label, action, "quiet", "hand-heart")
        if view.seat in (None, owner) and not choice.refusal:
            choices.append(choice)
    return choices
