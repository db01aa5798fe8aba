"""Free landings and loans: making them, alone or in a trade, and showing them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from companion.games.property.actions import Loan, Promise, Repay
from companion.games.property.loans import owed, owed_text
from companion.games.property.promises import NO_DEALS, landings_text, promise_text, promises_on
from companion.games.property.state import Lent, estate
from companion.model.actions import Single
from companion.model.state import State
from companion.present.fairness import fair_offer
from companion.present.forms import at_space, number_form, pick
from companion.present.prompt import (
    Amount,
    Ask,
    Choice,
    Grid,
    Item,
    Part,
    Players,
    Prompt,
    View,
    Words,
    caption,
)
from companion.present.screens import Repayment
from companion.text import refusals
from companion.text.language import _, number
from companion.text.names import listing, money, short_name

_USUAL_LANDINGS = (1, 2, 3, 5, 10)


class _Dealing(NamedTuple):
    giver: int
    takers: Sequence[int]
    taker: int
    # Back to the trade that it is part of. With none, it is made by itself.
    attach: Callable[[Single], Choice] | None = None

    def done(self, view: View, label: str, action: Single) -> Choice:
        if self.attach is None:
            return fair_offer(view, "agree", label, action, "primary")
        # The trade says what is wrong with the whole.
        return self.attach(action)._replace(name="attach", label=_("Add to the trade"), weight="primary")

    def picks(self, state: State, ask: Callable[["_Dealing"], Ask]) -> dict[int, Choice]:
        return {s: pick(state, s, ask(self._replace(taker=s)), s == self.taker) for s in self.takers}


def _against_the_book() -> str:
    return _("A house rule: not in the rule book")


def _offers(state: State, dealing: _Dealing) -> list[Choice]:
    seat, name = dealing.giver, short_name(state, dealing.giver)
    promising, lending = partial(_promise, dealing=dealing), partial(_loan, dealing=dealing)
    choices = [
        Choice(
            f"promise-{seat}", _("Free landings…"), note=_("{name} gives them", name=name), opens=promising
        ),
        Choice(f"loan-{seat}", _("A loan…"), note=_("{name} lends", name=name), opens=lending),
    ]
    # In a trade each takes the place of the list that it was chosen from.
    return [c._replace(opens=None, becomes=c.opens) for c in choices] if dealing.attach else choices


def riders(view: View, players: Sequence[int], attach: Callable[[Single], Choice]) -> list[Choice]:
    choices = []
    for seat in () if NO_DEALS in view.state.options else players:
        if takers := [other for other in players if other != seat]:
            choices += _offers(view.state, _Dealing(seat, takers, takers[0], attach))
    return choices


def toggle_deed(view: View, owner: int, spaces: frozenset[int], again: partial[Any], space: int) -> Choice:
    """A tap on one of the owner's deeds asks `again`, with it put among the `spaces` or taken out."""
    if view.state.owner(space) == owner:
        return at_space(view, space, Choice("", "", becomes=partial(again, spaces=spaces ^ {space})))
    return at_space(view, space, Choice("", "", refusal=refusals.not_held(view.state, owner, space)))


def _promise(view: View, dealing: _Dealing, times: int = 1, spaces: frozenset[int] = frozenset()) -> Prompt:
    state, owner = view.state, dealing.giver
    again = partial(_promise, dealing=dealing, times=times, spaces=spaces)
    promise = Promise(owner, dealing.taker, times, tuple(sorted(spaces)))
    counts = [
        Choice(
            f"times-{n}",
            number(n),
            becomes=partial(again, times=n),
            weight="chosen" if n == times else "plain",
        )
        for n in _USUAL_LANDINGS
    ]
    picks = dealing.picks(state, lambda changed: partial(again, dealing=changed))
    for_whom: list[Part] = [caption(_("For whom?")), Players(picks)]
    where = "" if spaces else _("Good on all their deeds. Or tap the ones it is for.")
    return Prompt(
        _("Free landings"),
        _against_the_book(),
        owner,
        parts=[
            Grid(counts, len(counts), "small"),
            *(for_whom if len(picks) > 1 else []),
            Item(promise_text(state, promise), owner, where),
        ],
        answers=[[dealing.done(view, _("Promise {landings}", landings=landings_text(times)), promise)]],
        marks=spaces,
        chosen=frozenset({owner, dealing.taker}),
        on_space=partial(toggle_deed, view, owner, spaces, again),
        on_player=picks.get,
        modal=True,
        lasts="game",
    )


