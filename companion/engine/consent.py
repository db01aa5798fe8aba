"""Whose word an action needs: that of each party to a deal, and the banker's where it wrongs a creditor."""

from collections.abc import Iterator
from contextlib import suppress

from companion.engine.declarations import About
from companion.engine.draft import game_of
from companion.engine.lookup import rule_of
from companion.engine.play import perform
from companion.errors import Refused
from companion.model.actions import Pay, Play, Single, parts
from companion.model.state import State
from companion.text.events import paid_with_deeds
from companion.text.language import _
from companion.text.names import money, party_name


def _course(state: State, play: Play) -> Iterator[tuple[State, Single, State]]:
    """Each part with the game before and after it. It is for the rules to refuse the whole."""
    for part in parts(play):
        before = state
        with suppress(Refused):
            state = perform(state, part).state
        yield before, part, state


def must_agree(state: State, play: Play) -> frozenset[int]:
    """Every seat whose yes the deals in a play need."""
    seats: set[int] = set()
    for before, part, _after in _course(state, play):
        if agree := rule_of(before, part).agree:
            seats.update(agree(before, part))
    return frozenset(seats)


def deal_lines(state: State, play: Play) -> list[str]:
    """The terms of the deals in a play that the rules allow."""
    if payment := paid_with_deeds(state, play):
        return [payment.title, payment.detail]
    lines = []
    for before, part, _after in _course(state, play):
        if (rule := rule_of(before, part)).agree:
            lines += rule.terms(About(part, before)) if rule.terms else [rule.title(About(part, before))]
    return lines


def bankers_word(state: State, play: Play) -> str | None:
    """The warning on a play that only the banker may make, as it is unfair to a debt. None for any other."""
    givers: set[int] = set()
    for before, part, after in _course(state, play):
        if before is after:
            return None
        if warning := _paid_beside_a_debt(before, part) or _unpayable(before, givers - set(after.seats)):
            return warning
        if gives := rule_of(before, part).givers:
            givers.update(seat for seat in gives(before, part) if any(d.player == seat for d in before.debts))
        state = after
    return _unpayable(state, givers)


def _paid_beside_a_debt(state: State, action: Single) -> str | None:
    for debt in state.debts:
        if isinstance(action, Pay) and (action.payer, action.payee) == (debt.player, debt.creditor):
            name, amount = party_name(state, debt.player), money(state.layout, debt.amount)
            return _("This does not pay off any of {name}'s debt of {amount}.", name=name, amount=amount)
    return None


def _unpayable(state: State, debtors: set[int]) -> str | None:
    for debt in state.debts:
        if debt.player in debtors and (short := game_of(state.layout).shortfall(state, debt.player)):
            return _(
                "After this {name} cannot pay {other}: {amount} short, even with everything sold.",
                name=party_name(state, debt.player),
                other=party_name(state, debt.creditor),
                amount=money(state.layout, short),
            )
    return None
