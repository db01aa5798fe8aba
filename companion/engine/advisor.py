"""What the odds and the weighing of a trade need to know of a game."""

from typing import Literal

from companion.model.finding import GamePart
from companion.model.layout import Layout
from companion.model.state import State

# In a short stay a player pays the fine at once; in a long one they try for doubles to the last.
Stay = Literal["short", "long"]
Group = tuple[int, ...]


class Advisor:
    """`ADVISOR` in a game's `advisor.py`. A subclass states only what differs."""

    # After the last failed try in jail, a player either moves by that throw or rolls afresh.
    moves_by_last_try = True

    def odds_assumptions(self, layout: Layout) -> list[str]:
        return []

    def prospects(self, state: State, seat: int, jail: Stay) -> float:
        """What a player's holdings promise, as the one figure that a trade is judged by."""
        return 0

    def prospects_text(self, layout: Layout, name: str, before: float, after: float) -> str | None:
        return None

    def transfer_interest(self, state: State, space: int) -> int:
        """What the player who gets this space in a trade pays the bank at once."""
        return 0

    def whole_groups(self, state: State, seat: int) -> set[Group]:
        """The groups that earn a player more for being complete."""
        return set()


_ADVISORS = GamePart("advisor", Advisor, Advisor)


def advisor_of(layout: Layout) -> Advisor:
    return _ADVISORS.of(layout.rules)
