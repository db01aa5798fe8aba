"""`banker replay`, `play`, `show` and `export`."""

import argparse
from pathlib import Path

from companion.cli.commands import Commands, add
from companion.cli.playing import play
from companion.cli.printing import complain, print_state, print_step
from companion.notation.writing import write_record
from companion.replay import replay
from companion.storage.reading import load
from companion.table import Table

_PLAY_EXAMPLE = """\
$ banker play friday.banker
layout classic
players Ana, Bo
roll 1 2
buy"""


def add_commands(commands: Commands) -> None:
    lines = "one JSON value a line"
    record = add(commands, "replay", _replay, "banker replay friday.game --each", lines)
    record.add_argument("file", type=Path, metavar="RECORD")
    record.add_argument("--each", action="store_true", help="print the state after every action or reading")
    for command in (
        add(commands, "play", lambda args: play(args.file, args.json), _PLAY_EXAMPLE, lines),
        add(commands, "show", _show, "banker show friday.banker --json", lines),
        add(commands, "export", _export, "banker export friday.banker > friday.game"),
    ):
        command.add_argument("file", type=Path, metavar="SAVE")


def _replay(args: argparse.Namespace) -> None:
    told = revision = 0

    def after_line(line: int, table: Table) -> None:
        nonlocal told, revision
        print_step(table, args.json, line, told=told, revision=revision)
        told, revision = len(table.history.steps), table.revision

    if args.each:
        replay(args.file, after_line)
    else:
        print_state(replay(args.file).history, args.json)


def _show(args: argparse.Namespace) -> None:
    print_state(load(args.file).history, args.json)


def _export(args: argparse.Namespace) -> None:
    lines = list(write_record(load(args.file).history))
    print(*lines, sep="\n")
    if lines[0].startswith("# "):
        complain(lines[0].removeprefix("# "))
