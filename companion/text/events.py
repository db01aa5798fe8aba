"""An entry of the history, and the phrases that several entries share."""

from typing import NamedTuple

from companion.model import actions as a
from companion.model import effects as e
from companion.model.history import Step
from companion.model.state import Debt, State
from companion.text.language import _, ngettext
from companion.text.names import listing, money, party_name, space_name


class Event(NamedTuple):
    seat: int | None
    title: str
    detail: str = ""
    # The payment or the points that it tells of.
    change: e.Paid | e.Scored | None = None
    is_correction: bool = False
    # The other players whose business it is.
    others: tuple[int, ...] = ()


def debt_text(state: State, debt: Debt) -> str:
    name, other = state.players[debt.player].name, party_name(state, debt.creditor)
    return _("{name} owes {other} {amount}", name=name, other=other, amount=money(state.layout, debt.amount))


def side_text(state: State, side: a.Side) -> str:
    # Cash first: after "Red city 1" a figure would read as part of the name.
    gifts = [money(state.layout, side.cash)] if side.cash else []
    gifts += [space_name(state.layout, space) for space in side.spaces]
    gifts += [ngettext("{n} jail card", "{n} jail cards", side.jail_cards)] if side.jail_cards else []
    name = state.players[side.player].name
    if not gifts:
        return _("{name} gives nothing", name=name)
    return _("{name} gives {things}", name=name, things=listing(gifts))


def moved_text(step: Step) -> str:
    moved = next((effect for effect in step.effects if isinstance(effect, e.Moved)), None)
    if moved is None or moved.how in ("jail", "onward"):
        return ""
    if step.after.layout.spaces[moved.to].kind == "jail":
        return _("Just visiting")
    return _("Moved to {space}", space=space_name(step.after.layout, moved.to))
