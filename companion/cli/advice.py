"""`banker odds`, `simulate` and `ledger`."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.advice.odds import landing_odds
from companion.cli.commands import Commands, add
from companion.cli.printing import print_json
from companion.editions.boxes import find_layout
from companion.engine.checks import option_fault
from companion.engine.draft import all_house_rules
from companion.errors import BadInput
from companion.model.state import Setup
from companion.present.options import option_texts
from companion.simulate.games import Report, simulate
from companion.storage.reading import load
from companion.story.ledger import ledger_csv
from companion.text.figures import decimal, percent
from companion.text.language import _
from companion.text.names import listing, space_name, stock_name

_BAR = 30


def add_commands(commands: Commands) -> None:
    one = "one JSON value"
    odds = add(commands, "odds", _odds, "banker odds --jail long", one)
    example = "banker simulate --games 500 --option parking-pot"
    bots = add(commands, "simulate", _simulate, example, one)
    for command in (odds, bots):
        command.add_argument(
            "--layout", default="classic", metavar="ID", help="an edition or a board file (default: classic)"
        )
    odds.add_argument(
        "--jail",
        choices=("short", "long"),
        default="short",
        help="pay the fine at once (the default), or try for doubles to the last",
    )
    for name, default, meaning in (
        ("players", 4, "how many bots play"),
        ("games", 200, "how many games"),
        ("seed", 1, "the same seed gives the same games"),
        ("turns", 1000, "cut a game off after so many turns"),
    ):
        bots.add_argument(
            f"--{name}", type=int, default=default, metavar="N", help=f"{meaning} (default: {default})"
        )
    bots.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME[=off]",
        help="turn a house rule on, or off; may be repeated",
    )
    example = "banker ledger friday.banker > friday.csv"
    ledger = add(commands, "ledger", _ledger, example)
    ledger.add_argument("file", type=Path, metavar="SAVE")


def _odds(args: argparse.Namespace) -> None:
    layout = find_layout(args.layout, Path(), learned=True)
    odds = landing_odds(layout, args.jail)
    if args.json:
        landing = [round(100 * share, 8) for share in odds.landing]
        in_jail = round(100 * odds.in_jail, 8)
        print_json({"landing": landing, "in_jail": in_jail, "assumptions": odds.assumptions})
        return
    rows = [(str(space), share, space_name(layout, space)) for space, share in enumerate(odds.landing)]
    if layout.jail is not None:
        visitors = (str(layout.jail), odds.landing[layout.jail], _("Just visiting"))
        rows[layout.jail : layout.jail + 1] = [visitors, ("", odds.in_jail, _("In jail"))]
    print(_("How often a roll ends on each space:"))
    for index, share, name in rows:
        print(f"{index:>3} {percent(share, 4):>9}  {name}")
    print("", *odds.assumptions, sep="\n")


def _setup(args: argparse.Namespace) -> Setup:
    layout = find_layout(args.layout, Path(), learned=True)
    if not 2 <= args.players <= layout.most_players:
        most, count = layout.most_players, args.players
        raise BadInput(_("This box takes 2 to {most} players, not {count}.", most=most, count=count))
    options = set(layout.options)
    for choice in args.option:
        option, _equals, switch = choice.casefold().partition("=")
        if option not in all_house_rules() or switch not in ("", "on", "off"):
            raise BadInput(
                _(
                    "There is no house rule “{option}”. Choose from {choice}; add =off to turn one off.",
                    option=choice[:40],
                    choice=", ".join(sorted(all_house_rules())),
                )
            )
        if fault := option_fault(layout, option):
            raise BadInput(fault)
        options = options - {option} if switch == "off" else options | {option}
    return Setup(layout, tuple(f"Bot {seat + 1}" for seat in range(args.players)), tuple(sorted(options)))


def _simulate(args: argparse.Namespace) -> None:
    for name in ("games", "turns"):
        if getattr(args, name) < 1:
            raise BadInput(_("{option} must be 1 or more.", option=f"--{name}"))
    setup = _setup(args)
    with _progress(args.games) as on_game:
        report = simulate(setup, args.games, args.seed, args.turns, on_game)
    if args.json:
        print_json(report._asdict() | {"lengths": _lengths(report), "options": setup.options})
    else:
        print(*_report_lines(setup, report, args.turns), sep="\n")


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return

    def show(done: int) -> None:
        if 200 * done // games != 200 * (done - 1) // games:
            print(
                f"\r[{'#' * (_BAR * done // games):<{_BAR}}] {done}/{games}",
                end="",
                file=sys.stderr,
                flush=True,
            )

    try:
        yield show
    finally:
        print("\r" + " " * (_BAR + 4 + 2 * len(str(games))), end="\r", file=sys.stderr, flush=True)


def _lengths(report: Report) -> dict[str, int] | None:
    if not report.lengths:
        return None
    places = {"shortest": 0, "lower_quartile": 0.25, "median": 0.5, "upper_quartile": 0.75, "longest": 1}
    return {name: report.lengths[round(place * (len(report.lengths) - 1))] for name, place in places.items()}


def _report_lines(setup: Setup, report: Report, most_turns: int) -> Iterator[str]:
    box, players = stock_name(setup.layout.name), len(setup.names)
    yield _("{box}, {players} players. Games played: {games}.", box=box, players=players, games=report.games)
    if setup.options:
        texts = option_texts(setup.layout)
        yield _("House rules: {rules}.", rules=listing([texts[option][0] for option in setup.options]))
    if report.stand_ins:
        yield ""
        yield _("Not all of this box is known, so these figures may not hold for the real game:")
        yield from (f"  {sentence}" for sentence in report.stand_ins)
    yield ""
    if lengths := _lengths(report):
        yield _(
            "Turns in a game: typically {median}; half take {lower_quartile} to {upper_quartile}.",
            **lengths,
        )
        yield _("The shortest took {shortest} and the longest {longest}.", **lengths)
    share = percent(report.cut_off / report.games)
    yield _("Cut off at turn {turn}: {games} ({share}).", turn=most_turns, games=report.cut_off, share=share)
    for seat, wins in enumerate(report.wins, 1):
        yield _("Seat {seat} won {wins} ({share}).", seat=seat, wins=wins, share=percent(wins / report.games))
    # Two standard errors of an even share.
    margin = 2 * ((players - 1) / report.games) ** 0.5 / players
    yield _("Luck alone can move a seat's share by about {points} points.", points=decimal(100 * margin))
    yield ""
    yield from report.assumptions
    yield _("Turns played: {turns}, in {seconds} s.", turns=report.turns, seconds=decimal(report.seconds))


def _ledger(args: argparse.Namespace) -> None:
    sys.stdout.buffer.write(ledger_csv(load(args.file).history))
