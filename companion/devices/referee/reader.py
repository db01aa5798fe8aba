"""The tap reader that all players share. A tap has no name on it, so taps wait their turn as throws do."""

from companion.devices.referee.evidence import MOST_WAITING, Evidence
from companion.devices.referee.tokens import LONG_REST, RestingPlace
from companion.model.effects import Moved
from companion.model.sightings import after

# The same space again this soon is the same hand.
_DOUBLE_TAP = 2.0


class Reader:
    """Keeps the evidence's `taps`."""

    def __init__(self, seen: Evidence) -> None:
        self._seen = seen
        # Where the last piece to move landed, and when.
        self._last_move: tuple[int, float] | None = None

    def see(self, space: int, is_throwing: bool) -> None:
        seen, is_late = self._seen, False
        # It may be the last player's: tapped twice, or after the roll was entered, or to mend a miscount.
        if self._last_move:
            landed, moved_at = self._last_move
            is_soon = seen.now <= after(moved_at, LONG_REST)
            is_late = space == landed or (is_soon and seen.are_neighbours(space, landed))
            may_mend = any(seen.are_neighbours(space, tap.space) for tap in seen.taps if tap.fresh)
            is_double = seen.now <= after(moved_at, _DOUBLE_TAP) and not may_mend
            if space == landed and "dice" in seen.devices and (is_double or not (seen.throws or is_throwing)):
                return
        waiting = [tap for tap in seen.taps[-MOST_WAITING:] if tap.fresh]
        if not (waiting and waiting[-1].space == space):
            seen.taps = [*waiting, RestingPlace(space, seen.now, fresh=not is_late, tapped=True)]

    def follow(self, moves: list[Moved]) -> None:
        """A piece has moved. Its own tap is the first on its way, or else the first of all."""
        seen, taps, landings = self._seen, self._seen.taps, [move.to for move in moves]
        is_roll = moves[0].how in ("roll", "stop")
        own = next((n for n, tap in enumerate(taps) if tap.space in landings), 0 if is_roll else -1)
        # A player who has thrown early may have tapped first, too. That is asked about.
        overtook = [
            tap._replace(fresh=False)
            for tap in taps[: max(0, own)]
            if any(throw.at <= tap.since for throw in seen.throws)
            and not seen.are_neighbours(tap.space, landings[0])
        ]
        seen.taps, self._last_move = overtook + taps[own + 1 :], (landings[-1], seen.now)

    def forget(self) -> None:
        self._seen.taps, self._last_move = [], None
