"""What the table tells the app. Each is one line of a record; a save names it by its tag."""

from typing import Literal

from msgspec import Struct

from companion.model.layout import Card
from companion.model.state import Mode
from companion.model.tasks import Piece


class Line(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="do"):
    pass


class Roll(Line, frozen=True, tag="roll"):
    first: int
    second: int


class PayFine(Line, frozen=True, tag="pay-fine"):
    """Bank only asks nobody to roll, so there the prisoner is named. So with `UseCard`."""

    player: int | None = None


class UseCard(Line, frozen=True, tag="use-card"):
    player: int | None = None


class Draw(Line, frozen=True, tag="card"):
    card: Card


class Buy(Line, frozen=True, tag="buy"):
    pass


class Decline(Line, frozen=True, tag="decline"):
    pass


class Bid(Line, frozen=True, tag="bid"):
    player: int
    amount: int


class Sold(Line, frozen=True, tag="sold"):
    space: int | None = None


class Bankrupt(Line, frozen=True, tag="bankrupt"):
    player: int | None = None


class Stop(Line, frozen=True, tag="stop"):
    pass


class Continue(Line, frozen=True, tag="continue"):
    pass


class Take(Line, frozen=True, tag="take"):
    pass


class Pass(Line, frozen=True, tag="pass"):
    pass


class PlaceCircle(Line, frozen=True, tag="circle"):
    space: int
    times: int
    colours: tuple[str, ...] = ()


Basket = tuple[tuple[int, int], ...]
"""The items bought, each with the Circle token spent on it, or 0."""


class Checkout(Line, frozen=True, tag="checkout"):
    """With no basket, the best one."""

    basket: Basket | None = None


class Build(Line, frozen=True, tag="build"):
    space: int


class Sell(Line, frozen=True, tag="sell"):
    space: int


class SellAll(Line, frozen=True, tag="sell-all"):
    space: int


class Mortgage(Line, frozen=True, tag="mortgage"):
    space: int


class Redeem(Line, frozen=True, tag="redeem"):
    space: int


class AuctionPiece(Line, frozen=True, tag="auction"):
    piece: Piece


class Claim(Line, frozen=True, tag="claim"):
    """With no player, every owner claims."""

    player: int | None = None


class Side(Struct, frozen=True, omit_defaults=True, gc=False):
    """What one player gives in a trade."""

    player: int
    cash: int = 0
    spaces: tuple[int, ...] = ()
    jail_cards: int = 0

    @property
    def is_empty(self) -> bool:
        return not (self.cash or self.spaces or self.jail_cards)


class Trade(Line, frozen=True, tag="trade"):
    first: Side
    second: Side


class Pay(Line, frozen=True, tag="pay"):
    payer: int
    payee: int
    amount: int


TEXT_COLUMNS = ("name", "kind", "group")
AMOUNT_COLUMNS = ("price", *(f"rent{n}" for n in range(6)), "house_cost", "mortgage", "tax", "savings")


class Learn(Line, frozen=True, tag="learn"):
    """`values` are by column of a board sheet."""

    space: int
    values: tuple[tuple[str, int | str], ...]


class Finish(Line, frozen=True, tag="finish"):
    pass


class Leave(Line, frozen=True, tag="leave"):
    player: int


class Land(Line, frozen=True, tag="land"):
    """Bank only: a player has come to a space."""

    player: int
    space: int


class Salary(Line, frozen=True, tag="salary"):
    player: int


class Till(Line, frozen=True, tag="till"):
    """Bank only: a player wants to check out now."""

    player: int


Setting = Literal[
    "cash", "savings", "position", "jailed", "jail-tries", "jail-cards", "lapped", "salary-due",
    "owner", "buildings", "mortgaged", "red-card", "turn", "pot", "circle-pile",
]  # fmt: skip


class Set(Line, frozen=True, tag="set"):
    """A correction. `of` is the player or the space, where the setting has one; yes and no are 1 and 0."""

    setting: Setting
    value: int
    of: int = 0


class SetCircles(Line, frozen=True, tag="set-circles"):
    player: int
    circles: tuple[int, ...]


class SetCirclesAt(Line, frozen=True, tag="set-circles-at"):
    space: int
    circles: tuple[int, ...]


class SetOption(Line, frozen=True, tag="set-option"):
    option: str
    on: bool


class SetMode(Line, frozen=True, tag="set-mode"):
    mode: Mode


Single = (
    Roll | PayFine | UseCard | Draw | Buy | Decline | Bid | Sold | Bankrupt | Stop | Continue | Take | Pass
    | PlaceCircle | Checkout | Build | Sell | SellAll | Mortgage | Redeem | AuctionPiece | Claim | Trade | Pay
    | Learn | Finish | Leave | Land | Salary | Till | Set | SetCircles | SetCirclesAt | SetOption | SetMode
)  # fmt: skip


class Together(Line, frozen=True, tag="together"):
    """Several actions as one: all or none happen, and one undo takes them back."""

    actions: tuple[Single, ...]


class Undo(Line, frozen=True, tag="undo"):
    steps: int = 1


class Redo(Line, frozen=True, tag="redo"):
    steps: int = 1


Play = Single | Together
Action = Play | Undo | Redo


def together(*actions: Single) -> Play:
    return actions[0] if len(actions) == 1 else Together(actions)


def parts(action: Play) -> tuple[Single, ...]:
    return action.actions if isinstance(action, Together) else (action,)
