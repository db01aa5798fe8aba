"""What an action did. A save holds these and loading applies them, so their meaning never changes."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from companion.model.layout import Space
from companion.model.state import POT, Debt, Deed, FreeLandings, LastRound, Lent, Mode, Player, Reason, State
from companion.model.tasks import Task

T = TypeVar("T")
How = Literal["roll", "card", "back", "dash", "stop", "jail", "placed", "onward"]


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def _player(state: State, seat: int, **changes: object) -> State:
    players = list(state.players)
    players[seat] = replace(players[seat], **changes)
    return replace(state, players=tuple(players))


class Change(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False, tag_field="is"):
    pass


class Paid(Change, frozen=True, tag="paid"):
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


class ReceiptLine(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    space: int
    price: int
    savings: int
    token: int = 0
    paired: bool = False

    @property
    def times(self) -> int:
        return self.token or (2 if self.paired else 1)


class Receipt(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    lines: tuple[ReceiptLine, ...]
    red_card: bool
    cost: int
    subtotal: int
    savings: int


class Saved(Change, frozen=True, tag="saved"):
    """Savings gained: at a checkout (with its receipt), from a card, or by a correction."""

    player: int
    amount: int
    receipt: Receipt | None = None

    def apply(self, state: State) -> State:
        return _player(state, self.player, savings=state.players[self.player].savings + self.amount)


class Rolled(Change, frozen=True, tag="rolled"):
    """`doubles` counts those in a row; `again` says that another roll is earned. Bank only has no dice."""

    player: int
    dice: tuple[int, int] | None
    doubles: int = 0
    again: bool = False
    speed: int = 0

    def apply(self, state: State) -> State:
        return replace(state, dice=self.dice, doubles=self.doubles, rolls_again=self.again, speed=self.speed)


class TurnBegan(Change, frozen=True, tag="turn"):
    player: int

    def apply(self, state: State) -> State:
        order = state.order
        was, now = order.index(state.turn), order.index(self.player)
        had_turn = state.had_turn + order[was:now] if was < now else order[:now]
        return replace(state, turn=self.player, had_turn=had_turn, doubles=0, rolls_again=False)


class Moved(Change, frozen=True, tag="moved"):
    player: int
    to: int
    how: How = "roll"

    def apply(self, state: State) -> State:
        players = list(state.players)
        players[self.player] = replace(players[self.player], position=self.to)
        return replace(state, players=tuple(players))


class Jailed(Change, frozen=True, tag="jailed"):
    player: int
    jailed: bool
    tries: int = 0

    def apply(self, state: State) -> State:
        return _player(state, self.player, jailed=self.jailed, jail_tries=self.tries)


class JailCards(Change, frozen=True, tag="jail-cards"):
    player: int
    count: int

    def apply(self, state: State) -> State:
        return _player(state, self.player, jail_cards=self.count)


Flag = Literal["out", "lapped", "salary_due", "away", "token_card"]


class Flagged(Change, frozen=True, tag="flagged"):
    player: int
    flag: Flag
    value: bool = True

    def apply(self, state: State) -> State:
        if self.flag == "out":
            state = replace(state, gone=(*state.gone, self.player))
        return _player(state, self.player, **{self.flag: self.value})


class Held(Change, frozen=True, tag="held"):
    """A deed or an item as it now stands; with no deed, back in the bank."""

    space: int
    deed: Deed | None = None

    def apply(self, state: State) -> State:
        return replace(state, deeds=_put(state.deeds, self.space, self.deed))


class InterestPaid(Change, frozen=True, tag="interest-paid"):
    spaces: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, interest_paid=self.spaces)


class Owed(Change, frozen=True, tag="debts"):
    debts: tuple[Debt, ...]

    def apply(self, state: State) -> State:
        return replace(state, debts=self.debts)


class Unclaimed(Change, frozen=True, tag="claims"):
    claims: tuple[Debt, ...]

    def apply(self, state: State) -> State:
        return replace(state, claims=self.claims)


class CirclesHeld(Change, frozen=True, tag="circles-held"):
    player: int
    circles: tuple[int, ...]

    def apply(self, state: State) -> State:
        return _player(state, self.player, circles=self.circles)


class CirclesLie(Change, frozen=True, tag="circles-lie"):
    space: int
    circles: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, circles=_put(state.circles, self.space, self.circles))


class CirclePile(Change, frozen=True, tag="circle-pile"):
    count: int
    first_unplaced: bool = False

    def apply(self, state: State) -> State:
        return replace(state, circle_pile=self.count, first_tokens_unplaced=self.first_unplaced)


class RedCardTaken(Change, frozen=True, tag="red-card"):
    player: int | None

    def apply(self, state: State) -> State:
        return replace(state, red_card=self.player)


class Closing(Change, frozen=True, tag="closing"):
    last_round: LastRound | None

    def apply(self, state: State) -> State:
        return replace(state, last_round=self.last_round)


class Learned(Change, frozen=True, tag="learned"):
    index: int
    space: Space

    def apply(self, state: State) -> State:
        return replace(state, layout=state.layout.with_space(self.index, self.space))


class Agreed(Change, frozen=True, tag="agreed"):
    """The way of banking and the house rules from now on."""

    mode: Mode
    options: tuple[str, ...]

    def apply(self, state: State) -> State:
        return replace(state, mode=self.mode, options=frozenset(self.options))


class Named(Change, frozen=True, tag="named"):
    """A player's name and look from now on."""

    player: int
    name: str
    look: int

    def apply(self, state: State) -> State:
        return _player(state, self.player, name=self.name, look=self.look)


