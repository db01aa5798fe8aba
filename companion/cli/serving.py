"""What `banker serve` prints, and the lines that are typed to it."""

import io
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue

import segno

from companion.cli.playing import typed_lines
from companion.cli.printing import print_json, print_refusal
from companion.errors import BadInput, BankerError
from companion.model.history import History
from companion.notation.reading import read_line
from companion.notation.state_json import game_json
from companion.present.call import call_of
from companion.present.questions import question_text
from companion.table import Table
from companion.text.language import _
from companion.wallet.holders import BANKER
from companion.wallet.network import addresses
from companion.wallet.phones import Phones


class Console:
    def __init__(self, table: Table, phones: Phones, as_json: bool) -> None:
        self._table, self._phones, self._as_json = table, phones, as_json
        self._seats: dict[str, str] = {}
        self._typist = threading.current_thread()
        self._waiting: SimpleQueue[Callable[[], None]] = SimpleQueue()

    def begin(self, shows_banker: bool, chose_host: bool) -> None:
        phones = self._phones
        with self._table.lock:
            seats, history = self._new_seats(), self._table.snapshot()
            self._table.listen(self._follow)
        if self._as_json:
            links = {"url": phones.url, "seats": seats, "television": phones.television_link}
            print_json(links | {"banker": phones.token(BANKER)})
        else:
            self._print_links(seats)
            print(_("Television: {link}", link=phones.television_link))
            if shows_banker:
                self._print_links({_("Banker's link"): phones.token(BANKER)})
            else:
                print(_("To bank the game from a browser, add --banker."))
            if not chose_host:
                self._print_other_addresses()
            _print_question(history)
        # On a thread of its own, so that a terminal that is not being read holds no game up.
        threading.Thread(target=self._print_on, name="console", daemon=True).start()

    def go_on_with(self, table: Table, phones: Phones, path: Path) -> None:
        """The next game of the same players, whose links stay as they are."""
        self._table, self._phones = table, phones
        table.listen(self._follow)
        if self._as_json:
            self._waiting.put(partial(print_json, {"save": str(path)}))
        else:
            self._waiting.put(partial(print, _("A new game has begun, in {file}.", file=path)))
            self._waiting.put(partial(_print_question, table.snapshot()))

    def take_lines(self) -> None:
        """They are the banker's. With --json, each gets one line in answer."""
        if not isinstance(sys.stdin, io.TextIOWrapper):
            return
        for line in typed_lines():
            try:
                with self._table.lock:
                    if not (action := read_line(line, self._table.history)):
                        continue
                    self._table.submit(action)
                    history, is_reseated = self._table.snapshot(), bool(self._new_seats())
            except BankerError as error:
                print_refusal(str(error), self._as_json)
                continue
            if self._as_json:
                seats = {"seats": self._seats} if is_reseated else {}
                print_json(game_json(history) | {"call": call_of(history).sentences} | seats)

    def _new_seats(self) -> dict[str, str]:
        """The names that have not been told their token yet."""
        state, told = self._table.state, self._seats
        self._seats = {state.players[seat].name: self._phones.token(seat) for seat in state.order}
        return {name: token for name, token in self._seats.items() if told.get(name) != token}

    def _follow(self) -> None:
        if not self._as_json:
            self._waiting.put(partial(self._print_call, self._table.snapshot(), self._new_seats()))
        elif threading.current_thread() is not self._typist and self._new_seats():
            self._waiting.put(partial(print_json, {"seats": self._seats}))

    def _print_on(self) -> None:
        with suppress(OSError, ValueError):
            while True:
                self._waiting.get()()

    def _print_call(self, history: History, seats: dict[str, str]) -> None:
        for sentence in call_of(history).sentences:
            print(f"* {sentence}")
        self._print_links(seats)
        _print_question(history)

    def _print_links(self, tokens: dict[str, str]) -> None:
        for name, token in tokens.items():
            link = self._phones.link_to(token)
            print(f"{name}: {link}")
            if sys.stdout.isatty():
                segno.make_qr(str(link)).terminal(compact=True)

    def _print_other_addresses(self) -> None:
        with suppress(BadInput):
            for address in addresses():
                if f"//{address.ip}:" not in str(self._phones.url):
                    print(
                        _(
                            "If phones cannot join, try --host {ip} ({name}).",
                            ip=address.ip,
                            name=address.name,
                        )
                    )


def _print_question(history: History) -> None:
    print("> {} ({})".format(*question_text(history.state)), flush=True)
