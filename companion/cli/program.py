"""Parses the command line, and turns every foreseen fault into one message and exit code 2."""

import argparse
import importlib
import io
import os
import shlex
import sys
from collections.abc import Sequence

from companion.errors import BankerError, Damaged
from companion.text.language import _, choose_language

_MODULES = ("app", "games", "saves", "layout", "devices", "wallet", "advice", "demo")
_EXAMPLES = """\
examples:
  banker                          open the app
  banker open friday.game         open the app on a record or a save
  banker replay friday.game       print where a record ends
  banker play friday.banker       type a game, line by line, into a save
  banker export friday.banker     print a save as a record
  banker layout check board.csv   show what a board sheet was understood to say

Each command has its own --help."""


def parser(modules: Sequence[str] = _MODULES) -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="banker",
        description="A banker that sits beside a real Monopoly board.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = top.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    for name in modules:
        importlib.import_module(f"companion.cli.{name}").add_commands(commands)
    importlib.import_module("companion.cli.app").add_defaults(top)
    return top


def _way_out(error: BankerError, args: argparse.Namespace) -> str:
    save = next((getattr(args, name) for name in ("file", "save", "game") if name in args), None)
    if not isinstance(error, Damaged) or args.command == "recover" or save is None:
        return ""
    return f" {_('Recover')}: banker recover {shlex.quote(str(save))}"


def main(argv: Sequence[str] | None = None) -> int:
    # Records are UTF-8 whatever the terminal's code page.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    choose_language("")
    words = sys.argv[1:] if argv is None else argv
    # Opening the app needs none of the other commands, and starts sooner without them.
    args = parser(_MODULES if words else ()).parse_args(words)
    try:
        code: int = args.run(args)
        sys.stdout.flush()
    except BankerError as error:
        print(f"banker: {error}{_way_out(error, args)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`; keep Python from complaining on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return code
