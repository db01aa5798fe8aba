"""A state as the JSON that commands print and phones receive. Each game adds its own keys."""

from companion.engine.draft import Json, game_of
from companion.engine.leaving import standings
from companion.model.history import History
from companion.model.state import State, kind_of
from companion.model.tasks import AskRoll
from companion.text.words import named_fields


def _pending(state: State) -> Json | None:
    question = state.pending
    if question is None:
        return None
    shown = {"kind": kind_of(question), **named_fields(state, question)}
    shown.setdefault("player", None)
    if isinstance(question, AskRoll):
        shown["dice"] = len(game_of(state.layout).throws(state)[0].faces)
    return shown


def _player(state: State, seat: int) -> Json:
    player = state.players[seat]
    return {
        "cash": player.cash,
        "position": player.position,
        "jailed": player.jailed,
        "jail_cards": player.jail_cards,
        "away": player.away,
        **game_of(state.layout).player_json(state, seat),
    }


def game_json(history: History) -> Json:
    return state_json(history.state) | {"steps": len(history.steps)}


def state_json(state: State) -> Json:
    return {
        "pending": _pending(state),
        "winners": sorted(state.players[seat].name for seat in state.winners),
        "players": {player.name: _player(state, seat) for seat, player in enumerate(state.players)},
        "mode": state.mode,
        "order": [state.players[seat].name for seat in state.seats],
        "standings": [state.players[seat].name for seat, _score in standings(state)] if state.winners else [],
        **game_of(state.layout).state_json(state),
    }
