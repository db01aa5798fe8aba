"""What the table is told in the property game, and what hands must do."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.lookup import reason_text, title_of
from companion.games.property.actions import Auction, Bid, Deal, Promise, Sold
from companion.games.property.rent import collects
from companion.games.property.state import Spared, Unclaimed, estate
from companion.model import actions as a
from companion.model import effects as e
from companion.model.history import Step
from companion.model.layout import HOTEL
from companion.model.state import Debt, State
from companion.present.call_lines import CallLine, Rank, Transfer
from companion.present.caller import Caller, is_quiet
from companion.text.language import _
from companion.text.names import (
    buildings_name,
    capital,
    colour_name,
    listing,
    money,
    noun,
    party_name,
    space_name,
)


class PropertyCaller(Caller):
    def action(self, action: a.Single, step: Step) -> CallLine | None:
        state = step.before
        if isinstance(action, Sold) and not any(isinstance(effect, e.Held) for effect in step.effects):
            lot = state.pending.lot if isinstance(state.pending, Auction) else None
            stays = space_name(state.layout, lot) if isinstance(lot, int) else ""
            detail = stays and _("{space} stays with the bank", space=stays)
            return CallLine(title_of(state, action), detail, rank=Rank.THING, icon="gavel")
        if isinstance(action, Deal):
            # The deeds are named as they change hands.
            return None
        line = super().action(action, step)
        if line and isinstance(action, Bid):
            return line._replace(icon="gavel")
        if line and isinstance(action, a.TimeUp):
            return line._replace(rank=Rank.TURNING_POINT, icon="timer")
        if line and isinstance(action, a.Settle | Promise):
            return line._replace(rank=Rank.BIG, icon="handshake", is_money=True)
        return line

    def effect(self, effect: e.Effect, state: State, step: Step) -> CallLine | None:
        line = super().effect(effect, state, step)
        match effect:
            case e.Owed(debts) if line and len(debts) > len(state.debts):
                return _owed(line, debts[-1], state, step)
            case Unclaimed() if line:
                return line._replace(rank=Rank.MONEY, icon="hand-coins", is_money=True)
            case Unclaimed(claims) if any(isinstance(each, e.Rolled) for each in step.effects):
                return _lapsed(state, [rent for rent in estate(state).claims if rent not in claims])
            case e.Moved(seat, to) if not is_quiet(step) and (why := _why_no_rent(state, seat, to)):
                if line:
                    return line._replace(detail=why)
                return CallLine(_("No rent is due"), why, rank=Rank.THING, icon="hand-coins", seat=seat)
            case e.Moved(how="onward") if line:
                return line._replace(hands=_("Move the piece on."), rank=Rank.THING, icon="footprints")
            case Spared() if line:
                return line._replace(rank=Rank.MONEY, icon="ticket", is_money=True)
            case e.Flagged(seat, "out") if line and any(debt.player == seat for debt in state.debts):
                return line._replace(text=_("{name} is bankrupt", name=state.players[seat].name))
        return line

    def holdings(self, spaces: Sequence[int], before: State, after: State) -> list[CallLine]:
        alike: dict[CallLine, list[int]] = {}
        for space in spaces:
            alike.setdefault(_handwork(space, "", before, after), []).append(space)
        lines = []
        for same in alike.values():
            where = _names(after, same)
            if same[1:] and estate(before).buildings(same[0]) != estate(after).buildings(same[0]):
                where = _("each of {spaces}", spaces=where)
            lines.append(_handwork(same[0], where, before, after))
        return lines

    def like_payments(self, paid: Sequence[e.Paid], state: State) -> str:
        first = paid[0]
        name = party_name(state, max(first.payer, first.payee))
        spaces = list(dict.fromkeys(each.reason.space for each in paid if each.reason.space is not None))
        match first.reason.why:
            case "building":
                hotels = sum(each.reason.figures == (HOTEL,) for each in paid)
                counts = {"house": len(paid) - hotels, "hotel": hotels}
                pieces = listing([noun(state.layout, role, n).counted for role, n in counts.items() if n])
                return _(
                    "{name} built {pieces} on {colours}",
                    name=name,
                    pieces=pieces,
                    colours=_colours(state, spaces),
                )
            case "building-sale":
                return _("{name} sold buildings on {colours}", name=name, colours=_colours(state, spaces))
            case "mortgage":
                return _("{name} mortgaged {deeds}", name=name, deeds=_names(state, spaces))
            case "redemption":
                return _("{name} unmortgaged {deeds}, with interest", name=name, deeds=_names(state, spaces))
            case "interest":
                return _("10% interest on {deeds}", deeds=_names(state, spaces))
        return super().like_payments(paid, state)


def _owed(line: CallLine, debt: Debt, state: State, step: Step) -> CallLine:
    """Like debts of one player have the same line. The headline is the debt that is asked for first."""
    new = [each for each in step.after.debts if each not in step.before.debts]
    alike = [each for each in new if each == replace(debt, creditor=each.creditor)] or [debt]
    creditors = tuple(dict.fromkeys(each.creditor for each in alike))
    amount = money(state.layout, debt.amount)
    if creditors[1:]:
        name, others = party_name(state, debt.player), listing([party_name(state, c) for c in creditors])
        line = line._replace(
            text=_("{name} owes {others} {amount} each", name=name, others=others, amount=amount)
        )
    return line._replace(
        detail=_("{reason} (not paid yet)", reason=line.detail),
        rank=Rank.MONEY if debt in new and new[0] not in alike else Rank.BIG,
        icon="hourglass",
        transfer=Transfer((debt.player,), creditors, amount),
        is_money=True,
    )


def _names(state: State, spaces: Sequence[int]) -> str:
    return listing([space_name(state.layout, space) for space in spaces])


def _colours(state: State, spaces: Sequence[int]) -> str:
    groups = dict.fromkeys(state.layout.spaces[space].group for space in spaces)
    return listing([colour_name(group).lower() for group in groups])


def _handwork(space: int, where: str, before: State, after: State) -> CallLine:
    """What hands must do to this deed, which is called `where`."""
    was, now, layout = estate(before).deeds[space], estate(after).deeds[space], after.layout
    assert was and now
    many = abs(now.buildings - was.buildings)
    if now.mortgaged != was.mortgaged and not many:
        down, up = _("Turn {space} face down", space=where), _("Turn {space} face up", space=where)
        return CallLine(down if now.mortgaged else up, icon="arrows-clockwise", seat=now.owner)
    if HOTEL in (was.buildings, now.buildings) and was.buildings and now.buildings:
        old, new = buildings_name(layout, was.buildings), buildings_name(layout, now.buildings)
        text = _("On {space}, swap {old} for {new}", space=where, old=old, new=new)
    elif now.buildings > was.buildings:
        text = _("Put {pieces} on {space}", pieces=buildings_name(layout, many), space=where)
    else:
        text = _("Take {pieces} off {space}", pieces=buildings_name(layout, many), space=where)
    return CallLine(capital(text), icon="house", seat=now.owner)


def _why_no_rent(state: State, seat: int, space: int) -> str:
    """Empty unless this is another player's deed, and it charges nothing."""
    deed = estate(state).deeds[space]
    if deed is None or deed.owner == seat or collects(state, space, seat):
        return ""
    if deed.mortgaged:
        return _("{space} is mortgaged", space=space_name(state.layout, space))
    return _("{name} collects no rent in jail", name=state.players[deed.owner].name)


def _lapsed(state: State, rents: list[Debt]) -> CallLine | None:
    if not rents:
        return None
    names = listing(list(dict.fromkeys(party_name(state, rent.creditor) for rent in rents)))
    amount = money(state.layout, sum(rent.amount for rent in rents))
    return CallLine(
        _("Too late for {name} to claim {amount}", name=names, amount=amount),
        " · ".join(reason_text(state.layout, rent.reason) for rent in rents),
        rank=Rank.THING,
        icon="hourglass",
        seat=rents[0].creditor,
        is_money=True,
    )


CALLS = PropertyCaller()
