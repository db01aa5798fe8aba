"""Parses the command line, and turns every foreseen fault into one message and exit code 2."""

import argparse
import importlib
import io
import os
import shlex
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

from companion.cli.commands import COMMANDS
from companion.errors import BankerError, Damaged
from companion.text.language import _, choose_language

_EXAMPLES = """\
examples:
  banker                          open the app
  banker open friday.game         open the app on a record or a save
  banker replay friday.game       print where a record ends
  banker play friday.banker       type a game, line by line, into a save
  banker export friday.banker     print a save as a record
  banker layout check board.csv   show what a board sheet was understood to say

Each command has its own --help."""


def parser(words: Iterable[str] = COMMANDS) -> argparse.ArgumentParser:
    """Only the commands among `words` can be run. The others are listed, without their slow imports."""
    top = argparse.ArgumentParser(
        prog="banker",
        description="A banker that sits beside a real Monopoly board.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = top.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    wanted = {COMMANDS[word][0] for word in words if word in COMMANDS}
    for name, (module, summary) in COMMANDS.items():
        if module not in wanted:
            commands.add_parser(name, help=summary, add_help=False)
        elif name not in commands.choices:
            importlib.import_module(f"companion.cli.{module}").add_commands(commands)
    importlib.import_module("companion.cli.app").add_defaults(top)
    return top


def _recovery_hint(error: BankerError, args: argparse.Namespace) -> str:
    save = next((getattr(args, name) for name in ("file", "save", "game") if name in args), None)
    if not isinstance(error, Damaged) or args.command == "recover" or save is None:
        return ""
    return f" {_('Recover')}: banker recover {shlex.quote(str(save))}"


def _prepare_streams() -> None:
    """A closed stream gets the null device, so that no save can take its number. Output to it fails."""
    for name, mode, flags in (
        ("stdin", "r", os.O_RDONLY),
        ("stdout", "w", os.O_RDONLY),
        ("stderr", "w", os.O_WRONLY),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flags), mode))
    # Records are UTF-8 whatever the terminal's code page.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _complain(message: str) -> int:
    with suppress(OSError):
        print(f"banker: {message}", file=sys.stderr)
    return 2


def _run(words: Sequence[str]) -> int:
    args = parser(words).parse_args(words)
    try:
        return args.run(args) or 0
    except BankerError as error:
        return _complain(f"{error}{_recovery_hint(error, args)}")


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    choose_language("")
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`.
        return 1
    except OSError as error:
        return _complain(_("Reading or writing failed ({cause}).", cause=str(error)))
    finally:
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:
                # Or Python would try again on exit, and complain.
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
