"""Plays the lines of a record at a table."""

from collections.abc import Callable
from pathlib import Path

from companion.notation.header import Header
from companion.notation.reading import read_action
from companion.notation.record_file import at_line, record_lines
from companion.table import Table


class Follower:
    """Takes the lines that come after the header."""

    def __init__(self, table: Table, devices: frozenset[str] = frozenset()) -> None:
        self.table = table

    def follow(self, line: str) -> bool:
        """Act on a line; False if it is blank or a comment."""
        action = read_action(line, self.table.state)
        if action is not None:
            self.table.submit(action)
        return action is not None


def replay(path: Path, after_line: Callable[[int, Table], None] | None = None) -> Table:
    """The game that a record tells, in memory. Nothing that the user has stored is changed."""
    lines, header = record_lines(path), Header(path.parent)
    follower, number = None, 1
    for number, line in enumerate(lines, 1):
        if not line or line[0] == "#":
            continue
        with at_line(path, number):
            if follower is None and header.read(line):
                continue
            follower = follower or Follower(Table.start(header.setup()), header.devices)
            acted = follower.follow(line)
        if acted and after_line:
            after_line(number, follower.table)
    with at_line(path, number):
        return follower.table if follower else Table.start(header.setup())
