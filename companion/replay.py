"""Plays the lines of a record at a table."""

import re
from collections.abc import Callable
from pathlib import Path

from companion.devices.refereed import Refereed
from companion.errors import BadInput
from companion.model.actions import BaseAction
from companion.notation.header import Header
from companion.notation.reading import read_line
from companion.notation.record_file import at_line, record_lines
from companion.notation.sensors import TimedLine, read_timed
from companion.table import Table
from companion.text.language import _

RUN_ON = 10.0
_AMENDMENT = re.compile(r"\s*(at\s+(?P<at>[0-9]{1,10}(\.[0-9]*)?)\s+)?amend\b", re.IGNORECASE)


class Follower:
    """Takes the lines that come after the header."""

    def __init__(self, table: Table, devices: frozenset[str] = frozenset()) -> None:
        self.table = table
        self._devices = devices
        # Most records have no readings, and need no referee.
        self._refereed: Refereed | None = None
        self._last_time = 0.0
        # How far typed actions have pushed the clock beyond the record's own times.
        self._ahead = 0.0

    def follow(self, line: str) -> bool:
        """Act on a line; False if it is blank or a comment."""
        if amendment := _AMENDMENT.match(line):
            # It names steps by number, and may mean one that the referee has yet to play.
            if amendment["at"]:
                self._run_to(round(float(amendment["at"]), 3))
            else:
                self.run_on()
        devices = self._refereed.referee.devices if self._refereed else self._devices
        if line.lstrip()[:2].lower() == "at" and (timed := read_timed(line, self.table.history, devices)):
            self._follow_timed(timed)
            return True
        action = read_line(line, self.table.history)
        if action is not None:
            self.run_on()
            self.table.submit(action)
            # A line with no time is too long ago to be mistaken for the next throw.
            self.run_on()
        return action is not None

    def run_on(self) -> bool:
        """Let ten seconds pass, as before a typed action and at the end. True if the referee acted."""
        revision = self.table.revision
        if self._refereed:
            self._refereed.run_until(self._refereed.now + RUN_ON)
        return self.table.revision != revision

    def _run_to(self, at: float) -> Refereed:
        if at < self._last_time:
            raise BadInput(
                _("Time runs backwards: {time} comes after {last}.", time=at, last=self._last_time)
            )
        refereed = self._refereed = self._refereed or Refereed(self.table, self._devices)
        self._last_time, self._ahead = at, max(self._ahead, refereed.now - at)
        refereed.run_until(at + self._ahead)
        return refereed

    def _follow_timed(self, timed: TimedLine) -> None:
        refereed = self._run_to(timed.at)
        if isinstance(timed.event, BaseAction):
            self.table.submit(timed.event)
            refereed.run_until(refereed.now)
        else:
            refereed.see(timed.event, refereed.now)


def replay(path: Path, after_line: Callable[[int, Table], None] | None = None) -> Table:
    """The game that a record tells, in memory. Nothing that the user has stored is changed."""
    lines, header = record_lines(path), Header(path.parent)
    last = next((n for n in range(len(lines), 0, -1) if lines[n - 1].lstrip()[:1] not in ("", "#")), 0)
    follower, number = None, 1
    for number, line in enumerate(lines, 1):
        if not line or line[0] == "#":
            continue
        with at_line(path, number):
            if follower is None and header.read(line):
                continue
            follower = follower or Follower(Table.start(header.setup()), header.devices)
            acted = follower.follow(line)
            if number == last:
                follower.run_on()
        if acted and after_line:
            after_line(number, follower.table)
    with at_line(path, number):
        return follower.table if follower else Table.start(header.setup())
