"""The one comparison of two states, derived from what their game declares."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from companion.engine.draft import game_of
from companion.engine.tallies import Tally
from companion.model.actions import Single
from companion.model.state import State


class Difference(NamedTuple):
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


def seat_in(other: State, state: State, seat: int) -> int | None:
    """A player's seat in another course of the game, where latecomers and names may differ."""
    names, others = ([player.name for player in each.players] for each in (state, other))
    if names[seat] in others:
        return others.index(names[seat])
    return seat if seat < len(others) and others[seat] not in names else None


def tallies(state: State, *kinds: str) -> list[Tally]:
    """Those of a "player", a "space" or the "table", by their place."""
    declared = game_of(state.layout).declared.tallies.values()
    return sorted((tally for tally in declared if tally.of in kinds), key=lambda tally: tally.place)


def _is_same(now: State, right: State, old: int, new: int) -> bool:
    return old == new if min(old, new) < 0 else seat_in(right, now, old) == new


def differences_of(now: State, right: State, kind: str, of: int = 0) -> Iterator[Difference]:
    """`of` is a space, or a seat of `right`. A player who is not in `now` has none."""
    was = seat_in(now, right, of) if kind == "player" else of
    if was is None:
        return
    for tally in tallies(right, kind):
        old, new = tally.value(now, was), tally.value(right, of)
        if not _is_same(now, right, old, new) if tally.is_seat else old != new:
            yield Difference(tally, of, old, new, tally.stating(right, of, new))


def differences(now: State, right: State) -> Iterator[Difference]:
    """A player who is in only one of the two is left out."""
    for seat in range(len(right.players)):
        yield from differences_of(now, right, "player", seat)
    for space in range(len(right.deeds)):
        yield from differences_of(now, right, "space", space)
    yield from differences_of(now, right, "table")


def owing_changes(now: State, right: State) -> Iterator[OwingChange]:
    # Entries hold seats, so where those are other players' only the sentences can be compared.
    has_moved = any(seat_in(right, now, seat) not in (seat, None) for seat in range(len(now.players)))
    for owing in game_of(right.layout).declared.owing.values():
        old, new = (
            {text if has_moved else e: text for e in owing.entries(state) for text in [owing.text(state, e)]}
            for state in (now, right)
        )
        yield from (OwingChange(owing.icon, text, True) for key, text in old.items() if key not in new)
        yield from (OwingChange(owing.icon, text, False) for key, text in new.items() if key not in old)
