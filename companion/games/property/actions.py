"""The property game's own actions and questions. Saves hold them, so tags and fields never change."""

from typing import ClassVar, Literal

from companion.model.actions import Single
from companion.model.tasks import Task

Piece = Literal["house", "hotel"]


class Deal(Single, frozen=True, tag="deal"):
    spaces: tuple[int, ...]


class PayFlat(Single, frozen=True, tag="pay-flat"):
    pass


class PayTenth(Single, frozen=True, tag="pay-tenth"):
    pass


class Buy(Single, frozen=True, tag="buy"):
    pass


class Decline(Single, frozen=True, tag="decline"):
    pass


class Bid(Single, frozen=True, tag="bid"):
    player: int
    amount: int


class Sold(Single, frozen=True, tag="sold"):
    space: int | None = None


class Bankrupt(Single, frozen=True, tag="bankrupt"):
    player: int | None = None


class Build(Single, frozen=True, tag="build"):
    space: int


class Sell(Single, frozen=True, tag="sell"):
    space: int


class SellAll(Single, frozen=True, tag="sell-all"):
    space: int


class SellDown(Single, frozen=True, tag="sell-down"):
    """The group of `space` is left with so many houses in all, and no hotel."""

    space: int
    houses: int


class Mortgage(Single, frozen=True, tag="mortgage"):
    space: int


class Redeem(Single, frozen=True, tag="redeem"):
    space: int


Raising = Sell | SellAll | SellDown | Mortgage


class AuctionPiece(Single, frozen=True, tag="auction"):
    piece: Piece


class Claim(Single, frozen=True, tag="claim"):
    """With no player, every owner claims."""

    player: int | None = None

    def said_by(self, seat: int) -> "Claim":
        return Claim(seat) if self.player is None else self


class LetOff(Single, frozen=True, tag="let-off"):
    """The owner hands back rent that the guest has paid."""

    owner: int
    guest: int
    amount: int
    space: int


class Promise(Single, frozen=True, tag="promise"):
    owner: int
    guest: int
    times: int
    spaces: tuple[int, ...] = ()


class Loan(Single, frozen=True, tag="loan"):
    """With no `repay`, as much is owed as is lent."""

    brings_cash: ClassVar = True

    lender: int
    borrower: int
    amount: int
    repay: int | None = None


class Repay(Single, frozen=True, tag="repay"):
    borrower: int
    lender: int
    amount: int


class AskBuy(Task, frozen=True, tag="buy"):
    player: int
    space: int


class Auction(Task, frozen=True, tag="auction"):
    binds_cash: ClassVar = True

    lot: int | Piece
    bidder: int | None = None
    bid: int = 0

    def without(self, seat: int) -> "Auction":
        return self.as_first_asked() if self.bidder == seat else self

    def as_first_asked(self) -> "Auction":
        return Auction(self.lot)


class AskDeal(Task, frozen=True, tag="deal"):
    player: int


class AskTax(Task, frozen=True, tag="tax"):
    """`worth` is the player's on landing. Formats 1 to 3 did not keep it."""

    untold: ClassVar = ("worth",)

    player: int
    space: int
    worth: int | None = None
