"""`banker demo`: the app at a simulated table of dice and token bases."""

import argparse
import math
import random
from typing import TYPE_CHECKING

from companion.cli.app import add_window_flags
from companion.cli.commands import Commands, add
from companion.devices.virtual.demo import SimulatedHardware, demo_table
from companion.devices.virtual.faults import Faults
from companion.errors import BadInput

if TYPE_CHECKING:
    from companion.ui.app import BankerApp


def add_commands(commands: Commands) -> None:
    command = add(commands, "demo", _demo, "banker demo --faults 3")
    command.add_argument(
        "--layout", choices=("classic", "classic-uk", "blackpink", "junior"), default="classic"
    )
    command.add_argument("--seed", type=int, help="the same seed gives the same throws")
    command.add_argument(
        "--faults", type=float, default=1, metavar="TIMES", help="multiplies the rates of faults (1)"
    )
    add_window_flags(command)


def _demo(args: argparse.Namespace) -> int:
    from companion.ui.launch import run_app

    if not 0 <= args.faults < math.inf:
        raise BadInput(f"--faults must be 0 or more, not {args.faults:g}.")
    seed = random.getrandbits(32) if args.seed is None else args.seed
    table = demo_table(args.layout, seed)
    hardware = SimulatedHardware(table, seed, Faults().hurried().times(args.faults))

    def prepare(app: "BankerApp") -> None:
        from companion.ui.devices.add_on import devices_of

        devices_of(app).simulated = hardware

    return run_app(table, size=args.size, fullscreen=args.fullscreen, prepare=prepare)
