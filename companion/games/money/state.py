"""Just the money keeps nothing beyond the shared state."""

from msgspec.structs import replace

from companion.engine.pot import PARKING_POT
from companion.model.state import State


class MoneyState(State, frozen=True):
    def laid_out(self) -> State:
        """There is only one way to bank, and the pot is always there."""
        return replace(self, mode="bank", options=frozenset({PARKING_POT}))


STATE = MoneyState
