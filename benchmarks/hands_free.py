"""Hands-free play at the simulated table: bytes, decoders, referee and rules, on a virtual clock."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from typing import NamedTuple

from companion.devices.virtual.faults import Faults
from tests.devices.trial import run
from tests.playing import STORE, new_setup

PLAYERS = "Ana, Bo, Cy, Di"
# The same game with a third electronic die. In the other, only the white dice are electronic.
THREE_DICE = "speed-die-3"
GAMES = {
    "property": ("classic",),
    "shopping": (STORE,),
    "junior": ("junior",),
    THREE_DICE: ("classic", "option speed-die on"),
    "speed-die": ("classic", "option speed-die on"),
}
SETS = ("dice+bases", "dice", "reader", "bases", "dice+reader")
# Each with the share of routine turns that dice and bases must play with no tap. Only those have targets.
TABLES = {
    "calm": (Faults(), 0.99),
    "hurried": (Faults().hurried(), 0.97),
    "pausing": (Faults().hurried()._replace(linger=0.1), None),
    "calm-x3": (Faults().times(3), None),
}
MOST_WRONG = 1 / 10_000


class Row(NamedTuple):
    kit: str
    game: str
    table: str


def play(row: Row, turns: int, seed: int, counts_alone: bool) -> Counter[str]:
    layout, *header = GAMES[row.game]
    kit = [*row.kit.split("+"), *(["third-die"] if row.game == THREE_DICE else [])]
    setup = new_setup(layout, PLAYERS, *header)
    counts: Counter[str] = run(setup, turns, TABLES[row.table][0], kit, seed, counts_alone)
    return counts


def report(row: Row, counts: Counter[str]) -> bool:
    """Prints the row. True if it misses its target."""
    target, free = TABLES[row.table][1], counts["hands-free"] / max(1, counts["routine"])
    payments, rolls = (
        f"{counts[kind]}/{counts[f'{kind} mendable']}/{counts[f'{kind} unquestioned']}"
        for kind in ("wrong payments", "wrong rolls")
    )
    is_wrong = counts["wrong payments"] > MOST_WRONG * counts["turns"]
    misses = target is not None and (is_wrong or (row.kit == SETS[0] and free < target))
    taps, pad = (counts[kind] / counts["turns"] for kind in ("all taps", "pad taps"))
    print(
        f"{row.kit:<13}{row.game:<13}{row.table:<8}{counts['turns']:>6}"
        f"{counts['early'] / counts['turns']:>7.1%}{payments:>16}{rolls:>15}"
        f"{taps:>7.2f}{pad:>7.2f}{counts['routine']:>9}{free:>8.2%}"
        f"{counts['needless offers']:>17}{'  MISSED' if misses else ''}",
        flush=True,
    )
    return misses


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=10_000, help="for each row (10000)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="rows at once (one for each core)")
    parser.add_argument("--without-tap", action="store_true", help="switch on Play rolls automatically")
    for name, choices in (("games", GAMES), ("sets", SETS), ("tables", TABLES)):
        parser.add_argument(f"--{name}", nargs="+", choices=choices, default=list(choices))
    args = parser.parse_args()
    for table in args.tables:
        print(
            f"{table}:", ", ".join(f"{name} {rate:.2%}" for name, rate in TABLES[table][0]._asdict().items())
        )
    print("Wrong payments and rolls: all / with the right amendment offered / with no question in two turns.")
    print(
        "set          game         table    turns  early  wrong payments    wrong rolls"
        "   taps    pad  routine  no tap  needless offers",
        flush=True,
    )
    rows = [Row(*each) for each in product(args.sets, args.games, args.tables)]
    rows = [row for row in rows if "dice" in row.kit or row.game != THREE_DICE]
    with ProcessPoolExecutor(args.jobs) as pool:
        results = pool.map(
            partial(play, turns=args.turns, seed=args.seed, counts_alone=args.without_tap), rows
        )
        misses = [report(row, counts) for row, counts in zip(rows, results, strict=True)]
    return int(any(misses))


if __name__ == "__main__":
    sys.exit(main())
