"""`banker serve` and `banker tables`: the phones, without a screen."""

import argparse
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from companion.cli.commands import Commands, add
from companion.cli.printing import print_json
from companion.cli.serving import Console
from companion.devices.timer import Timer
from companion.errors import BadInput, SaveError
from companion.storage.settings import load_settings
from companion.table import Table
from companion.text.language import _
from companion.wallet.discovery import find_tables
from companion.wallet.holders import BANKER
from companion.wallet.network import lan_address
from companion.wallet.phones import Phones


def add_commands(commands: Commands) -> None:
    summary = "serve a save to the players' phones"
    serve = add(commands, "serve", summary, _serve, json="the address and the tokens as JSON")
    serve.description = f"{summary}. Lines on standard input are the banker's."
    serve.add_argument("save", type=Path, metavar="SAVE")
    serve.add_argument("--host", help="the address to serve on (default: this device's on the home network)")
    serve.add_argument("--port", type=int, help="0 picks a free one (default: this game's last port)")
    serve.add_argument("--no-announce", action="store_true", help="stay out of `banker tables`")
    serve.add_argument("--banker", action="store_true", help="also print the banker's link")
    serve.add_argument(
        "--new-banker-link", action="store_true", help="cut off the old one, and print a new one"
    )

    tables = add(
        commands, "tables", "list the tables on this network", _tables, json="one JSON value a table"
    )
    tables.add_argument("--host", help="the address to look from (default: this device's on the network)")
    tables.add_argument("--seconds", type=float, default=3, help="how long to listen (default: 3)")


def _serve(args: argparse.Namespace) -> None:

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":
        # Reading the terminal would otherwise suspend a server that was started in the background.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    with Table.open(args.save) as table, suppress(KeyboardInterrupt):
        table.teach_box(_complain)
        advises = load_settings().advice
        timer = Timer(table, time.monotonic(), _complain)
        # No browser can start a clock that the app left paused.
        timer.paused = False
        phones = Phones(
            table,
            host=args.host,
            port=args.port,
            announce=not args.no_announce,
            advises=lambda: advises,
            clock=timer.gauges,
        )
        if args.new_banker_link:
            phones.revoke(BANKER)
        phones.start()
        try:
            console = Console(table, phones, args.json)
            console.begin(shows_banker=args.banker or args.new_banker_link, chose_host=bool(args.host))
            threading.Thread(target=_keep_time, args=(timer,), name="clock", daemon=True).start()
            with suppress(OSError):
                console.take_lines()
            while True:
                time.sleep(1)
        finally:
            phones.stop()
            timer.keep()


def _complain(fault: object) -> None:
    print(f"banker: {fault}", file=sys.stderr)


def _keep_time(timer: Timer) -> None:
    while True:
        time.sleep(1)
        # A full disk is told to whoever taps next, and the next tick tries again.
        with suppress(SaveError):
            timer.tick(time.monotonic())


def _tables(args: argparse.Namespace) -> None:

    if not 0 <= args.seconds <= 600:
        raise BadInput(_("--seconds lies between 0 and 600."))
    tables = find_tables(args.host or lan_address(), args.seconds)
    for table in tables:
        if args.json:
            print_json(table._asdict())
        else:
            print(f"{table.url}  {table.edition}")
    if not tables and not args.json:
        print(_("No table was found on this network."))
