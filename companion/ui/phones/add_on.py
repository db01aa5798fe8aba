"""Serves the wallets, and tells the table screen of their links and of open trades."""

from functools import partial

from companion import engine
from companion.errors import BankerError
from companion.present.screens import Gauge
from companion.table import Table
from companion.text.language import _, ngettext
from companion.text.names import listing, short_name
from companion.ui.add_on import AddOn, Chip, Notice
from companion.ui.clock import GameClock
from companion.ui.devices.add_on import devices_of
from companion.ui.kit.controls import Button
from companion.ui.page import App, Page
from companion.ui.table.page import TablePage
from companion.wallet.holders import BANKER
from companion.wallet.offers import offer_title
from companion.wallet.phones import Phones


class PhonesAddOn(AddOn):
    # Both are read whenever serving starts. With no host, the home network's address is used.
    host: str | None = None
    announce = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._wallets: Phones | None = None
        self._page: Page | None = None
        # Why phones that were on could not be served again.
        self._fault = ""
        self._dismissed: set[int] = set()

    @property
    def served(self) -> Phones | None:
        return self._wallets if self._wallets and self._wallets.url else None

    def table_opened(self, table: Table) -> None:
        wallets = self._prepare(table)
        if wallets.were_on:
            try:
                wallets.start()
            except BankerError as error:
                self._fault = str(error)

    def playing_again(self, table: Table) -> None:
        if self._wallets:
            self._wallets.hand_on(table)

    def table_closed(self) -> None:
        if self._wallets:
            self._wallets.stop()
        self._wallets, self._page, self._fault, self._dismissed = None, None, "", set()

    def switch(self) -> None:
        if self.served:
            self.served.turn_off()
        elif self.app.table:
            self._prepare(self.app.table).turn_on()
            self._fault = ""

    def use_address(self, address: str) -> None:
        if self.app.table:
            (self.served or self._prepare(self.app.table)).use_address(address)
            self._fault = ""

    def menu(self) -> list[Button]:
        return [Button("phones", _("Phones"), self._open_page, icon="device-mobile")]

    def notices(self) -> list[Notice]:
        if self._fault:
            again = Button("phones-again", _("Try again"), self.switch)
            give_up = Button("phones-off", _("Turn off"), self._give_up)
            return [Notice("phones-fault", _("Phones"), self._fault, "wifi-slash", "bad", (again, give_up))]
        if not self.served:
            return []
        state, notices = self.app.shown.state, []
        if lost := self._lost() - self._dismissed:
            names = listing([short_name(state, seat) for seat in sorted(lost)])
            title = ngettext("{n} phone is disconnected", "{n} phones are disconnected", len(lost))
            okay = Button("phones-lost", _("OK"), partial(self._dismiss, lost))
            notices.append(Notice("phones-lost", title, names, "device-mobile-slash", "bad", (okay,)))
        for offer in self.served.offers:
            if offer.stands(state):
                title, terms = offer_title(state, offer), " · ".join(engine.deal_lines(state, offer.action))
                notices.append(Notice(f"offer-{offer.id}", title, terms, "handshake"))
        return notices

    def chips(self) -> list[Chip]:
        if not self.served:
            return []
        state, chips = self.app.shown.state, []
        for seat in state.seats:
            if (link := self.served.link(seat)) == "linked":
                chips.append(Chip("device-mobile", short_name(state, seat), "good"))
            elif link == "lost":
                chips.append(Chip("device-mobile-slash", short_name(state, seat), "bad"))
        if self.served.link(BANKER) == "linked":
            chips.append(Chip("bank", _("Banker's link"), "good"))
        return chips or [Chip("device-mobile", _("No phone yet"))]

    def _prepare(self, table: Table) -> Phones:
        changed = partial(self.app.later, self._changed)
        self._wallets = Phones(
            table,
            host=self.host,
            announce=self.announce,
            on_change=changed,
            advises=lambda: self.app.settings.advice,
            clock=self._clock,
            referee=devices_of(self.app),
            commands={"play-again": partial(self.app.later, partial(self._play_again, table))},
        )
        return self._wallets

    def _play_again(self, finished: Table) -> None:
        """Asked for on the banker's link. The tablet may have gone on meanwhile."""
        page = self.app.pages[0]
        if self.app.table is finished and finished.state.pending is None and isinstance(page, TablePage):
            page.play_again()

    def _clock(self) -> list[Gauge]:
        return [gauge for it in self.app.add_ons if isinstance(it, GameClock) for gauge in it.gauges()]

    def _lost(self) -> set[int]:
        served = self.served
        if not (served and self.app.table and self.app.shown.state.pending):
            return set()
        return {seat for seat in self.app.shown.state.seats if served.link(seat) == "lost"}

    def _changed(self) -> None:
        # A phone that has come back is missed anew the next time.
        self._dismissed &= self._lost()
        (self._page or self.app).refresh()

    def _dismiss(self, seats: set[int]) -> None:
        self._dismissed |= seats

    def _give_up(self) -> None:
        self._fault = ""
        if self._wallets:
            self._wallets.turn_off()

    def _open_page(self) -> None:
        from companion.ui.phones.page import PhonesPage

        self._page = PhonesPage(self.app, lambda: self.served, self.switch, self.use_address)
        self.app.open_page(self._page)
