"""An action that one seat has proposed, and that others have yet to accept."""

import secrets
from collections.abc import Mapping
from typing import Generic, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from companion.errors import BadInput
from companion.model import actions as a
from companion.model.effects import H
from companion.model.history import History
from companion.model.people import Person
from companion.model.state import Debt, Holding, Player, State
from companion.notation.reading import read_play
from companion.notation.writing import write_play
from companion.text.language import _
from companion.text.names import listing
from companion.text.words import LineReader


class OpenDeal(Struct, Generic[a.S, H], frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """It is stored with each player as a `Person`. In a snapshot, they are that moment's seats."""

    id: str
    action: a.S | a.Together[a.S] = field(name="trade")
    # As they stood: an offer does not outlive a change to a deed that it names.
    deeds: tuple[H | None, ...]
    # The proposer first. Empty for a trade between its two sides, where the first side proposes.
    parties: tuple[int, ...] = ()
    accepted: tuple[int, ...] = ()
    # A settlement is for the debt that was open, and for no later one.
    debts: tuple[Debt, ...] = ()

    @property
    def seats(self) -> tuple[int, ...]:
        """The proposer, then all who must accept."""
        return self.parties or _sides(self.action)

    @property
    def waiting(self) -> list[int]:
        return [seat for seat in self.seats[1:] if seat not in self.accepted]

    def stands(self, state: State) -> bool:
        playing = state.pending is not None and set(self.seats) <= set(state.seats)
        return (
            playing and self.deeds == _deeds(state, self.action) and self.debts == _debts(state, self.action)
        )

    def is_accepted_by(self, seat: int, action: a.Play) -> bool:
        return seat in self.waiting and _spelled(self.seats[0], action) == self.action

    def replaces(self, other: "OpenDeal") -> bool:
        return self.seats[0] == other.seats[0] and set(self.seats) == set(other.seats)

    def renumbered(self, numbers: Mapping[int, int], state: State) -> "OpenDeal | None":
        """With each player's number exchanged for another. None if one of them has none."""
        owners = (deed.owner for deed in self.deeds if deed)
        sides = (side for debt in self.debts for side in (debt.player, debt.creditor) if side >= 0)
        if not {*self.seats, *owners, *sides} <= numbers.keys():
            return None
        if (action := _renumbered(self.action, numbers, state)) is None:
            return None
        return OpenDeal(
            self.id,
            _spelled(numbers[self.seats[0]], action),
            tuple(deed and replace(deed, owner=numbers[deed.owner]) for deed in self.deeds),
            tuple(numbers[party] for party in self.parties),
            tuple(numbers[party] for party in self.accepted),
            tuple(
                replace(debt, player=numbers[debt.player], creditor=numbers.get(debt.creditor, debt.creditor))
                for debt in self.debts
            ),
        )

    def seated(self, game: History) -> "OpenDeal | None":
        return self.renumbered({person: seat for seat, person in enumerate(game.people)}, game.state)

    def stored(self, game: History) -> "OpenDeal":
        stored = self.renumbered(dict(enumerate(game.people)), game.state)
        assert stored is not None
        return stored


def _renumbered(action: a.Play, numbers: Mapping[int, int], state: State) -> a.Play | None:
    """Only an action's line tells which of its numbers are players, so it is read again among stand-ins."""

    def among(names: Mapping[int, int], count: int) -> State:
        players = (Player(f"P{names[place]}" if place in names else f"-{place}") for place in range(count))
        return replace(state, players=tuple(players))

    before = among({old: old for old in numbers}, max(numbers) + 1)
    after = among({new: old for old, new in numbers.items()}, max(numbers.values()) + 1)
    try:
        return read_play(LineReader(write_play(action, before)), after)
    except (BadInput, IndexError):
        return None


class Ended(NamedTuple):
    """An offer that came to nothing."""

    # In the seats of `game`, where it last stood. Its terms are worded from there.
    offer: OpenDeal
    game: History
    # Who withdrew or declined it. With none, it lapsed.
    by: int | None
    # Those who have yet to put the news away.
    unread: frozenset[Person]
    # False for good once the same line would be another deal, such as the settlement of a later debt.
    can_repeat: bool = True

    def again(self, game: History) -> OpenDeal | None:
        """The same deal in this game's seats."""
        offer = self.offer.stored(self.game).seated(game) if self.can_repeat else None
        return offer if offer and offer.debts == _debts(game.state, offer.action) else None

    def following(self, game: History) -> "Ended":
        return self._replace(can_repeat=self.again(game) is not None)


def ended(offer: OpenDeal, game: History, by: int | None = None) -> Ended:
    return Ended(offer, game, by, frozenset(game.people[seat] for seat in offer.seats if seat != by))


def new_offer(state: State, seat: int, action: a.Play, others: list[int]) -> OpenDeal:
    action = _spelled(seat, action)
    parties: tuple[int, ...] = (seat, *others)
    parties = () if parties == _sides(action) else parties
    return OpenDeal(secrets.token_hex(8), action, _deeds(state, action), parties, debts=_debts(state, action))


def _sides(action: a.Play) -> tuple[int, ...]:
    return (action.first.player, action.second.player) if isinstance(action, a.Trade) else ()


def _spelled(seat: int, action: a.Play) -> a.Play:
    """One spelling for each trade: this seat's side first, and spaces in order."""
    if not isinstance(action, a.Trade):
        return action
    ordered = sorted(action.sides, key=lambda side: (side.player != seat, side.player, side.to or 0))
    first, second, *more = (replace(side, spaces=tuple(sorted(side.spaces))) for side in ordered)
    return a.Trade(first, second, tuple(more))


def traded_spaces(action: a.Play) -> list[int]:
    trades = (part for part in a.parts(action) if isinstance(part, a.Trade))
    return [space for trade in trades for side in trade.sides for space in side.spaces]


def _debts(state: State, action: a.Play) -> tuple[Debt, ...]:
    return state.debts[:1] if any(isinstance(part, a.Settle) for part in a.parts(action)) else ()


def _deeds(state: State, action: a.Play) -> tuple[Holding | None, ...]:
    return tuple(state.deeds[space] for space in traded_spaces(action))


def offer_title(state: State, offer: OpenDeal) -> str:
    """As the table is told of it."""
    name, *others = (state.players[seat].name for seat in offer.seats)
    return _("{name} offers {other} a trade", name=name, other=listing(others))
