"""What a game's boxes may hold, for the checks, the editor, board sheets and set-up."""

from collections.abc import Iterable

from companion.model.finding import GamePart
from companion.model.layout import Amounts, Layout, Space
from companion.model.limits import MOST_PLAYERS
from companion.text.language import _
from companion.text.names import Role


class GameBox:
    """What all games share. Each has a subclass that states its differences, as `BOX` in its box.py."""

    # For a board sheet that does not say.
    amounts = Amounts()
    most_players = MOST_PLAYERS
    # What its cards usually pay, beside the salary in `amounts`.
    card_amounts: tuple[int, ...] = (10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200)
    # The pieces that an edition may have its own word for.
    words: tuple[Role, ...] = ()
    # The columns of an exported sheet, even where they are empty.
    columns: tuple[str, ...] = ("index", "name", "kind", "group", "price")
    # The kind that most of its spaces are.
    usual_kind = ""
    icon = "house"
    # Whether set-up offers to roll for who starts.
    rolls_off = True
    # The house rule that makes its printed short game, if it has one.
    short_game = ""

    def tagline(self) -> str:
        raise NotImplementedError

    def who_starts(self) -> str:
        return _("The highest roll starts")

    def calculator(self) -> str:
        """The name of a sum that the home screen offers with no game, if there is one."""
        return ""

    def printed_rules(self, layout: Layout) -> dict[str, str]:
        """House rules that the rule book in fact asks for, each with what the app does instead."""
        return {}

    def amount_labels(self, layout: Layout) -> dict[str, str]:
        """The fields of Amounts that only this game uses."""
        return {}

    def piece_lists(self) -> dict[str, str]:
        """The fields of Amounts that hold a number for each piece, with the advice for typing them."""
        return {}

    def likeness(self, spaces: tuple[Space, ...]) -> float:
        """A board sheet that names no game is taken for the one that it is most like."""
        return sum(space.kind == self.usual_kind for space in spaces)

    def board_slips(self, layout: Layout) -> Iterable[str]:
        return ()


_BOXES = GamePart("box", GameBox)
box_of = _BOXES.for_layout
game_boxes = _BOXES.of_all