def _loan(view: View, dealing: _Dealing) -> Prompt:
    state, amount = view.state, view.amount or 0
    loan, shown = Loan(dealing.giver, dealing.taker, amount), money(state.layout, amount)
    lend = dealing.done(view, _("Lend {amount}", amount=shown), loan)
    lend = lend if amount else lend._replace(refusal=refusals.no_amount())
    terms = partial(_repayment, dealing=dealing, loan=loan)
    interest = Choice(
        "interest", _("With interest…"), becomes=terms, clears=True, refusal=lend.refusal, weight="quiet"
    )
    picks = dealing.picks(state, lambda changed: partial(_loan, dealing=changed))
    return Prompt(
        _("{name} lends", name=state.players[dealing.giver].name),
        _against_the_book(),
        dealing.giver,
        parts=[Players(picks)],
        form=Amount(amount, shown),
        answers=[[interest, lend]],
        chosen=frozenset({dealing.giver, dealing.taker}),
        on_player=picks.get,
        modal=True,
        lasts="game",
    )


def _repayment(view: View, dealing: _Dealing, loan: Loan) -> Prompt:
    state, due = view.state, loan.amount if view.amount is None else view.amount
    lent, shown = money(state.layout, loan.amount), money(state.layout, due)
    label = _("Lend {amount}, get {repay} back", amount=lent, repay=shown)
    return Prompt(
        _("How much does {name} pay back?", name=state.players[loan.borrower].name),
        _("The loan of {amount}", amount=lent),
        loan.borrower,
        form=Amount(due, shown),
        answers=[[dealing.done(view, label, Loan(loan.lender, loan.borrower, loan.amount, due))]],
        modal=True,
        lasts="game",
    )


def _loan_item(state: State, loan: Lent) -> Item:
    name, text = state.players[loan.borrower].name, owed_text(state, loan)
    form = number_form(
        Prompt(_("How much does {name} pay back?", name=name), text, loan.borrower),
        lambda view, amount: fair_offer(view, "", "", Repay(loan.borrower, loan.lender, amount)),
        min(loan.amount, state.players[loan.borrower].cash),
    )
    repay = Choice(f"repay-{loan.borrower}-{loan.lender}", _("Pay back…"), opens=form, weight="quiet")
    return Item(text, choices=[repay] if state.pending else [])


def loans_to_call_in(view: View, lender: int) -> list[Part]:
    """Only the banker can enter another player's repayment."""
    items = (_loan_item(view.state, loan) for loan in estate(view.state).loans if loan.lender == lender)
    return [item if view.seat is None else item._replace(choices=[]) for item in items]


def dealings(view: View, seat: int) -> list[Part]:
    state = estate(view.state)
    parts: list[Part] = [
        _loan_item(state, loan) for loan in state.loans if seat in (loan.lender, loan.borrower)
    ]
    if promised := [promise_text(state, p) for p in state.promises if seat in (p.owner, p.guest)]:
        parts.append(Words(promised, style="small card"))
    return parts


def deals(view: View, seat: int) -> list[Choice]:
    state, others = estate(view.state), view.state.opponents(seat)
    if NO_DEALS in state.options or not others:
        return []
    offers = _offers(state, _Dealing(seat, others, state.turn if state.turn in others else others[0]))
    return [offer._replace(note="", weight="quiet") for offer in offers]


def seat_notes(state: State, seat: int) -> list[str]:
    state, notes = estate(state), []
    if times := sum(promise.times for promise in state.promises if promise.guest == seat):
        notes.append(landings_text(times))
    if owes := sum(loan.amount for loan in state.loans if loan.borrower == seat):
        notes.append(_("Owes {amount}", amount=money(state.layout, owes)))
    if lent := sum(loan.amount for loan in state.loans if loan.lender == seat):
        notes.append(_("Is owed {amount}", amount=money(state.layout, lent)))
    return notes


def deed_notes(state: State, space: int) -> list[str]:
    guests = [f"{state.players[p.guest].name} × {p.times}" for p in promises_on(state, space)]
    return [_("Free landings here: {guests}.", guests=listing(guests))] if guests else []


def repayment(state: State, payer: int, payee: int, amount: int) -> Repayment | None:
    if not (due := owed(state, payee, payer)):
        return None
    return Repayment(
        _("{amount} is owed on a loan", amount=money(state.layout, due)),
        _("Pay {name} back {amount}", name=state.players[payee].name, amount=money(state.layout, amount)),
        Repay(payer, payee, amount),
    )
