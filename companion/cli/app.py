"""`banker` and `banker open`: the only commands that load Kivy."""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING

from companion.cli.commands import Commands, add

if TYPE_CHECKING:
    from companion.table import Table


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{3,4})x(\d{3,4})", text)
    if not match:
        raise argparse.ArgumentTypeError("give a width and a height, such as 1280x800")
    return int(match[1]), int(match[2])


def add_window_flags(parser: argparse.ArgumentParser) -> None:
    # No defaults, so that a flag given before the command survives it.
    parser.add_argument(
        "--fullscreen", action="store_true", default=argparse.SUPPRESS, help="fill the screen"
    )
    parser.add_argument(
        "--size", type=_size, default=argparse.SUPPRESS, metavar="WxH", help="the window's size"
    )


def add_defaults(top: argparse.ArgumentParser) -> None:
    add_window_flags(top)
    top.set_defaults(run=_open, file=None, fullscreen=False, size=None)


def add_commands(commands: Commands) -> None:
    command = add(commands, "open", _open, "banker open friday.game")
    command.add_argument("file", type=Path, metavar="FILE")
    add_window_flags(command)


def _open(args: argparse.Namespace) -> int:
    from companion.ui.launch import run_app

    return run_app(args.file and _table_from(args.file), size=args.size, fullscreen=args.fullscreen)


def _table_from(file: Path) -> "Table":
    from companion.replay import replay
    from companion.storage.games import new_path
    from companion.storage.reading import is_save
    from companion.table import Table
    from companion.ui.launch import check_display

    if is_save(file):
        return Table.open(file)
    # A bad file is reported before a missing display, and a missing display leaves no new game behind.
    history = replay(file).history
    check_display()
    return Table.save_as(history, new_path())
