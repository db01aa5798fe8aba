"""How a module adds a command."""

import argparse
from collections.abc import Callable
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add(
    commands: Commands,
    name: str,
    summary: str,
    run: Callable[[argparse.Namespace], int | None],
    example: str = "",
    json: str = "",
) -> argparse.ArgumentParser:
    """`run` may return an exit code. With `json`, the command takes --json and prints what that says."""
    command = commands.add_parser(
        name,
        help=summary,
        description=summary,
        epilog="example:\n  " + example.replace("\n", "\n  ") if example else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.set_defaults(run=run)
    if json:
        command.add_argument("--json", action="store_true", help=f"print {json}")
    return command
