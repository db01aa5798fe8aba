"""What the table tells the app. Each is one line of a record; a save names it by its tag."""

from typing import ClassVar, Generic, Literal, final

from typing_extensions import TypeVar

from companion.model.layout import RENTS, Card, Parts
from companion.model.state import Fact, Mode


class BaseAction(Fact, frozen=True, tag_field="do"):
    pass


class Single(BaseAction, frozen=True):
    """The actions here are shared. A game has its own in its `actions.py`."""

    # Within a trade it goes first, so that it can pay for the rest.
    brings_cash: ClassVar[bool] = False

    def said_by(self, seat: int) -> "Single":
        """What it means when it comes from one player's phone."""
        return self


# To read a stored action takes the union of its game's: see `model/stored.py`.
S = TypeVar("S", bound=Single, default=Single, covariant=True)
SpeedFace = int | Literal["bus", "mr"]


class Roll(Single, frozen=True, tag="roll"):
    """A game with one die leaves `second` at 0."""

    first: int
    second: int = 0
    speed: SpeedFace = 0
    # The total of two dice whose faces nobody entered. Then there are no `faces`.
    said: int | None = None

    @classmethod
    def of_total(cls, total: int) -> "Roll":
        return cls(0, said=total)

    @property
    def faces(self) -> tuple[SpeedFace, ...]:
        return tuple(face for face in (self.first, self.second, self.speed) if face)

    @property
    def white_total(self) -> int:
        return self.first + self.second if self.said is None else self.said

    @property
    def total(self) -> int:
        """The Speed Die's pictures count 0."""
        return self.white_total + (self.speed if isinstance(self.speed, int) else 0)

    @property
    def is_doubles(self) -> bool:
        return self.first == self.second if self.said is None else self.said in (2, 12)


class MoveTo(Single, frozen=True, tag="move-to"):
    space: int


class RideBus(Single, frozen=True, tag="move"):
    steps: int


class TimeUp(Single, frozen=True, tag="time-up"):
    pass


class AsPrinted(Single, frozen=True, tag="as-printed"):
    """The player does what the space remembers, with a value for each part that they choose."""

    chosen: tuple[int, ...] = ()


class PayFine(Single, frozen=True, tag="pay-fine"):
    """Bank only asks nobody to roll, so there the prisoner is named. So with `UseCard`."""

    player: int | None = None


class UseCard(Single, frozen=True, tag="use-card"):
    player: int | None = None


class Draw(Single, frozen=True, tag="card"):
    card: Card


class Stop(Single, frozen=True, tag="stop"):
    pass


class Continue(Single, frozen=True, tag="continue"):
    pass


class Side(Fact, frozen=True):
    """What one player gives in a trade. Between two sides, `to` goes without saying."""

    player: int
    cash: int = 0
    spaces: tuple[int, ...] = ()
    jail_cards: int = 0
    to: int | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.cash or self.spaces or self.jail_cards)


class Trade(Single, frozen=True, tag="trade"):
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


class Pay(Single, frozen=True, tag="pay"):
    payer: int
    payee: int
    amount: int
    note: str = ""


class Owe(Single, frozen=True, tag="owe"):
    """Bank only: a payment that the player cannot refuse, whatever their cash."""

    player: int
    creditor: int
    amount: int


class PayPart(Single, frozen=True, tag="pay-part"):
    """A payment that counts towards the payer's debt to the payee."""

    payer: int
    payee: int
    amount: int
    note: str = ""


class Settle(Single, frozen=True, tag="settle"):
    amount: int


TEXT_COLUMNS = ("name", "kind", "group")
AMOUNT_COLUMNS = ("price", *RENTS[:6], "house_cost", "mortgage", "tax", "savings")


class Learn(Single, frozen=True, tag="learn"):
    """`values` are by column of a board sheet."""

    space: int
    values: tuple[tuple[str, int | str], ...]


class Finish(Single, frozen=True, tag="finish"):
    pass


class Abandon(Single, frozen=True, tag="abandon"):
    pass


class Leave(Single, frozen=True, tag="leave"):
    player: int


class Land(Single, frozen=True, tag="land"):
    """Bank only: a player has come to a space."""

    player: int
    space: int


class Salary(Single, frozen=True, tag="salary"):
    player: int


class Set(Single, frozen=True, tag="set"):
    """A correction. `of` is the player or the space, where the setting has one; yes and no are 1 and 0."""

    setting: str
    value: int
    of: int = 0


class SetOption(Single, frozen=True, tag="set-option"):
    option: str
    on: bool


class SetMode(Single, frozen=True, tag="set-mode"):
    mode: Mode


class SetName(Single, frozen=True, tag="set-name"):
    player: int
    name: str


class SetPiece(Single, frozen=True, tag="set-piece"):
    player: int
    piece: str


class SetSeats(Single, frozen=True, tag="set-seats"):
    order: tuple[int, ...]


class Join(Single, frozen=True, tag="join"):
    name: str


class Printed(Single, frozen=True, tag="printed"):
    """A player does whatever else is printed on a space, and the space remembers it."""

    player: int
    space: int
    parts: Parts


class Skip(Single, frozen=True, tag="skip"):
    pass


@final
class Together(BaseAction, Generic[S], frozen=True, tag="together"):
    """Several actions as one: all or none happen, and one undo takes them back."""

    actions: tuple[S, ...]


class Undo(BaseAction, frozen=True, tag="undo"):
    steps: int = 1


class Redo(BaseAction, frozen=True, tag="redo"):
    steps: int = 1


Play = Single | Together


class Amend(BaseAction, Generic[S], frozen=True, tag="amend"):
    """The steps `[start:stop]`, counted from 0, were really `plays`."""

    start: int
    stop: int
    plays: tuple[S | Together[S], ...] = ()


Action = Play | Undo | Redo | Amend


def together(*actions: Single) -> Play:
    return actions[0] if len(actions) == 1 else Together(actions)


def parts(action: Play) -> tuple[Single, ...]:
    # The simulator comes here at every action, and a failing `isinstance` is five times slower.
    return action.actions if type(action) is Together else (action,)
