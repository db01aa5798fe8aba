"""What is left to do in a turn. The rules work through steps; a question waits for the table."""

from typing import Literal

from msgspec import Struct

Piece = Literal["house", "hotel"]


class Item(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="task"):
    """A saved game names a task by its tag, so tags and fields never change."""


class AskRoll(Item, frozen=True, tag="roll"):
    player: int


class AskCard(Item, frozen=True, tag="card"):
    player: int
    deck: str


class AskBuy(Item, frozen=True, tag="buy"):
    player: int
    space: int


class Auction(Item, frozen=True, tag="auction"):
    lot: int | Piece
    bidder: int | None = None
    bid: int = 0


class AskUtilityRoll(Item, frozen=True, tag="utility-roll"):
    player: int
    space: int
    times: int


class AskStop(Item, frozen=True, tag="stop"):
    """The player may stop at `space`, or go `further` steps beyond it."""

    player: int
    space: int
    further: int


class AskTake(Item, frozen=True, tag="take"):
    player: int
    space: int


class AskCircle(Item, frozen=True, tag="circle"):
    """With no player, one of the set-up tokens."""

    player: int | None


class AskRead(Item, frozen=True, tag="read"):
    player: int
    space: int


class AskIdentify(Item, frozen=True, tag="identify"):
    """The player has landed on a space whose kind the layout does not know."""

    player: int
    space: int


class AskCheckout(Item, frozen=True, tag="checkout"):
    player: int
    final: bool = False


class Banking(Item, frozen=True, tag="bank"):
    """Bank only: nothing is asked, and it is nobody's turn."""


class Move(Item, frozen=True, tag="move"):
    player: int
    steps: int


class EndTurn(Item, frozen=True, tag="end-turn"):
    pass


class EndGame(Item, frozen=True, tag="end-game"):
    pass


Question = (
    AskRoll | AskCard | AskBuy | Auction | AskUtilityRoll | AskStop | AskTake | AskCircle | AskRead
    | AskIdentify | AskCheckout | Banking
)  # fmt: skip
Task = Question | Move | EndTurn | EndGame
