"""`banker replay`, `play`, `show` and `export`."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

_PLAY_EXAMPLE = """\
example:
  $ banker play friday.banker
  layout classic
  players Ana, Bo
  roll 1 2
  buy"""


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    def add(
        name: str, file: str, summary: str, example: str, run: Callable[[argparse.Namespace], int]
    ) -> argparse.ArgumentParser:
        command = commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=example,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        command.add_argument("file", type=Path, metavar=file)
        if name != "export":
            command.add_argument("--json", action="store_true", help="print one JSON value a line")
        command.set_defaults(run=run)
        return command

    replay = add(
        "replay",
        "RECORD",
        "print the state that a record ends in",
        "example: banker replay friday.game --each",
        _replay,
    )
    replay.add_argument("--each", action="store_true", help="print the state after every action or reading")
    add("play", "SAVE", "take actions from standard input into a save", _PLAY_EXAMPLE, _play)
    add("show", "SAVE", "print a save's state", "example: banker show friday.banker --json", _show)
    add(
        "export",
        "SAVE",
        "print a save as a record",
        "example: banker export friday.banker > friday.game",
        _export,
    )


def _replay(args: argparse.Namespace) -> int:
    from companion.cli.printing import print_state, print_step
    from companion.replay import replay
    from companion.table import Table

    told = revision = 0

    def after_line(line: int, table: Table) -> None:
        nonlocal told, revision
        print_step(table, args.json, line, told=told, revision=revision)
        told, revision = len(table.history.steps), table.revision

    if args.each:
        replay(args.file, after_line)
    else:
        print_state(replay(args.file).history, args.json)
    return 0


def _play(args: argparse.Namespace) -> int:
    from companion.cli.playing import play

    play(args.file, args.json)
    return 0


def _show(args: argparse.Namespace) -> int:
    from companion.cli.printing import print_state
    from companion.storage.reading import load

    print_state(load(args.file).history, args.json)
    return 0


def _export(args: argparse.Namespace) -> int:
    from companion.notation.writing import write_record
    from companion.storage.reading import load

    lines = list(write_record(load(args.file).history))
    print(*lines, sep="\n")
    if lines[0].startswith("# "):
        print(f"banker: {lines[0].removeprefix('# ')}", file=sys.stderr)
    return 0