class Joined(Change, frozen=True, tag="joined"):
    name: str
    look: int

    def apply(self, state: State) -> State:
        players = (*state.players, Player(self.name, look=self.look))
        return replace(state, players=players, order=(*state.order, len(state.players)))


class Seated(Change, frozen=True, tag="seated"):
    order: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, order=self.order)


class Promised(Change, frozen=True, tag="promises"):
    promises: tuple[FreeLandings, ...]

    def apply(self, state: State) -> State:
        return replace(state, promises=self.promises)


class Borrowed(Change, frozen=True, tag="loans"):
    loans: tuple[Lent, ...]

    def apply(self, state: State) -> State:
        return replace(state, loans=self.loans)


class Spared(Change, frozen=True, tag="spared"):
    """A free landing was used, and `left` remain. It only tells of that: `Promised` does the counting."""

    guest: int
    owner: int
    space: int
    left: int

    def apply(self, state: State) -> State:
        return state


class Staked(Change, frozen=True, tag="staked"):
    amount: int

    def apply(self, state: State) -> State:
        return replace(state, stake=self.amount)


class Timed(Change, frozen=True, tag="timed"):
    minutes: int

    def apply(self, state: State) -> State:
        return replace(state, minutes=self.minutes)


class Agenda(Change, frozen=True, tag="agenda"):
    tasks: tuple[Task, ...]

    def apply(self, state: State) -> State:
        return replace(state, tasks=self.tasks)


class Won(Change, frozen=True, tag="won"):
    """`scores` are by seat. They are kept where the end drops debts that counted in them."""

    winners: tuple[int, ...]
    scores: tuple[tuple[int, ...], ...] = ()

    def apply(self, state: State) -> State:
        return replace(state, winners=self.winners, final_scores=self.scores)


Effect = (
    Paid | Saved | Rolled | TurnBegan | Moved | Jailed | JailCards | Flagged | Held | InterestPaid | Owed
    | Unclaimed | CirclesHeld | CirclesLie | CirclePile | RedCardTaken | Closing | Learned | Agreed
    | Agenda | Won | Named | Joined | Seated | Promised | Borrowed | Spared | Staked | Timed
)  # fmt: skip


def apply(state: State, effects: Iterable[Effect]) -> State:
    for effect in effects:
        state = effect.apply(state)
    return state
