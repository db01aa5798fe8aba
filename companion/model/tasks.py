"""What is left to do in a turn. The rules work through steps; a question waits for the table."""

from typing import ClassVar, Literal

from msgspec import Struct

Piece = Literal["house", "hotel"]


class BaseTask(
    Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False, tag_field="task"
):
    """A saved game names a task by its tag, so tags and fields never change."""


class AskRoll(BaseTask, frozen=True, tag="roll"):
    player: int


class AskCard(BaseTask, frozen=True, tag="card"):
    player: int
    deck: str


class AskBuy(BaseTask, frozen=True, tag="buy"):
    player: int
    space: int


class Auction(BaseTask, frozen=True, tag="auction"):
    lot: int | Piece
    bidder: int | None = None
    bid: int = 0


class AskUtilityRoll(BaseTask, frozen=True, tag="utility-roll"):
    player: int
    space: int
    times: int


class AskStop(BaseTask, frozen=True, tag="stop"):
    """The player may stop at `space`, or go `further` steps beyond it."""

    player: int
    space: int
    further: int


class AskTake(BaseTask, frozen=True, tag="take"):
    player: int
    space: int


class AskCircle(BaseTask, frozen=True, tag="circle"):
    """With no player, one of the set-up tokens."""

    player: int | None


class AskRead(BaseTask, frozen=True, tag="read"):
    player: int
    space: int


class AskIdentify(BaseTask, frozen=True, tag="identify"):
    """The player has landed on a space whose kind the layout does not know."""

    player: int
    space: int


class AskCheckout(BaseTask, frozen=True, tag="checkout"):
    player: int
    final: bool = False


class AskAnywhere(BaseTask, frozen=True, tag="anywhere"):
    """The player goes forward to a space of their choice."""

    player: int


class AskBus(BaseTask, frozen=True, tag="bus"):
    """The player moves by either white die, or by their sum."""

    player: int
    first: int
    second: int


class AskDeal(BaseTask, frozen=True, tag="deal"):
    player: int


class AskTax(BaseTask, frozen=True, tag="tax"):
    """`worth` is the player's on landing. Formats 1 to 3 did not keep it."""

    untold: ClassVar = ("worth",)

    player: int
    space: int
    worth: int | None = None


class AskPrinted(BaseTask, frozen=True, tag="printed"):
    """The space has something else printed on it, which the player may now do."""

    player: int
    space: int


class Banking(BaseTask, frozen=True, tag="bank"):
    """Bank only: nothing is asked, and it is nobody's turn."""


class Move(BaseTask, frozen=True, tag="move"):
    player: int
    steps: int


class MrMonopoly(BaseTask, frozen=True, tag="mr-monopoly"):
    """The Speed Die's second move, once the first is settled."""

    player: int


class EndTurn(BaseTask, frozen=True, tag="end-turn"):
    pass


class EndGame(BaseTask, frozen=True, tag="end-game"):
    pass


Question = (
    AskRoll | AskCard | AskBuy | Auction | AskUtilityRoll | AskStop | AskTake | AskCircle | AskRead
    | AskIdentify | AskCheckout | Banking | AskAnywhere | AskBus | AskDeal | AskTax | AskPrinted
)  # fmt: skip
Task = Question | Move | MrMonopoly | EndTurn | EndGame
