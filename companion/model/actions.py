"""What the table tells the app. Each is one line of a record; a save names it by its tag."""

from typing import Literal, final

from msgspec import Struct

from companion.model.layout import Card, Parts
from companion.model.state import Mode
from companion.model.tasks import Piece


class BaseAction(
    Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False, tag_field="do"
):
    pass


SpeedFace = int | Literal["bus", "mr"]


class Roll(BaseAction, frozen=True, tag="roll"):
    """A game with one die leaves `second` at 0."""

    first: int
    second: int = 0
    speed: SpeedFace = 0

    @property
    def faces(self) -> tuple[SpeedFace, ...]:
        return tuple(face for face in (self.first, self.second, self.speed) if face)

    @property
    def total(self) -> int:
        """The Speed Die's pictures count 0."""
        return self.first + self.second + (self.speed if isinstance(self.speed, int) else 0)

    @property
    def is_doubles(self) -> bool:
        return self.first == self.second


class MoveTo(BaseAction, frozen=True, tag="move-to"):
    space: int


class RideBus(BaseAction, frozen=True, tag="move"):
    steps: int


class Deal(BaseAction, frozen=True, tag="deal"):
    spaces: tuple[int, ...]


class PayFlat(BaseAction, frozen=True, tag="pay-flat"):
    pass


class PayTenth(BaseAction, frozen=True, tag="pay-tenth"):
    pass


class TimeUp(BaseAction, frozen=True, tag="time-up"):
    pass


class AsPrinted(BaseAction, frozen=True, tag="as-printed"):
    """The player does what the space remembers, with a value for each part that they choose."""

    chosen: tuple[int, ...] = ()


class PayFine(BaseAction, frozen=True, tag="pay-fine"):
    """Bank only asks nobody to roll, so there the prisoner is named. So with `UseCard`."""

    player: int | None = None


class UseCard(BaseAction, frozen=True, tag="use-card"):
    player: int | None = None


class Draw(BaseAction, frozen=True, tag="card"):
    card: Card


class Buy(BaseAction, frozen=True, tag="buy"):
    pass


class Decline(BaseAction, frozen=True, tag="decline"):
    pass


class Bid(BaseAction, frozen=True, tag="bid"):
    player: int
    amount: int


class Sold(BaseAction, frozen=True, tag="sold"):
    space: int | None = None


class Bankrupt(BaseAction, frozen=True, tag="bankrupt"):
    player: int | None = None


class Stop(BaseAction, frozen=True, tag="stop"):
    pass


class Continue(BaseAction, frozen=True, tag="continue"):
    pass


class Take(BaseAction, frozen=True, tag="take"):
    pass


class Pass(BaseAction, frozen=True, tag="pass"):
    pass


class PlaceCircle(BaseAction, frozen=True, tag="circle"):
    space: int
    times: int
    colours: tuple[str, ...] = ()


Basket = tuple[tuple[int, int], ...]
"""The items bought, each with the Circle token spent on it, or 0."""


class Checkout(BaseAction, frozen=True, tag="checkout"):
    """With no basket, the best one."""

    basket: Basket | None = None


class Build(BaseAction, frozen=True, tag="build"):
    space: int


class Sell(BaseAction, frozen=True, tag="sell"):
    space: int


class SellAll(BaseAction, frozen=True, tag="sell-all"):
    space: int


class SellDown(BaseAction, frozen=True, tag="sell-down"):
    """The group of `space` is left with so many houses in all, and no hotel."""

    space: int
    houses: int


class Mortgage(BaseAction, frozen=True, tag="mortgage"):
    space: int


class Redeem(BaseAction, frozen=True, tag="redeem"):
    space: int


class AuctionPiece(BaseAction, frozen=True, tag="auction"):
    piece: Piece


class Claim(BaseAction, frozen=True, tag="claim"):
    """With no player, every owner claims."""

    player: int | None = None


class Side(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """What one player gives in a trade. Between two sides, `to` goes without saying."""

    player: int
    cash: int = 0
    spaces: tuple[int, ...] = ()
    jail_cards: int = 0
    to: int | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.cash or self.spaces or self.jail_cards)


class Trade(BaseAction, frozen=True, tag="trade"):
    first: Side
    second: Side
    more: tuple[Side, ...] = ()

    @property
    def sides(self) -> tuple[Side, ...]:
        return (self.first, self.second, *self.more)

    @property
    def gifts(self) -> list[tuple[Side, int]]:
        """Each side with the player who gets it."""
        others = (self.second.player, *[self.first.player] * (len(self.more) + 1))
        return [(s, other if s.to is None else s.to) for s, other in zip(self.sides, others, strict=True)]

    @property
    def players(self) -> list[int]:
        return list(dict.fromkeys([*(side.player for side in self.sides), *(to for _side, to in self.gifts)]))


