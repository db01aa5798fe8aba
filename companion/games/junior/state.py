"""What Junior keeps beyond the shared state."""

from typing import ClassVar

from companion.model.state import Player, State


class Child(Player, frozen=True):
    # Their token card has been passed to them.
    token_card: bool = False


class JuniorState(State, frozen=True):
    player_type: ClassVar = Child

    players: tuple[Child, ...]


STATE = JuniorState


def junior_state(state: State) -> JuniorState:
    assert type(state) is JuniorState
    return state
