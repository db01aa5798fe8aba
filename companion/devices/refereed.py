"""A referee at a table. Records, live devices and the simulated table all play through this."""

from companion.devices.recording import Recording
from companion.devices.referee import Offer, Referee, Throw
from companion.model.actions import Action, Amend, Redo, Undo
from companion.model.history import Step
from companion.model.sightings import Ignore, Sighting
from companion.table import Table

# Seconds that it takes to read a call.
GLANCE = 1.0


class Refereed:
    """Its clock moves only in `run_until`, so the same events at the same times give the same game.

    With other threads about, hold the table's lock. A `recording` gets each sighting and each entered action.
    """

    def __init__(self, table: Table, devices: frozenset[str], recording: Recording | None = None) -> None:
        self.table = table
        self.referee = Referee(table.history, devices)
        self.now = 0.0
        # Counts all that may have changed the referee's outlook.
        self.changes = 0
        # The steps that the referee's last action followed so closely that nobody saw them called.
        self.overtaken: tuple[Step, ...] = ()
        self._last_step: tuple[Step, float] | None = None
        self._recording = recording
        self._judged = -1
        self._due: float | None = None
        self._acting = False
        self.leave = table.listen(self._committed)

    def see(self, sighting: Sighting, now: float) -> None:
        self.run_until(now)
        if self._recording:
            self._recording.note(self.now, sighting)
        self.referee.see(sighting, self.now)
        self.changes += 1
        self.run_until(now)

    def dismiss(self, what: Throw | Offer) -> None:
        """The table says that a throw was an idle one, or that a roll was right as it stands."""
        if isinstance(what, Offer):
            self.referee.decline(what)
            self.changes += 1
        elif "dice" in self.referee.devices:
            self.see(Ignore(what.number), self.now)

    def run_until(self, now: float) -> None:
        """Plays all that falls due. A `SaveError` loses only the action that it stopped."""
        now = max(self.now, round(now, 3))
        while True:
            if self._judged != self.changes:
                if action := self.referee.decide(self.now):
                    self._play(action)
                    continue
                self._judged, self._due = self.changes, self.referee.due(self.now)
            if self._due is None or self._due > now:
                break
            self.now = self._due
            self.changes += 1
        self.now = now

    def _play(self, action: Action) -> None:
        self._acting = True
        try:
            self.table.submit(action, revision=self.table.revision)
        finally:
            self._acting = False

    def _committed(self) -> None:
        self.referee.committed(self.now)
        self.changes += 1
        history, last = self.table.history, self._last_step
        is_step = history.last is not None and not isinstance(history.last.action, Undo | Redo | Amend)
        is_close = is_step and self._acting and last and self.now - last[1] < GLANCE
        self.overtaken = (*self.overtaken, last[0]) if last and is_close else ()
        self._last_step = (history.steps[-1], self.now) if is_step else None
        if self._recording and not self._acting:
            self._recording.note_commit(self.now)