class Pay(BaseAction, frozen=True, tag="pay"):
    payer: int
    payee: int
    amount: int
    note: str = ""


class PayPart(BaseAction, frozen=True, tag="pay-part"):
    """A payment that counts towards the payer's debt to the payee."""

    payer: int
    payee: int
    amount: int
    note: str = ""


class Settle(BaseAction, frozen=True, tag="settle"):
    amount: int


class LetOff(BaseAction, frozen=True, tag="let-off"):
    """The owner hands back rent that the guest has paid."""

    owner: int
    guest: int
    amount: int
    space: int


class Promise(BaseAction, frozen=True, tag="promise"):
    owner: int
    guest: int
    times: int
    spaces: tuple[int, ...] = ()


class Loan(BaseAction, frozen=True, tag="loan"):
    """With no `repay`, as much is owed as is lent."""

    lender: int
    borrower: int
    amount: int
    repay: int | None = None


class Repay(BaseAction, frozen=True, tag="repay"):
    borrower: int
    lender: int
    amount: int


TEXT_COLUMNS = ("name", "kind", "group")
AMOUNT_COLUMNS = ("price", *(f"rent{n}" for n in range(6)), "house_cost", "mortgage", "tax", "savings")


class Learn(BaseAction, frozen=True, tag="learn"):
    """`values` are by column of a board sheet."""

    space: int
    values: tuple[tuple[str, int | str], ...]


class Finish(BaseAction, frozen=True, tag="finish"):
    pass


class Abandon(BaseAction, frozen=True, tag="abandon"):
    pass


class Leave(BaseAction, frozen=True, tag="leave"):
    player: int


class Land(BaseAction, frozen=True, tag="land"):
    """Bank only: a player has come to a space."""

    player: int
    space: int


class Salary(BaseAction, frozen=True, tag="salary"):
    player: int


class Till(BaseAction, frozen=True, tag="till"):
    """Bank only: a player wants to check out now."""

    player: int


class Set(BaseAction, frozen=True, tag="set"):
    """A correction. `of` is the player or the space, where the setting has one; yes and no are 1 and 0."""

    setting: str
    value: int
    of: int = 0


class SetCircles(BaseAction, frozen=True, tag="set-circles"):
    player: int
    circles: tuple[int, ...]


class SetCirclesAt(BaseAction, frozen=True, tag="set-circles-at"):
    space: int
    circles: tuple[int, ...]


class SetOption(BaseAction, frozen=True, tag="set-option"):
    option: str
    on: bool


class SetMode(BaseAction, frozen=True, tag="set-mode"):
    mode: Mode


class SetName(BaseAction, frozen=True, tag="set-name"):
    player: int
    name: str


class SetPiece(BaseAction, frozen=True, tag="set-piece"):
    player: int
    piece: str


class SetSeats(BaseAction, frozen=True, tag="set-seats"):
    order: tuple[int, ...]


class Join(BaseAction, frozen=True, tag="join"):
    name: str


class Printed(BaseAction, frozen=True, tag="printed"):
    """A player does whatever else is printed on a space, and the space remembers it."""

    player: int
    space: int
    parts: Parts


class Skip(BaseAction, frozen=True, tag="skip"):
    pass


Single = (
    Roll | PayFine | UseCard | Draw | Buy | Decline | Bid | Sold | Bankrupt | Stop | Continue | Take | Pass
    | PlaceCircle | Checkout | Build | Sell | SellAll | Mortgage | Redeem | AuctionPiece | Claim | Trade | Pay
    | Learn | Finish | Leave | Land | Salary | Till | Set | SetCircles | SetCirclesAt | SetOption | SetMode
    | SetName | SetPiece | SetSeats | Join | MoveTo | RideBus | Deal | PayFlat | PayTenth | TimeUp | SellDown
    | PayPart | Settle | LetOff | Promise | Loan | Repay | AsPrinted | Printed | Skip | Abandon
)  # fmt: skip


@final
class Together(BaseAction, frozen=True, tag="together"):
    """Several actions as one: all or none happen, and one undo takes them back."""

    actions: tuple[Single, ...]


class Undo(BaseAction, frozen=True, tag="undo"):
    steps: int = 1


class Redo(BaseAction, frozen=True, tag="redo"):
    steps: int = 1


Play = Single | Together


class Amend(BaseAction, frozen=True, tag="amend"):
    """The steps `[start:stop]`, counted from 0, were really `plays`."""

    start: int
    stop: int
    plays: tuple[Play, ...] = ()


Action = Play | Undo | Redo | Amend


def together(*actions: Single) -> Play:
    return actions[0] if len(actions) == 1 else Together(actions)


def parts(action: Play) -> tuple[Single, ...]:
    # The simulator comes here at every action, and a failing `isinstance` is five times slower.
    return action.actions if type(action) is Together else (action,)
