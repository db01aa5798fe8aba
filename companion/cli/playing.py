"""`banker play`: lines from standard input, each answered once it is stored."""

import io
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from companion.cli.printing import complain, print_refusal, print_step
from companion.errors import BadInput, Refused, SaveError
from companion.model.limits import MOST_LINE
from companion.notation.header import Header
from companion.replay import Follower
from companion.storage.files import cause_of
from companion.table import Table
from companion.text.language import _


def play(path: Path, as_json: bool) -> None:
    lines = typed_lines()
    if _exists(path):
        table, devices, first = Table.open(path), frozenset[str](), ""
    else:
        header = Header(Path(), learned=True)
        first = _read_header(header, lines, as_json)
        try:
            setup = header.setup()
        except BadInput as error:
            raise BadInput(f"{path}: {error}") from None
        table, devices = Table.start(setup, path), header.devices
    with table:
        table.teach_box(complain)
        follower = Follower(table, devices)
        for line in chain([first], lines):
            _answer(table, partial(follower.follow, line), as_json)
        _answer(table, follower.run_on, as_json)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError as error:
        raise BadInput(_("{file}: cannot be read ({cause}).", file=path, cause=cause_of(error))) from None


def _read_header(header: Header, lines: Iterator[str], as_json: bool) -> str:
    """Read up to the first good action, and return it. A mistyped line does not end the header."""
    for line in lines:
        try:
            if not header.read(line):
                Follower(Table.start(header.setup()), header.devices).follow(line)
                return line
        except (BadInput, Refused) as error:
            print_refusal(str(error), as_json)
    return ""


def _answer(table: Table, act: Callable[[], bool], as_json: bool) -> None:
    told = len(table.history.steps)
    try:
        if act():
            print_step(table, as_json, told=told)
    except (BadInput, Refused, SaveError) as error:
        print_refusal(str(error), as_json)


def typed_lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
    while line := sys.stdin.readline(MOST_LINE + 2):
        # The rest of an endless line is dropped unread; its beginning is refused as too long.
        rest = line
        while len(rest) == MOST_LINE + 2 and not rest.endswith("\n"):
            rest = sys.stdin.readline(MOST_LINE + 2)
        yield line.rstrip("\n")
