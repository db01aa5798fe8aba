"""How a step is called. A game's `calls.py` states only where it differs from this."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.engine.lookup import reason_text, rule_of
from companion.model import actions as a
from companion.model import effects as e
from companion.model.finding import GamePart
from companion.model.history import Step
from companion.model.state import BANK, State
from companion.present.call_lines import CallLine, Rank, Transfer
from companion.present.events import action_event, effect_event, paid_event
from companion.text.language import _
from companion.text.names import listing, money, party_name, space_name

_SIDE_MONEY = ("salary", "double-salary", "snake-eyes", "interest", "trade", "leaving", "bankruptcy", "stake")


class Handing(NamedTuple):
    """All the deeds or items that went from one side to another in a step."""

    giver: int
    taker: int
    spaces: tuple[int, ...]

    def names(self, state: State) -> str:
        return listing([space_name(state.layout, space) for space in self.spaces])


class Caller:
    """Whatever no method here speaks of is called in the words of the history."""

    def action(self, action: a.Single, step: Step) -> CallLine | None:
        state, event = step.before, action_event(action, step)
        if event is None:
            return None
        if isinstance(action, a.Trade):
            first, *others = action.players
            transfer = Transfer((first,), tuple(others), both_ways=True)
            return CallLine(
                event.title, event.detail, "", Rank.BIG, "handshake", first, transfer, is_money=True
            )
        if rule_of(state, action).correction:
            rank = Rank.BOOKKEEPING if isinstance(action, a.Learn) else Rank.NEWS
            return CallLine(event.detail or event.title, rank=rank, icon="wrench")
        # A die seen from its corner, since one face alone would be read as the roll.
        icon = {a.Roll: "cube", a.Draw: "cards"}.get(type(action), "info")
        return CallLine(event.title, event.detail, rank=Rank.MOVE, icon=icon, seat=event.seat)

    def effect(self, effect: e.Effect, state: State, step: Step) -> CallLine | None:
        """`state` is as it stood just before the effect. Payments and changes of owner do not come here."""
        players = state.players
        match effect:
            case e.JailCards(seat, count) if count != players[seat].jail_cards and not is_quiet(step):
                return _jail_card(state, seat, count, step)
            case e.Moved(seat, to, "card" | "back"):
                name, space = players[seat].name, space_name(state.layout, to)
                text = _("{name} moves to {space}", name=name, space=space)
                return CallLine(text, rank=Rank.THING, icon="footprints", seat=seat)
        if (event := effect_event(effect, state)) is None:
            return None
        if is_quiet(step) and isinstance(effect, e.Jailed):
            # The correction says so itself.
            return None
        line = CallLine(event.title, event.detail, seat=event.seat)
        match effect:
            case e.Won(winners):
                return line._replace(rank=Rank.WINNER, icon="trophy" if winners else "flag")
            case e.Flagged(_seat, "out"):
                hands = _("Take the piece off the board.")
                return line._replace(hands=hands, rank=Rank.TURNING_POINT, icon="sign-out")
            case e.Jailed(seat, True) if not players[seat].jailed:
                return line._replace(hands=_("Put the piece in jail."), rank=Rank.BIG, icon="lock")
            case e.Jailed(_seat, jailed):
                return line._replace(icon="lock" if jailed else "lock-open")
        return line

    def payments(self, paid: Sequence[e.Paid], state: State, step: Step) -> CallLine:
        """Several are told as one if they are between the same two, or alike but for one side."""
        first, layout = paid[0], state.layout
        payers = tuple(dict.fromkeys(each.payer for each in paid))
        payees = tuple(dict.fromkeys(each.payee for each in paid))
        is_shared = len(payers) + len(payees) > 2
        amount = first.amount if is_shared else sum(each.amount for each in paid)
        event = paid_event(state, e.Paid(first.payer, first.payee, amount, first.reason, first.forgiven))
        if event.is_correction:
            return CallLine(event.title, rank=Rank.THING, icon="wrench", seat=event.seat, is_money=True)
        text, detail, figure = event.title, event.detail, money(layout, amount)
        names, others = (listing([party_name(state, party) for party in side]) for side in (payers, payees))
        if len(payers) > 1:
            text = _("{names} each paid {other} {amount}", names=names, other=others, amount=figure)
        elif len(payees) > 1:
            text = _("{name} paid {others} {amount} each", name=names, others=others, amount=figure)
        elif len(paid) > 1:
            detail = self.like_payments(paid, state)
        rank = Rank.SIDE_MONEY if first.reason.why in _SIDE_MONEY else Rank.MONEY
        return CallLine(text, detail, "", rank, "coins", event.seat, Transfer(payers, payees, figure), True)

    def handing(self, handing: Handing, step: Step) -> CallLine | None:
        state, (giver, taker, _spaces) = step.after, handing
        things, name, other = handing.names(state), party_name(state, giver), party_name(state, taker)
        if taker == BANK:
            text = _("{name} gives {things} back to the bank", name=name, things=things)
        elif giver == BANK:
            text = _("{name} gets {things}", name=other, things=things)
        else:
            text = _("{name} hands {things} to {other}", name=name, things=things, other=other)
        seat = giver if taker == BANK else taker
        return CallLine(text, rank=Rank.THING, icon="cards", seat=seat, transfer=Transfer((giver,), (taker,)))

    def holdings(self, spaces: Sequence[int], before: State, after: State) -> list[CallLine]:
        """Deeds that kept their owners, and changed in some other way. Like changes share a line."""
        return []

    def like_payments(self, paid: Sequence[e.Paid], state: State) -> str:
        """Why several were made between the same two, for one kind of reason."""
        return " · ".join(dict.fromkeys(reason_text(state.layout, each.reason) for each in paid))


def is_quiet(step: Step) -> bool:
    """A correction matches the app to the table, so that hands have nothing to do."""
    return all(rule_of(step.before, action).correction for action in a.parts(step.action))


def _jail_card(state: State, seat: int, count: int, step: Step) -> CallLine:
    name = state.players[seat].name
    if count > state.players[seat].jail_cards:
        return CallLine(_("{name} keeps a jail card", name=name), icon="key", seat=seat)
    passed_on = any(
        new.jail_cards > old.jail_cards
        for old, new in zip(step.before.players, step.after.players, strict=False)
    )
    hands = "" if passed_on else _("Put it at the bottom of its pile.")
    return CallLine(_("{name} hands in a jail card", name=name), hands=hands, icon="key", seat=seat)


caller_of = GamePart("calls", Caller, Caller).for_layout
