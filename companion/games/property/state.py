"""What the property game keeps, and the effects that change it. Saves hold these, so they never change."""

from typing import ClassVar

from msgspec.structs import replace

from companion.model.effects import Effect
from companion.model.layout import HOTEL
from companion.model.state import Debt, Fact, Holding, State


class Deed(Holding, frozen=True):
    buildings: int = 0
    mortgaged: bool = False


class FreeLandings(Fact, frozen=True):
    """The guest's next rents to the owner are not charged: on these deeds, or with none on any."""

    owner: int
    guest: int
    times: int
    spaces: tuple[int, ...] = ()


class Lent(Fact, frozen=True):
    """What is still to be paid back."""

    lender: int
    borrower: int
    amount: int


class Estate(State, frozen=True):
    holding_type: ClassVar = Deed

    deeds: tuple[Deed | None, ...]
    # Rent that waits for its owner to ask.
    claims: tuple[Debt, ...] = ()
    # Mortgaged deeds that changed hands since the last roll.
    interest_paid: tuple[int, ...] = ()
    promises: tuple[FreeLandings, ...] = ()
    loans: tuple[Lent, ...] = ()
    # What the bank fills the pot up to.
    stake: int = 0

    @property
    def unpaid(self) -> tuple[Debt, ...]:
        return self.debts + self.claims

    def buildings(self, space: int) -> int:
        deed = self.deeds[space]
        return deed.buildings if deed else 0

    def is_mortgaged(self, space: int) -> bool:
        deed = self.deeds[space]
        return deed is not None and deed.mortgaged

    def pieces(self, seat: int | None = None) -> tuple[int, int]:
        """The houses and hotels on the board: one player's, or all."""
        houses = hotels = 0
        for deed in self.deeds:
            if deed is not None and deed.buildings and (seat is None or deed.owner == seat):
                if deed.buildings == HOTEL:
                    hotels += 1
                else:
                    houses += deed.buildings
        return houses, hotels


STATE = Estate


def estate(state: State) -> Estate:
    assert type(state) is Estate
    return state


class InterestPaid(Effect, frozen=True, tag="interest-paid"):
    spaces: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(estate(state), interest_paid=self.spaces)


class Unclaimed(Effect, frozen=True, tag="claims"):
    claims: tuple[Debt, ...]


class Promised(Effect, frozen=True, tag="promises"):
    promises: tuple[FreeLandings, ...]


class Borrowed(Effect, frozen=True, tag="loans"):
    loans: tuple[Lent, ...]


class Spared(Effect, frozen=True, tag="spared"):
    """A free landing was used, and `left` remain. It only tells of that: `Promised` does the counting."""

    guest: int
    owner: int
    space: int
    left: int

    def apply(self, state: State) -> State:
        return state


class Staked(Effect, frozen=True, tag="staked"):
    amount: int

    def apply(self, state: State) -> State:
        return replace(estate(state), stake=self.amount)
