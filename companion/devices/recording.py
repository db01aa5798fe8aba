"""A live game with all that its devices saw, as a record for a bug report."""

from companion.notation.sensors import Timed, write_timed
from companion.notation.writing import write_action, write_record
from companion.table import Table

# Far more than an evening's play, yet a chattering reader cannot fill the memory.
MOST_EVENTS = 200_000


class Recording:
    """Begins with the game as it stands."""

    def __init__(self, table: Table) -> None:
        history = table.history
        self._state = table.state
        self._opening = list(write_record(history))
        if history.undone:  # They may yet be redone.
            self._opening += [write_action(step.action, step.before) for step in reversed(history.undone)]
            self._opening.append(f"undo {len(history.undone)}")
        self._events: list[Timed] = []

    def note(self, timed: Timed) -> None:
        if len(self._events) < MOST_EVENTS:
            self._events.append(timed)

    def text(self) -> str:
        lines = [*self._opening, *(write_timed(timed, self._state) for timed in self._events)]
        if len(self._events) == MOST_EVENTS:
            lines.append("# The recording was full, and stopped here.")
        return "\n".join(lines) + "\n"
