"""A token's way round the board as a Markov chain, from one turn's start to the next."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import Literal, NamedTuple

from companion.engine.advisor import Stay, advisor_of
from companion.engine.card_kinds import Arrival, card_kind
from companion.engine.draft import TRIES_IN_JAIL, game_of
from companion.engine.turns import DOUBLES_TO_JAIL
from companion.model.actions import Roll
from companion.model.layout import Layout
from companion.model.state import State

# "nearest" is by the card that raises the rent; "unmoved" is third doubles on a board with no jail.
How = Literal["plain", "nearest", "jailed", "unmoved"]

# Cards that only lead to more cards are followed this far.
_MOST_DRAWS = 64
# A chance of starting over, too small to show, so that even a board with traps has one answer.
_RESTART = 1e-15


class Track(NamedTuple):
    """All that movement depends on."""

    kinds: tuple[str, ...]
    # For each space, where its cards lead, how, and with what chance.
    draws: tuple[tuple[tuple[int, Arrival, float], ...], ...]
    jail: int | None
    moves_by_last_try: bool
    # Each total, whether it is doubles, and its chance.
    throws: tuple[tuple[int, bool, float], ...]
    doubles_chance: float


class End(NamedTuple):
    """Where a roll leaves the token, once all cards are dealt with."""

    space: int
    how: How
    total: int
    doubles: bool
    chance: float


class Visits(NamedTuple):
    """How often, in one turn of the long run, a roll ends on each space."""

    ends: tuple[float, ...]
    in_jail: float
    plain: tuple[float, ...]
    nearest: tuple[float, ...]
    # The plain visits, each weighted by its dice total, which is what a utility charges by.
    pips: tuple[float, ...]


def _draws(layout: Layout, space: int) -> tuple[tuple[int, Arrival, float], ...]:
    kind = layout.spaces[space].kind
    if kind not in ("chance", "chest"):
        return ()
    deck = layout.deck(kind)
    return tuple(
        (*leads_to(layout, card, space), 1 / max(len(deck), layout.deck_size))
        for card in deck
        if (leads_to := card_kind(layout, card).leads_to)
    )


# The last one made, with its layout and throws. To hash those would take as long as to make it again.
_last: list[tuple[Layout, tuple[Roll, ...], Track]] = []


def board_of(state: State) -> Track:
    layout, rolls = state.layout, game_of(state.layout).throws(state)
    for known, throws, track in _last[:]:
        if known is layout and throws == rolls:
            return track
    track = _track(layout, rolls)
    _last[:] = [(layout, rolls, track)]
    return track


def _track(layout: Layout, rolls: tuple[Roll, ...]) -> Track:
    counts = Counter((roll.first + roll.second, roll.first == roll.second) for roll in rolls)
    return Track(
        kinds=tuple(space.kind for space in layout.spaces),
        draws=tuple(_draws(layout, space) for space in range(len(layout.spaces))),
        jail=layout.jail,
        moves_by_last_try=advisor_of(layout).moves_by_last_try,
        throws=tuple((total, doubles, count / len(rolls)) for (total, doubles), count in counts.items()),
        doubles_chance=sum(roll.first == roll.second for roll in rolls) / len(rolls),
    )


def _resting_places(board: Track, start: int) -> dict[tuple[int, How], float]:
    """Where a token comes to rest that has landed here."""
    rest: dict[tuple[int, How], float] = defaultdict(float)
    moving = {start: 1.0}
    for _draw in range(_MOST_DRAWS):
        arrived, moving = moving, defaultdict(float)
        for space, chance in arrived.items():
            for to, how, share in board.draws[space]:
                if how == "plain":
                    moving[to] += chance * share
                else:
                    rest[to, how] += chance * share
            if board.kinds[space] == "go-to-jail":
                rest[board.jail or 0, "jailed"] += chance
            else:
                moved_on = sum(share for _to, _how, share in board.draws[space])
                rest[space, "plain"] += chance * max(0, 1 - moved_on)
    for space, chance in moving.items():
        rest[space, "plain"] += chance
    return rest


def free_roll(board: Track, start: int, doubles_so_far: int) -> list[End]:
    ends = _ends_by_start(board)[start]
    if doubles_so_far + 1 < DOUBLES_TO_JAIL:
        return ends
    caught = End(start, "unmoved", 0, False, board.doubles_chance)
    if board.jail is not None:
        caught = End(board.jail, "jailed", 0, False, board.doubles_chance)
    return [*(end for end in ends if not end.doubles), caught]


def jail_roll(board: Track, start: int, tries_so_far: int) -> list[End]:
    """The ends that a try for doubles can lead to. What is left of 1 is the chance of not moving."""
    forced = tries_so_far + 1 >= TRIES_IN_JAIL and board.moves_by_last_try
    return [end._replace(doubles=False) for end in _ends_by_start(board)[start] if end.doubles or forced]


@lru_cache(maxsize=8)
def _ends_by_start(board: Track) -> list[list[End]]:
    rests = [_resting_places(board, space) for space in range(len(board.kinds))]
    return [
        [
            End(space, how, total, doubles, chance * share)
            for total, doubles, chance in board.throws
            for (space, how), share in rests[(start + total) % len(rests)].items()
            if share
        ]
        for start in range(len(rests))
    ]


class _Turns:
    """A turn starts on a space, or in jail after so many tries; those states follow the spaces."""

    def __init__(self, board: Track, stay: Stay) -> None:
        self.board, self.stay, self.size = board, stay, len(board.kinds)
        self.states = self.size + (0 if board.jail is None else 1 if stay == "short" else TRIES_IN_JAIL)
        self.rolls = [[free_roll(board, s, n) for s in range(self.size)] for n in range(DOUBLES_TO_JAIL)]

    def play(self, starts: dict[int, float]) -> tuple[list[float], list[tuple[float, list[End]]]]:
        """Where the next turn starts, and each roll on the way with the chance of its being made."""
        after, made = [0.0] * self.states, []
        failing = 1 - self.board.doubles_chance
        rolling: dict[int, float] = defaultdict(float)
        for start, weight in starts.items():
            jail, tries = self.board.jail or 0, start - self.size
            if tries < 0 or self.stay == "short":
                rolling[start if tries < 0 else jail] += weight
                continue
            made.append((weight, jail_roll(self.board, jail, tries)))
            self._follow(*made[-1], after, rolling)
            if tries + 1 < TRIES_IN_JAIL:
                after[start + 1] += weight * failing
            elif not self.board.moves_by_last_try:
                rolling[jail] += weight * failing
            else:
                continue
            made.append((weight, [End(jail, "jailed", 0, False, failing)]))
        for rolls in self.rolls:
            rollers, rolling = rolling, defaultdict(float)
            for space, weight in rollers.items():
                made.append((weight, rolls[space]))
                self._follow(weight, rolls[space], after, rolling)
        return after, made

    def _follow(self, weight: float, ends: list[End], after: list[float], rolling: dict[int, float]) -> None:
        for space, how, _total, doubles, chance in ends:
            if how == "jailed":
                after[self.size] += weight * chance
            elif doubles:
                rolling[space] += weight * chance
            else:
                after[space] += weight * chance


@lru_cache(maxsize=16)
def visits_per_turn(board: Track, stay: Stay) -> Visits:
    turns = _Turns(board, stay)
    steady = _steady([turns.play({start: 1.0})[0] for start in range(turns.states)])
    ends, plain, nearest, pips = ([0.0] * turns.size for _column in range(4))
    in_jail = 0.0
    for weight, rolled in turns.play(dict(enumerate(steady)))[1]:
        for space, how, total, _doubles, chance in rolled:
            if how == "jailed":
                in_jail += weight * chance
                continue
            ends[space] += weight * chance
            if how == "nearest":
                nearest[space] += weight * chance
            elif how == "plain":
                plain[space] += weight * chance
                pips[space] += weight * chance * total
    return Visits(tuple(ends), in_jail, tuple(plain), tuple(nearest), tuple(pips))


def _steady(rows: list[list[float]]) -> list[float]:
    """The stationary distribution, by Grassmann, Taksar and Heyman's elimination, which never subtracts."""
    for row in rows:
        row[0] += _RESTART
    shares = []
    while len(rows) > 1:
        last = rows.pop()[:-1]
        leaving = sum(last)
        shares.append([row.pop() / leaving for row in rows])
        rows = [
            [own + share * onward for own, onward in zip(row, last, strict=True)] if share else row
            for row, share in zip(rows, shares[-1], strict=True)
        ]
    weights = [1.0]
    for column in reversed(shares):
        weights.append(sum(weight * share for weight, share in zip(weights, column, strict=True)))
    total = sum(weights)
    return [weight / total for weight in weights]
