"""An entry of the history, and the phrases that several entries share."""

from typing import NamedTuple

from msgspec.structs import replace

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


def _gifts(state: State, side: a.Side) -> list[str]:
    # Cash first: after "Red city 1" a figure would read as part of the name.
    gifts = [money(state.layout, side.cash)] if side.cash else []
    gifts += [space_name(state.layout, space) for space in side.spaces]
    gifts += [ngettext("{n} jail card", "{n} jail cards", side.jail_cards)] if side.jail_cards else []
    return gifts


def paying_text(state: State, side: a.Side) -> str:
    name, gifts = state.players[side.player].name, _gifts(state, side)
    if not gifts:
        return _("What will {name} pay with?", name=name)
    return _("{name} pays with {things}", name=name, things=listing(gifts))


def paid_with_deeds(state: State, action: a.Play) -> Event | None:
    """A debt settled with a one-way trade is one piece of news, not two."""
    match a.parts(action), state.debts:
        case ((a.Trade() as trade, a.Settle(cash)) | (a.Settle(cash), a.Trade() as trade), (debt, *_later)):
            gifts = [(side, taker) for side, taker in trade.gifts if not side.is_empty]
            if [(side.player, taker) for side, taker in gifts] == [(debt.player, debt.creditor)]:
                side, owed = gifts[0][0], money(state.layout, debt.amount)
                title = paying_text(state, replace(side, cash=side.cash + cash))
                detail = _(
                    "Instead of the {owed} owed to {name}", owed=owed, name=party_name(state, debt.creditor)
                )
                return Event(debt.player, title, detail, others=(debt.creditor,))
    return None


def side_text(state: State, side: a.Side) -> str:
    name, gifts = state.players[side.player].name, _gifts(state, side)
    if not gifts:
        return _("{name} gives nothing", name=name)
    return _("{name} gives {things}", name=name, things=listing(gifts))


def moved_text(step: Step) -> str:
    moved = next((effect for effect in step.effects if isinstance(effect, e.Moved)), None)
    if moved is None or moved.how in ("jail", "onward"):
        return ""
    if step.after.layout.spaces[moved.to].kind == "jail":
        return _("Just visiting")
    if step.after.layout.spaces[moved.to].kind == "unknown":
        return _("Moved to a new space")
    return _("Moved to {space}", space=space_name(step.after.layout, moved.to))
