"""Which phones are still there. A page answers every beat, so a silence means a lost link."""

import time
from collections.abc import Callable
from typing import Literal

from companion.wallet.holders import BANKER
from companion.wallet.seating import Seating

Link = Literal["never", "linked", "lost"]
LOST_AFTER = 3.5


class Links:
    def __init__(
        self, seating: Seating, on_change: Callable[[], None], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._seating, self._on_change, self._clock = seating, on_change, clock
        # By token, so that a revoked phone is forgotten with it.
        self._heard: dict[str, float] = {}
        self._told = self._all()

    def of(self, seat: int) -> Link:
        people = self._seating.people
        if seat >= len(people):
            # Undo has taken a latecomer's seat away.
            return "never"
        holder = seat if seat < 0 else people[seat]
        if (heard := self._heard.get(self._token(holder))) is None:
            return "lost" if holder in self._seating.kept.joined else "never"
        return "linked" if self._clock() - heard < LOST_AFTER else "lost"

    def hear(self, holder: int) -> None:
        self._heard[self._token(holder)] = self._clock()
        if holder != BANKER and holder not in self._seating.kept.joined:
            self._seating.join(holder)

    def forget(self) -> None:
        self._heard.clear()

    def check(self) -> None:
        if (links := self._all()) != self._told:
            self._told = links
            self._on_change()

    def _token(self, holder: int) -> str:
        kept = self._seating.kept
        return kept.banker if holder == BANKER else kept.tokens[holder]

    def _all(self) -> list[Link]:
        return [self.of(seat) for seat in (BANKER, *range(len(self._seating.people)))]
