"""What the shopping game keeps, and the effects that change it. Saves hold these, so they never change."""

from typing import ClassVar

from msgspec.structs import replace

from companion.model.effects import Effect, Scored, with_item, with_player
from companion.model.state import Fact, Player, State


class Shopper(Player, frozen=True):
    savings: int = 0
    circles: tuple[int, ...] = ()


class Shop(State, frozen=True):
    player_type: ClassVar = Shopper

    players: tuple[Shopper, ...]
    # The Circle tokens that lie on each space, and how many are still face down.
    circles: tuple[tuple[int, ...], ...] = ()
    circle_pile: int = 0
    red_card: int | None = None
    # Bank only has counted the first Circle tokens off the pile, without asking where they lie.
    first_tokens_unplaced: bool = False

    def laid_out(self) -> "Shop":
        return replace(self, circles=((),) * len(self.deeds), circle_pile=len(self.layout.amounts.circles))


STATE = Shop


def shop(state: State) -> Shop:
    assert type(state) is Shop
    return state


class ReceiptLine(Fact, frozen=True):
    space: int
    price: int
    savings: int
    token: int = 0
    paired: bool = False

    @property
    def times(self) -> int:
        return self.token or (2 if self.paired else 1)


class Receipt(Fact, frozen=True):
    lines: tuple[ReceiptLine, ...]
    red_card: bool
    cost: int
    subtotal: int
    savings: int


class Saved(Scored, frozen=True, tag="saved"):
    """Savings gained: at a checkout (with its receipt), from a card, or by a correction."""

    receipt: Receipt | None = None

    def apply(self, state: State) -> State:
        return with_player(state, self.player, savings=shop(state).players[self.player].savings + self.amount)


class CirclesHeld(Effect, frozen=True, tag="circles-held"):
    player: int
    circles: tuple[int, ...]

    def apply(self, state: State) -> State:
        return with_player(state, self.player, circles=self.circles)


class CirclesLie(Effect, frozen=True, tag="circles-lie"):
    space: int
    circles: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(shop(state), circles=with_item(shop(state).circles, self.space, self.circles))


class CirclePile(Effect, frozen=True, tag="circle-pile"):
    count: int
    first_unplaced: bool = False

    def apply(self, state: State) -> State:
        return replace(shop(state), circle_pile=self.count, first_tokens_unplaced=self.first_unplaced)


class RedCardTaken(Effect, frozen=True, tag="red-card"):
    player: int | None

    def apply(self, state: State) -> State:
        return replace(shop(state), red_card=self.player)
