"""What is left to do in a turn. The rules work through steps; a question waits for the table."""

from typing import ClassVar

from msgspec import Struct


class Task(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False, tag_field="task"):
    """A saved game names a task by its tag, so tags and fields never change.

    The tasks here are shared. A game has its own in its `actions.py`.
    """

    # While it is open, nobody may spend or give away their cash.
    binds_cash: ClassVar[bool] = False

    def without(self, seat: int) -> "Task | None":
        """What is left of it when a player goes out."""
        return None if getattr(self, "player", None) == seat else self

    def as_first_asked(self) -> "Task":
        """Less the answers so far, for a question that takes several."""
        return self


class MoveTask(Task, frozen=True):
    """The rest of a player's move, which lapses when the banker puts the piece elsewhere."""

    player: int


class AskRoll(Task, frozen=True, tag="roll"):
    player: int

    def without(self, seat: int) -> Task:
        return EndTurn() if self.player == seat else self


class AskCard(Task, frozen=True, tag="card"):
    player: int
    deck: str


class AskUtilityRoll(Task, frozen=True, tag="utility-roll"):
    player: int
    space: int
    times: int


class AskStop(MoveTask, frozen=True, tag="stop"):
    """The player may stop at `space`, or go `further` steps beyond it."""

    space: int
    further: int


class AskIdentify(MoveTask, frozen=True, tag="identify"):
    """The player has landed on a space whose kind the layout does not know."""

    space: int


class AskAnywhere(MoveTask, frozen=True, tag="anywhere"):
    """The player goes forward to a space of their choice."""


class AskBus(MoveTask, frozen=True, tag="bus"):
    """The player moves by either white die, or by their sum."""

    first: int
    second: int


class AskPrinted(Task, frozen=True, tag="printed"):
    """The space has something else printed on it, which the player may now do."""

    player: int
    space: int


class Banking(Task, frozen=True, tag="bank"):
    """Bank only: nothing is asked, and it is nobody's turn."""


class Move(MoveTask, frozen=True, tag="move"):
    steps: int


class MrMonopoly(MoveTask, frozen=True, tag="mr-monopoly"):
    """The Speed Die's second move, once the first is settled."""


class EndTurn(Task, frozen=True, tag="end-turn"):
    pass


class EndGame(Task, frozen=True, tag="end-game"):
    pass
