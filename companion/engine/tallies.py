"""What a game declares about its state, so that two states can be compared and a table matched."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from companion.model.actions import Set, Single
from companion.model.state import State

# The rows of a player that few tables need stand from here on.
RARE = 100


class Option(NamedTuple):
    name: str
    label: str
    value: object


class Tally(NamedTuple):
    """One thing that the real table shows and the app keeps, such as a player's cash.

    Each function takes a state and the seat or the space; 0 for what belongs to the whole table.
    """

    name: str
    of: Literal["player", "space", "table"]
    # Its row in "Fix a mistake", which is a switch for a true or false value. An empty label hides it.
    label: Callable[[State, int], str] = lambda state, of: ""
    place: int = RARE
    is_money: bool = False
    # Its value. By default, the player's or the state's field of its name: `jail_cards` for "jail-cards".
    read: Callable[[State, int], Any] | None = None
    # Buttons in place of a keypad.
    options: Callable[[State, int], Sequence[Option]] | None = None
    # The action that gives it a value. By default, the `set` of the tally's own name.
    correction: Callable[[State, int, Any], Single] | None = None
    # Its icon among the things that hands must move. With none, hands have nothing to do about it.
    icon: str = ""
    # A player's gain or loss in a word or two, from the old value and the new.
    brief: Callable[[State, Any, Any], str] | None = None
    # Its value is a player's seat, or the bank.
    is_seat: bool = False

    def value(self, state: State, of: int) -> Any:
        if self.read:
            return self.read(state, of)
        return getattr(state.players[of] if self.of == "player" else state, self.name.replace("-", "_"))

    def stating(self, state: State, of: int, value: Any) -> Single:
        return self.correction(state, of, value) if self.correction else Set(self.name, int(value), of)


class Owing(NamedTuple):
    """A list of what players owe, such as debts. No correction states these."""

    entries: Callable[[State], Sequence[Any]]
    text: Callable[[State, Any], str]
    icon: str = "hand-coins"
