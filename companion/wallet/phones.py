"""The phones of one game, as the app sees them."""

import logging
import threading
from collections.abc import Callable, Mapping
from contextvars import Context
from types import MappingProxyType
from typing import TYPE_CHECKING

from companion.errors import SaveError
from companion.model.people import Person
from companion.present.screens import Gauge
from companion.table import Table
from companion.wallet.asking import RefereeLink
from companion.wallet.holders import BANKER
from companion.wallet.limits import Limits
from companion.wallet.links import Link, Links
from companion.wallet.offers import OpenDeal
from companion.wallet.seating import Seating

if TYPE_CHECKING:
    from companion.wallet.discovery import Announcement
    from companion.wallet.server import Server

USUAL_PORT = 8470
_USUAL_LIMITS = Limits()
log = logging.getLogger(__name__)


def qr_matrix(link: str) -> list[list[bool]]:
    import segno

    return [[bool(dark) for dark in row] for row in segno.make_qr(link, error="m").matrix_iter()]


class Phones:
    """With no `host`, the home network's address. With no `port`, this game's last one if it is free.

    The banker's link may run `commands`, such as "play-again". They are called on another thread.
    """

    def __init__(
        self,
        table: Table,
        *,
        host: str | None = None,
        port: int | None = None,
        announce: bool = True,
        on_change: Callable[[], None] = lambda: None,
        limits: Limits = _USUAL_LIMITS,
        advises: Callable[[], bool] = lambda: False,
        clock: Callable[[], list[Gauge]] = list,
        referee: RefereeLink | None = None,
        commands: Mapping[str, Callable[[], None]] = MappingProxyType({}),
    ) -> None:
        self._table, self._host, self._port, self._announce = table, host, port, announce
        self._on_change, self._limits, self._advises = on_change, limits, advises
        self._clock, self._referee, self._commands = clock, referee, commands
        self._seating = Seating(table)
        self._links = Links(self._seating, self._notify)
        self._switch = threading.RLock()
        self._server: Server | None = None
        self._announcement: Announcement | None = None
        self.url: str | None = None

    @property
    def were_on(self) -> bool:
        return self._seating.kept.on

    def turn_on(self) -> None:
        self.start()
        self._seating.change(on=True)

    def turn_off(self) -> None:
        self.stop()
        self._seating.change(on=False)

    def use_address(self, address: str) -> None:
        """One of `network.addresses()`. It is remembered, and used as long as the device has it."""
        self.stop()
        self._seating.change(address=address)
        self.turn_on()

    def start(self) -> None:
        # Most games have no phones, and should not wait for these imports.
        from companion.wallet.discovery import Announcement
        from companion.wallet.network import lan_address, listen, reachable_at, url_of
        from companion.wallet.served_table import ServedTable
        from companion.wallet.server import Server

        # The table's lock always comes first, so that a caller may hold it.
        with self._table.lock, self._switch:
            if self._server:
                return
            ports = [self._seating.kept.port or USUAL_PORT, 0] if self._port is None else [self._port]
            listener = listen(self._host or lan_address(self._seating.kept.address), ports)
            address, port = reachable_at(listener), listener.getsockname()[1]
            try:
                self._seating.change(port=port)
            except SaveError:
                listener.close()
                raise
            served = ServedTable(
                self._table,
                self._seating,
                self._notify,
                self._advises,
                self._clock,
                self._referee,
                self._commands,
            )
            self._server = Server(listener, served, self._seating, self._links, self._limits)
            if self._announce:
                self._announcement = Announcement(self._table.state.layout.name, address, port)
            self.url = url_of(address, port)
        self._notify()

    def stop(self) -> None:
        with self._switch:
            if self._server is None:
                return
            if self._announcement:
                self._announcement.withdraw()
            self._server.stop()
            self._server = self._announcement = self.url = None
            self._links.forget()
        self._notify()

    def hand_on(self, again: Table) -> None:
        """Stop serving. Every link now belongs to this new game of the same players, once that is served."""
        self.stop()
        self._seating.hand_on(again)

    def token(self, seat: int) -> str:
        """The banker's is made when it is first asked for."""
        if seat == BANKER:
            return self._seating.bankers_token()
        with self._table.lock:
            person = self._person(seat)
            return self._seating.kept.tokens[person]

    @property
    def has_banker(self) -> bool:
        return bool(self._seating.kept.banker)

    def join_link(self, seat: int) -> str | None:
        return self.link_to(self.token(seat))

    def link_to(self, token: str) -> str | None:
        # Browsers send no fragment, so the token is in no request line.
        return self.url and f"{self.url}/#{token}"

    @property
    def television_link(self) -> str | None:
        return self.link_to(self._seating.kept.television)

    def link(self, seat: int) -> Link:
        return self._links.of(seat)

    @property
    def offers(self) -> tuple[OpenDeal, ...]:
        server = self._server
        return server.served.snapshot.offers if server else ()

    def revoke(self, seat: int) -> None:
        with self._table.lock:
            server, holder = self._server, BANKER if seat == BANKER else self._person(seat)
            (server.served if server else self._seating).revoke(holder)
        self._notify()

    def _person(self, seat: int) -> Person:
        self._seating.follow()
        return self._seating.people[seat]

    def _notify(self) -> None:
        try:
            # Out of the language of whichever phone caused the change.
            Context().run(self._on_change)
        except Exception:
            log.exception("A listener failed")
