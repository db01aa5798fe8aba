"""Where a game stands. Players are their seat numbers, spaces their places from GO."""

from typing import ClassVar, Literal

from msgspec import Struct

from companion.model.finding import GamePart
from companion.model.layout import Layout
from companion.model.limits import MOST_PLAYERS
from companion.model.tasks import Task

BANK = -1
POT = -2

Mode = Literal["follow", "bank", "paper"]
# A player's look is its place in this list.
PIECES = ("cat", "dog", "car", "sailboat", "rabbit", "bird", "rocket", "horse")


class Fact(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Stored without its defaults, so a default may never change."""


class Reason(Fact, frozen=True):
    """Why money moved. `figures` are the terms of its sum, which the reason's declaration spells out."""

    why: str
    space: int | None = None
    figures: tuple[int, ...] = ()
    note: str = ""


class Debt(Fact, frozen=True):
    """A payment not yet made: one that cash cannot cover, or rent that nobody has claimed."""

    player: int
    creditor: int
    amount: int
    reason: Reason


class Player(Fact, frozen=True):
    name: str
    cash: int = 0
    position: int = 0
    jailed: bool = False
    jail_tries: int = 0
    jail_cards: int = 0
    out: bool = False
    lapped: bool = False
    salary_due: bool = False
    away: bool = False
    look: int = 0


class Holding(Fact, frozen=True):
    """Who holds a deed, or has an item in their cart."""

    owner: int


class LastRound(Fact, frozen=True):
    """`placer` had the turn when the last round was called."""

    placer: int
    begun: bool = False
    # Who has a turn to finish, led by the player whose turn it was when this was noted.
    owed: tuple[int, ...] = ()


class Setup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a game began. `looks` gives each seat its colour and piece, by number."""

    layout: Layout
    names: tuple[str, ...]
    options: tuple[str, ...] = ()
    mode: Mode = "follow"
    looks: tuple[int, ...] = ()


class State(Struct, frozen=True, gc=False):
    """What all games have. A game that keeps more names a subclass as `STATE` in its `state.py`."""

    player_type: ClassVar[type[Player]] = Player
    holding_type: ClassVar[type[Holding]] = Holding

    layout: Layout
    options: frozenset[str]
    mode: Mode
    players: tuple[Player, ...]
    # By space.
    deeds: tuple[Holding | None, ...]
    tasks: tuple[Task, ...] = ()
    debts: tuple[Debt, ...] = ()
    turn: int = 0
    # Whose turn has gone by in this round.
    had_turn: tuple[int, ...] = ()
    dice: tuple[int, int] | None = None
    # What all the dice of the last roll came to.
    thrown: int = 0
    doubles: int = 0
    rolls_again: bool = False
    pot: int = 0
    last_round: LastRound | None = None
    winners: tuple[int, ...] = ()
    final_scores: tuple[tuple[int, ...], ...] = ()
    # Every seat in the order of play, those who are out too.
    order: tuple[int, ...] = ()
    # Who has gone out, the first to go first.
    gone: tuple[int, ...] = ()
    # The length of a timed game; 0 for any other.
    minutes: int = 0

    @staticmethod
    def empty(setup: Setup) -> "State":
        """The table before any money is dealt."""
        kind, seats = STATES.of(setup.layout.rules), tuple(range(len(setup.names)))
        looks = (*setup.looks, *seats[len(setup.looks) :])
        players = tuple(kind.player_type(setup.names[seat], look=looks[seat] % len(PIECES)) for seat in seats)
        deeds = (None,) * len(setup.layout.spaces)
        state = kind(setup.layout, frozenset(setup.options), setup.mode, players, deeds, order=seats)
        return state.laid_out()

    def laid_out(self) -> "State":
        """With whatever else a game puts on the table at first."""
        return self

    @property
    def unpaid(self) -> tuple[Debt, ...]:
        """All that is due and has not been paid."""
        return self.debts

    @property
    def pending(self) -> Task | Debt | None:
        """The one open question; None once the game is over."""
        return self.debts[0] if self.debts else self.tasks[0] if self.tasks else None

    @property
    def seats(self) -> list[int]:
        """The players still in the game, in the order of play."""
        players = self.players
        return [seat for seat in self.order if not players[seat].out]

    @property
    def chairs(self) -> list[int]:
        """Those shown at the table, in the order of play. The first to go are the first to make room."""
        replaced = self.gone[: max(0, len(self.players) - MOST_PLAYERS)]
        return [seat for seat in self.order if seat not in replaced]

    @property
    def spare_look(self) -> int:
        """A latecomer's: one that nobody has, or else that of whoever makes room for them."""
        taken = {self.players[seat].look for seat in self.chairs}
        freed = (self.players[seat].look for seat in self.gone if seat in self.chairs)
        return next((look for look in range(len(PIECES)) if look not in taken), next(freed, 0))

    def opponents(self, seat: int) -> list[int]:
        """The others still in the game, in seat order from the next."""
        players, order, place = self.players, self.order, self.order.index(seat)
        return [other for other in order[place + 1 :] + order[:place] if not players[other].out]

    def owner(self, space: int) -> int | None:
        deed = self.deeds[space]
        return deed.owner if deed else None

    def holdings(self, seat: int) -> list[int]:
        """A player's deeds, or their cart."""
        return [space for space, deed in enumerate(self.deeds) if deed and deed.owner == seat]


STATES: GamePart[type[State]] = GamePart("state", type, lambda: State)


def kind_of(question: Task | Debt) -> str:
    """A question's name in records and JSON."""
    return "debt" if isinstance(question, Debt) else str(question.__struct_config__.tag)


def asked(question: Task | Debt | None) -> int | None:
    """Whose answer a question waits for."""
    seat: int | None = getattr(question, "player", None)
    return seat
