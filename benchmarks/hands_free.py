"""Hands-free play at the simulated table: bytes, decoders, referee and rules, on a virtual clock."""

import argparse
import sys

from companion.devices.virtual import Faults
from tests.devices.trial import run
from tests.playing import STORE, new_setup

PLAYERS = "Ana, Bo, Cy, Di"
GAMES = {
    "property": ("classic",),
    "shopping": (STORE,),
    "speed-die": ("classic", "option speed-die on"),
    "junior": ("junior",),
}
SETS = ("dice+bases", "dice+speed-die+bases", "dice", "reader", "bases", "dice+reader")
# Each with the share of routine turns that dice and bases must play with no tap, and no wrong payment.
TABLES = {
    "calm": (Faults(), 0.99),
    "hurried": (Faults().hurried(), 0.97),
    "calm-x3": (Faults().times(3), None),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=10_000, help="for each row (10000)")
    parser.add_argument("--seed", type=int, default=1)
    for name, choices in (("games", GAMES), ("sets", SETS), ("tables", TABLES)):
        parser.add_argument(f"--{name}", nargs="+", choices=choices, default=list(choices))
    args = parser.parse_args()
    for table in args.tables:
        print(
            f"{table}:", ", ".join(f"{name} {rate:.2%}" for name, rate in TABLES[table][0]._asdict().items())
        )
    print("Wrong payments and rolls: all / with the right amendment offered / with no question in two turns.")
    print(
        "set          game       table    turns  early  wrong payments    wrong rolls"
        "   taps  routine  no tap  needless offers"
    )
    missed = False
    for kit in args.sets:
        for game in args.games:
            layout, *header = GAMES[game]
            for table in args.tables:
                faults, target = TABLES[table]
                counts = run(
                    new_setup(layout, PLAYERS, *header), args.turns, faults, kit.split("+"), args.seed
                )
                free = counts["hands-free"] / max(1, counts["routine"])
                payments, rolls = (
                    f"{counts[kind]}/{counts[f'{kind} mendable']}/{counts[f'{kind} unquestioned']}"
                    for kind in ("wrong payments", "wrong rolls")
                )
                misses = (
                    kit == SETS[0] and target is not None and (counts["wrong payments"] > 0 or free < target)
                )
                missed |= misses
                print(
                    f"{kit:<13}{game:<11}{table:<8}{counts['turns']:>6}"
                    f"{counts['early'] / counts['turns']:>7.1%}{payments:>16}{rolls:>15}"
                    f"{counts['taps']:>7}{counts['routine']:>9}{free:>8.2%}"
                    f"{counts['needless offers']:>17}{'  MISSED' if misses else ''}",
                    flush=True,
                )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
