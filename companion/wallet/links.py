"""Which phones are still there. A page answers every beat, so a silence means a lost link."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from companion.errors import SaveError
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
        kept = self._seating.kept
        heard = self._heard.get(kept.tokens[seat])
        if heard is None:
            return "lost" if seat in kept.joined else "never"
        return "linked" if self._clock() - heard < LOST_AFTER else "lost"

    def hear(self, seat: int) -> None:
        kept = self._seating.kept
        is_first = kept.tokens[seat] not in self._heard
        self._heard[kept.tokens[seat]] = self._clock()
        if is_first and seat not in kept.joined:
            # A full disk must not keep a player from seeing their wallet.
            with suppress(SaveError):
                self._seating.join(seat)

    def forget(self) -> None:
        self._heard.clear()

    def check(self) -> None:
        if (links := self._all()) != self._told:
            self._told = links
            self._on_change()

    def _all(self) -> list[Link]:
        return [self.of(seat) for seat in range(len(self._seating.kept.tokens))]
