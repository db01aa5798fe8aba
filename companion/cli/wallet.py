"""`banker serve` and `banker tables`: the phones, without a screen."""

import argparse
import signal
import sys
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from companion.again import play_again
from companion.cli.commands import Commands, add
from companion.cli.printing import complain, print_json
from companion.cli.serving import Console
from companion.devices.timer import Timer
from companion.errors import BadInput, BankerError, SaveError
from companion.records import keep_records
from companion.storage.files import unused
from companion.storage.settings import load_settings
from companion.table import Table
from companion.text.language import _
from companion.wallet.discovery import find_tables
from companion.wallet.holders import BANKER
from companion.wallet.network import lan_address
from companion.wallet.phones import Phones


def add_commands(commands: Commands) -> None:
    serve = add(commands, "serve", _serve, json="the address and the tokens as JSON")
    serve.description = f"{serve.description}. Lines on standard input are the banker's."
    serve.add_argument("save", type=Path, metavar="SAVE")
    serve.add_argument("--host", help="the address to serve on (default: this device's on the home network)")
    serve.add_argument("--port", type=int, help="0 picks a free one (default: this game's last port)")
    serve.add_argument("--no-announce", action="store_true", help="stay out of `banker tables`")
    serve.add_argument("--banker", action="store_true", help="also print the banker's link")
    serve.add_argument(
        "--new-banker-link", action="store_true", help="cut off the old one, and print a new one"
    )

    tables = add(commands, "tables", _tables, json="one JSON value a table")
    tables.add_argument("--host", help="the address to look from (default: this device's on the network)")
    tables.add_argument("--seconds", type=float, default=3, help="how long to listen (default: 3)")


def _serve(args: argparse.Namespace) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":
        # Reading the terminal would otherwise suspend a server that was started in the background.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    with suppress(KeyboardInterrupt), closing(_Evening(Table.open(args.save), args)) as evening:
        evening.begin()
        with suppress(OSError):
            evening.console.take_lines()
        while True:
            time.sleep(1)


class _Evening:
    """The game that is served, and after Play again the next, which is saved beside it."""

    def __init__(self, table: Table, args: argparse.Namespace) -> None:
        self._args, self._advises = args, load_settings().advice
        self._wants_another = threading.Event()
        self._put_on(table, args.port)
        self.console = Console(table, self._phones, args.json)

    def _put_on(self, table: Table, port: int | None) -> None:
        table.teach_box(complain)
        keep_records(table, complain)
        self._table, self._timer = table, Timer(table, time.monotonic(), complain)
        # No browser can start a clock that the app left paused.
        self._timer.paused = False
        self._phones = Phones(
            table,
            host=self._args.host,
            port=port,
            announce=not self._args.no_announce,
            advises=lambda: self._advises,
            clock=self._timer.gauges,
            commands={"play-again": self._wants_another.set},
        )

    def begin(self) -> None:
        args = self._args
        if args.new_banker_link:
            self._phones.revoke(BANKER)
        self._phones.start()
        self.console.begin(shows_banker=args.banker or args.new_banker_link, chose_host=bool(args.host))
        threading.Thread(target=self._keep_time, name="clock", daemon=True).start()

    def close(self) -> None:
        self._phones.stop()
        self._timer.keep()
        self._table.close()

    def _keep_time(self) -> None:
        while True:
            if self._wants_another.wait(1):
                self._wants_another.clear()
                try:
                    self._play_again()
                except BankerError as error:
                    complain(error)
            # A full disk is told to whoever taps next, and the next tick tries again.
            with suppress(SaveError):
                self._timer.tick(time.monotonic())

    def _play_again(self) -> None:
        if self._table.state.pending:
            return
        path = unused(self._args.save)
        again = play_again(self._table, path)
        self._phones.hand_on(again)
        self.close()
        self._put_on(again, None)
        self.console.go_on_with(again, self._phones, path)
        self._phones.start()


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
