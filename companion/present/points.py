"""What a game counts beside cash. Its `points.py`, if it has one, says how that is shown."""

from companion.model.effects import Scored
from companion.model.finding import GamePart
from companion.model.layout import Layout
from companion.model.state import State
from companion.present.notes import Pile
from companion.present.prompt import Bill
from companion.text.language import number


class Points:
    icon = ""

    def held_by(self, state: State, seat: int) -> int | None:
        """None in a game that counts only cash."""
        return None

    def caption(self) -> str:
        """One word, under the figure."""
        return ""

    def figure(self, amount: int) -> str:
        return number(amount)

    def title(self, state: State, scored: Scored) -> str:
        return f"{state.players[scored.player].name}: {self.figure(scored.amount)}"

    def bill(self, state: State, scored: Scored) -> Bill | None:
        return None

    def piles(self, layout: Layout, amount: int) -> list[Pile]:
        """With paper money, the tokens that make up an amount."""
        return []

    def hand_over(self, layout: Layout, amount: int) -> str:
        return ""


points_of = GamePart("points", Points, Points).for_layout
