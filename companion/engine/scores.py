"""How the players stand."""

from companion.engine.draft import game_of
from companion.model.state import State


def standings(state: State) -> list[tuple[int, int]]:
    """Each seat with its score, the leader first. Of those who are out, the last to go."""
    score = game_of(state.layout).score
    scores = state.final_scores or [score(state, seat) for seat in range(len(state.players))]
    # A released save does not hold the scores that its winners had.
    playing = sorted(state.seats, key=lambda seat: (seat in state.winners, scores[seat]), reverse=True)
    return [(seat, scores[seat][0]) for seat in (*playing, *reversed(state.gone))]
