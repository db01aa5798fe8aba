"""A state as the JSON that commands print and phones receive."""

from typing import Any

from msgspec.structs import asdict

from companion.model.state import BANK, POT, Debt, State, asked, kind_of
from companion.model.tasks import Auction

Json = dict[str, Any]


def _name(state: State, party: int | None) -> str | None:
    if party is None:
        return None
    return "bank" if party == BANK else "pot" if party == POT else state.players[party].name


def _debt(state: State, debt: Debt) -> Json:
    return {
        "player": _name(state, debt.player),
        "creditor": _name(state, debt.creditor),
        "amount": debt.amount,
    }


def _pending(state: State) -> Json | None:
    question = state.pending
    if question is None:
        return None
    details = _debt(state, question) if isinstance(question, Debt) else asdict(question)
    if isinstance(question, Auction):
        details["bidder"] = _name(state, question.bidder)
    return {"kind": kind_of(question), **details, "player": _name(state, asked(question))}


def _player(state: State, seat: int) -> Json:
    player = state.players[seat]
    shown: Json = {
        "cash": player.cash,
        "position": player.position,
        "jailed": player.jailed,
        "jail_cards": player.jail_cards,
    }
    if player.out or not state.is_shopping:
        shown["out"] = player.out
    if state.is_shopping:
        shown |= {"savings": player.savings, "cart": state.holdings(seat), "circles": list(player.circles)}
    return shown


def state_json(state: State) -> Json:
    shown: Json = {
        "pending": _pending(state),
        "winners": sorted(state.players[seat].name for seat in state.winners),
        "players": {player.name: _player(state, seat) for seat, player in enumerate(state.players)},
        "mode": state.mode,
    }
    if state.is_shopping:
        return shown | {
            "red_card": _name(state, state.red_card),
            "circles": {str(space): list(tokens) for space, tokens in enumerate(state.circles) if tokens},
            "circle_pile": state.circle_pile,
            "last_round": state.last_round is not None,
        }
    return shown | {
        "deeds": {
            str(space): {
                "owner": _name(state, deed.owner),
                "buildings": deed.buildings,
                "mortgaged": deed.mortgaged,
            }
            for space, deed in enumerate(state.deeds)
            if deed
        },
        "debts": [_debt(state, debt) for debt in state.debts],
        "claims": [_debt(state, claim) for claim in state.claims],
        "pot": state.pot,
    }
