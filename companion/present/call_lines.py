"""One line of the call: a thing that happened, and what hands must do about it."""

from enum import IntEnum
from typing import NamedTuple


class Rank(IntEnum):
    """The line of the highest rank is the headline; of two, the later."""

    BOOKKEEPING = 0
    # A roll, a bid, a drawn card.
    MOVE = 1
    NEWS = 2
    # Salary, and money that only comes along with something else.
    SIDE_MONEY = 3
    # A deed, an item or a token changes hands; a piece is sent somewhere.
    THING = 4
    MONEY = 5
    # A trade, a debt, a checkout, going to jail.
    BIG = 6
    # Someone is out; the last round.
    TURNING_POINT = 7
    WINNER = 8


class Transfer(NamedTuple):
    """What can be read upside down: pieces, an arrow, and a figure or else the line's icon."""

    # Seats, BANK or POT. One side may have several, who each give or get the figure.
    givers: tuple[int, ...]
    takers: tuple[int, ...]
    figure: str = ""
    both_ways: bool = False
    # For those who cannot read: the figure as coins, and a picture of what it is paid for.
    coins: int = 0
    thing: str = ""
    # Only cash has the box's sign before it.
    is_cash: bool = True


class CallLine(NamedTuple):
    # A whole short sentence that names everyone whom it concerns. The voice says this.
    text: str
    # Why, or how it adds up.
    detail: str = ""
    # What must be done on the real table.
    hands: str = ""
    rank: Rank = Rank.NEWS
    icon: str = "info"
    seat: int | None = None
    transfer: Transfer | None = None
    # Whether "money only" speaks it.
    is_money: bool = False

    @property
    def sentence(self) -> str:
        told = f"{self.text}: {self.detail}" if self.detail else self.text
        return f"{told.rstrip('.')}. {self.hands}" if self.hands else told
