"""How a module adds a command."""

import argparse
from collections.abc import Callable
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

# Each command's module and summary. They stand here so that `banker --help` imports none of the modules.
COMMANDS = {
    "open": ("app", "open the app on a save, or on a new game made from a record"),
    "replay": ("games", "print the state that a record ends in"),
    "play": ("games", "take actions from standard input into a save"),
    "show": ("games", "print a save's state"),
    "export": ("games", "print a save as a record"),
    "games": ("saves", "list, delete, restore, copy and import saved games"),
    "recover": ("saves", "copy what is left of a damaged save into a new game"),
    "layout": ("layout", "check, list, import and export editions"),
    "devices": ("devices", "find and test electronic dice, token bases and readers"),
    "serve": ("wallet", "serve a save to the players' phones"),
    "tables": ("wallet", "list the tables on this network"),
    "odds": ("advice", "print how often rolls end on each space"),
    "simulate": ("advice", "let bots play whole games"),
    "ledger": ("advice", "print a save's payments as CSV"),
    "demo": ("demo", "watch hands-free play with simulated dice and bases; no game or pairing is stored"),
    "check": ("checkup", "try the screen, touch, typing, the disk, the voice, Bluetooth and the network"),
}


def add(
    commands: Commands,
    name: str,
    run: Callable[[argparse.Namespace], int | None],
    example: str = "",
    json: str = "",
    summary: str = "",
) -> argparse.ArgumentParser:
    """`run` may return an exit code. With `json`, the command takes --json and prints what that says."""
    summary = summary or COMMANDS[name][1]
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
