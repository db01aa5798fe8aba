"""`banker play`: lines from standard input, each answered once it is stored."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from companion.cli.printing import print_refusal, print_step
from companion.errors import BadInput, Refused, SaveError
from companion.model.limits import MOST_LINE
from companion.notation.header import Header
from companion.replay import Follower
from companion.table import Table
from companion.text.language import _


def play(path: Path, as_json: bool) -> None:
    header = Header(Path(), learned=True)
    follower = _seat(Table.open(path), header) if path.exists() else None
    try:
        for line in _lines():
            try:
                if "\ufffd" in line:
                    raise BadInput(_("This is not UTF-8 text."))
                if follower is None:
                    if header.read(line):
                        continue
                    # A trial in memory, so that a mistyped header line does not end the header.
                    Follower(Table.start(header.setup()), header.devices).follow(line)
                    follower = _seat(Table.start(header.setup(), path), header)
                if follower.follow(line):
                    print_step(follower.table, as_json)
            except (BadInput, Refused) as error:
                print_refusal(str(error), as_json)
            except SaveError as error:
                if follower is None:
                    raise
                print_refusal(str(error), as_json)
        try:
            follower = follower or _seat(Table.start(header.setup(), path), header)
        except BadInput as error:
            raise BadInput(f"{path}: {error}") from None
    finally:
        if follower:
            follower.table.close()


def _seat(table: Table, header: Header) -> Follower:
    table.teach_box(lambda error: print(f"banker: {error}", file=sys.stderr))
    return Follower(table, header.devices)


def _lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    while line := sys.stdin.readline(MOST_LINE + 2):
        # The rest of an endless line is dropped unread; its beginning is refused as too long.
        rest = line
        while len(rest) == MOST_LINE + 2 and not rest.endswith("\n"):
            rest = sys.stdin.readline(MOST_LINE + 2)
        yield line.rstrip("\n")
