"""What an action did. A save holds these and loading applies them, so their meaning never changes."""

from collections.abc import Iterable
from typing import Generic, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace
from typing_extensions import TypeVar

from companion.model.layout import Space
from companion.model.state import POT, Debt, Holding, LastRound, Mode, Reason, State
from companion.model.tasks import Task

T = TypeVar("T")
H = TypeVar("H", bound=Holding, default=Holding, covariant=True)
Q = TypeVar("Q", bound=Task, default=Task, covariant=True)
How = Literal["roll", "card", "back", "dash", "stop", "jail", "placed", "onward"]


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def with_player(state: State, seat: int, **changes: object) -> State:
    players = list(state.players)
    players[seat] = replace(players[seat], **changes)
    return replace(state, players=tuple(players))


class Effect(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False, tag_field="is"):
    """The effects here are shared. A game has its own in its `state.py`."""

    def apply(self, state: State) -> State:
        """Unless an effect says otherwise, its fields replace the state's fields of the same names."""
        return replace(state, **asdict(self))


class Scored(Effect, frozen=True):
    """What a game derives its effect from, if it counts points beside cash."""

    player: int
    amount: int


class Paid(Effect, frozen=True, tag="paid"):
    """Every change of money. `forgiven` is the part of a forced payment that the payer did not have."""

    payer: int
    payee: int
    amount: int
    reason: Reason
    forgiven: int = 0

    def apply(self, state: State) -> State:
        players, pot = list(state.players), state.pot
        payer, payee, amount = self.payer, self.payee, self.amount
        if payer >= 0:
            players[payer] = replace(players[payer], cash=players[payer].cash - amount)
        elif payer == POT:
            pot -= amount
        if payee >= 0:
            players[payee] = replace(players[payee], cash=players[payee].cash + amount)
        elif payee == POT:
            pot += amount
        return replace(state, players=tuple(players), pot=pot)


class Rolled(Effect, frozen=True, tag="rolled"):
    """`doubles` counts those in a row; `again` says that another roll is earned.

    A roll by its total has `said` in place of `dice`. Bank only has neither.
    """

    player: int
    dice: tuple[int, int] | None
    doubles: int = 0
    again: bool = False
    speed: int = 0
    said: int = 0

    def apply(self, state: State) -> State:
        thrown = sum(self.dice or (), self.speed + self.said)
        return replace(state, dice=self.dice, thrown=thrown, doubles=self.doubles, rolls_again=self.again)


class TurnBegan(Effect, frozen=True, tag="turn"):
    player: int

    def apply(self, state: State) -> State:
        order = state.order
        was, now = order.index(state.turn), order.index(self.player)
        had_turn = state.had_turn + order[was:now] if was < now else order[:now]
        return replace(state, turn=self.player, had_turn=had_turn, doubles=0, rolls_again=False)


class Moved(Effect, frozen=True, tag="moved"):
    player: int
    to: int
    how: How = "roll"

    def apply(self, state: State) -> State:
        players = list(state.players)
        players[self.player] = replace(players[self.player], position=self.to)
        return replace(state, players=tuple(players))


class Jailed(Effect, frozen=True, tag="jailed"):
    player: int
    jailed: bool
    tries: int = 0

    def apply(self, state: State) -> State:
        return with_player(state, self.player, jailed=self.jailed, jail_tries=self.tries)


class JailCards(Effect, frozen=True, tag="jail-cards"):
    player: int
    count: int

    def apply(self, state: State) -> State:
        return with_player(state, self.player, jail_cards=self.count)


class Flagged(Effect, frozen=True, tag="flagged"):
    player: int
    # One of the player's yes-or-no fields.
    flag: str
    value: bool = True

    def apply(self, state: State) -> State:
        if self.flag == "out":
            state = replace(state, gone=(*state.gone, self.player))
        return with_player(state, self.player, **{self.flag: self.value})


class Held(Effect, Generic[H], frozen=True, tag="held"):
    """A deed or an item as it now stands; with no deed, back in the bank."""

    space: int
    deed: H | None = None

    def apply(self, state: State) -> State:
        return replace(state, deeds=with_item(state.deeds, self.space, self.deed))


class Owed(Effect, frozen=True, tag="debts"):
    debts: tuple[Debt, ...]


class Closing(Effect, frozen=True, tag="closing"):
    last_round: LastRound | None


class Learned(Effect, frozen=True, tag="learned"):
    index: int
    space: Space

    def apply(self, state: State) -> State:
        return replace(state, layout=state.layout.with_space(self.index, self.space))


class Agreed(Effect, frozen=True, tag="agreed"):
    """The way of banking and the house rules from now on."""

    mode: Mode
    options: tuple[str, ...]

    def apply(self, state: State) -> State:
        return replace(state, mode=self.mode, options=frozenset(self.options))


class Named(Effect, frozen=True, tag="named"):
    """A player's name and look from now on."""

    player: int
    name: str
    look: int

    def apply(self, state: State) -> State:
        return with_player(state, self.player, name=self.name, look=self.look)


class Joined(Effect, frozen=True, tag="joined"):
    name: str
    look: int

    def apply(self, state: State) -> State:
        players = (*state.players, state.player_type(self.name, look=self.look))
        return replace(state, players=players, order=(*state.order, len(state.players)))


class Seated(Effect, frozen=True, tag="seated"):
    order: tuple[int, ...]


class Timed(Effect, frozen=True, tag="timed"):
    minutes: int


class Agenda(Effect, Generic[Q], frozen=True, tag="agenda"):
    tasks: tuple[Q, ...]

    def apply(self, state: State) -> State:
        return replace(state, tasks=self.tasks)


class Won(Effect, frozen=True, tag="won"):
    """`scores` are by seat. They are kept where the end drops debts that counted in them."""

    winners: tuple[int, ...]
    scores: tuple[tuple[int, ...], ...] = ()

    def apply(self, state: State) -> State:
        return replace(state, winners=self.winners, final_scores=self.scores)


def apply(state: State, effects: Iterable[Effect]) -> State:
    for effect in effects:
        state = effect.apply(state)
    return state
