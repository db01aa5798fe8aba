"""What moves after the last commit: pieces walk, payments travel and balances count, all at once.

It is only a show. A screen is already true underneath it, and takes taps.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from companion.model.actions import Amend, Redo, Undo
from companion.model.effects import Effect, How, Jailed, Moved, Paid
from companion.model.history import History
from companion.model.layout import Layout
from companion.model.state import State
from companion.present.sounds import Sound
from companion.text.names import money

SECONDS = 0.45
# More would be a blur.
_MOST_FLIGHTS = 8
_ROUND_STEPS = (10_000, 1000, 1)
# Any other move is a jump.
_WAYS: dict[How, int] = {"roll": 1, "card": 1, "stop": 1, "onward": 1, "back": -1}


class Walk(NamedTuple):
    seat: int
    # Where it stood, and then each space that it touches. It hops from one to the next at an even pace.
    spaces: tuple[int, ...]


class Flight(NamedTuple):
    # Seats, BANK or POT.
    payer: int
    payee: int
    figure: str


class Count(NamedTuple):
    seat: int
    start: int
    goal: int

    def figure(self, layout: Layout, share: float) -> str:
        """After this share of the time. It slows down, and goes in the round steps that both ends share."""
        step = next(step for step in _ROUND_STEPS if not (self.start % step or self.goal % step))
        return money(layout, self.start + round((self.goal - self.start) * share * (2 - share) / step) * step)


class Motion(NamedTuple):
    walks: tuple[Walk, ...] = ()
    flights: tuple[Flight, ...] = ()
    counts: tuple[Count, ...] = ()
    sound: Sound | None = None

    @property
    def moves(self) -> bool:
        return bool(self.walks or self.flights or self.counts)


def motion_of(history: History, seat: int | None = None) -> Motion:
    """For the whole table, or for the wallet of one `seat`, which shows and sounds only its own payments."""
    if (last := history.last) is None:
        return Motion()
    # What is taken back or put right was not paid just now.
    effects = () if isinstance(last.action, Undo | Redo | Amend) else history.steps[-1].effects
    state, walks, counts = history.state, [], []
    for own, now in enumerate(state.players):
        if now.out or (was_at := history.seat_before(own)) is None:
            continue
        was = last.before.players[was_at]
        if was.cash != now.cash:
            counts.append(Count(own, was.cash, now.cash))
        if state.mode != "bank" and len(spaces := _route(state, own, was.position, effects)) > 1:
            walks.append(Walk(own, spaces))
    flights = [each for each in _flights(state, effects) if seat in (None, each.payer, each.payee)]
    sound = _sound(state, effects, flights, bool(walks), seat)
    return Motion(tuple(walks), tuple(flights[:_MOST_FLIGHTS]), tuple(counts), sound)


def _route(state: State, seat: int, start: int, effects: Sequence[Effect]) -> tuple[int, ...]:
    spaces, goal = [start], state.players[seat].position
    for moved in effects:
        if isinstance(moved, Moved) and moved.player == seat:
            way = _WAYS.get(moved.how)
            while spaces[-1] != moved.to:
                spaces.append((spaces[-1] + way) % len(state.deeds) if way else moved.to)
    return tuple(spaces if spaces[-1] == goal else [*spaces, goal])


def _flights(state: State, effects: Sequence[Effect]) -> list[Flight]:
    sums: Counter[tuple[int, int]] = Counter()
    for paid in effects:
        if isinstance(paid, Paid) and paid.amount and paid.payer != paid.payee:
            sums[paid.payer, paid.payee] += paid.amount
    return [Flight(*sides, money(state.layout, amount)) for sides, amount in sums.items()]


def _sound(
    state: State, effects: Sequence[Effect], flights: Sequence[Flight], walks: bool, seat: int | None
) -> Sound | None:
    if state.winners:
        return "win"
    if any(
        isinstance(it, Jailed) and it.jailed and not it.tries and seat in (None, it.player) for it in effects
    ):
        return "jail"
    if flights:
        payer, payee, _figure = flights[-1]
        return "gain" if (payer < 0 if seat is None else payee == seat) else "pay"
    return None if seat is not None else "steps" if walks else "tap"
