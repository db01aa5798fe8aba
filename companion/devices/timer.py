"""The clock of a timed game. It runs while the app or `serve` has the game open, and calls the last round."""

from collections.abc import Callable
from contextlib import suppress
from math import ceil

from companion.errors import Refused, SaveError
from companion.model.actions import TimeUp
from companion.present.screens import Gauge
from companion.storage.clocks import Elapsed, keep_clock, read_clock
from companion.table import Table
from companion.text.language import _


class Timer:
    """Its owner calls `tick` about once a second, with the time in seconds."""

    def __init__(self, table: Table, now: float, on_fault: Callable[[str], None]) -> None:
        self._table, self._game, self._on_fault = table, table.save.game if table.save else None, on_fault
        self._kept = read_clock(self._game) if self._game and table.state.minutes else Elapsed()
        self._played, self.paused, self._last_tick = float(self._kept.seconds), self._kept.paused, now
        self._failing = False

    def minutes_left(self) -> int | None:
        """None while there is no clock to show."""
        state = self._table.state
        if not state.minutes or state.last_round or not state.pending:
            return None
        return max(0, ceil(state.minutes - self._played / 60))

    def tick(self, now: float) -> bool:
        """Whether the minutes that it shows have changed."""
        shown, elapsed, self._last_tick = self.minutes_left(), now - self._last_tick, now
        if shown is None or self.paused:
            return False
        if shown:
            self._played = min(self._played + elapsed, 60 * self._table.state.minutes)
        self.keep()
        # After an Undo it waits for the next move, or nothing before it could be taken back.
        if self.minutes_left() == 0 and not self._table.history.undone:
            with suppress(Refused):
                self._table.submit(TimeUp())
        return self.minutes_left() != shown

    def switch(self, now: float) -> None:
        self.tick(now)
        self.paused = not self.paused
        self.keep()

    def keep(self) -> None:
        reading = Elapsed(int(self._played), self.paused)
        if self._game and reading != self._kept:
            self._kept = reading
            try:
                keep_clock(self._game, reading)
                self._failing = False
            except SaveError as error:
                # A full disk is told once, and not every second.
                if not self._failing:
                    self._on_fault(str(error))
                self._failing = True

    def gauges(self) -> list[Gauge]:
        left = self.minutes_left()
        return [] if left is None else [Gauge("pause" if self.paused else "timer", _("{n} min left", n=left))]
