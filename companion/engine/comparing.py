"""The one comparison of two states, derived from what their game declares."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from companion.engine.draft import game_of
from companion.engine.tallies import Tally
from companion.model.actions import Set, Single
from companion.model.state import State


class Difference(NamedTuple):
    name: str
    tally: Tally
    # The seat or the space.
    of: int
    old: Any
    new: Any
    # The action that would state the new value.
    correction: Single


class OwingChange(NamedTuple):
    icon: str
    text: str
    is_over: bool


def tallies(state: State, *kinds: str) -> list[tuple[str, Tally]]:
    """Those of a "player", a "space" or the "table", by their place."""
    declared = game_of(state.layout).declared.tallies.items()
    return sorted((pair for pair in declared if pair[1].of in kinds), key=lambda pair: pair[1].place)


def correction(state: State, name: str, of: int, value: Any) -> Single:
    own = game_of(state.layout).declared.tallies[name].correction
    return own(state, of, value) if own else Set(name, int(value), of)


def differences_of(now: State, right: State, kind: str, of: int = 0) -> Iterator[Difference]:
    for name, tally in tallies(right, kind):
        old, new = tally.value(now, of), tally.value(right, of)
        if old != new:
            yield Difference(name, tally, of, old, new, correction(right, name, of, new))


def differences(now: State, right: State) -> Iterator[Difference]:
    """A player who is in only one of the two is left out."""
    for seat in range(min(len(now.players), len(right.players))):
        yield from differences_of(now, right, "player", seat)
    for space in range(len(right.deeds)):
        yield from differences_of(now, right, "space", space)
    yield from differences_of(now, right, "table")


def owing_changes(now: State, right: State) -> Iterator[OwingChange]:
    for owing in game_of(right.layout).declared.owing.values():
        old, new = owing.entries(now), owing.entries(right)
        yield from (OwingChange(owing.icon, owing.text(now, e), True) for e in old if e not in new)
        yield from (OwingChange(owing.icon, owing.text(right, e), False) for e in new if e not in old)
