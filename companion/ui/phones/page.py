"""The switch, the seats, and one code at a time, so that nobody scans a neighbour's."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from companion.errors import BadInput
from companion.present.palette import BLACK, WHITE, look_of
from companion.text.language import _
from companion.text.names import short_name
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, avatar, button, buttons_in, switch, two_lines
from companion.ui.kit.pen import Pen
from companion.ui.page import App, Page
from companion.ui.theme import colours
from companion.wallet.holders import BANKER, TELEVISION
from companion.wallet.links import Link
from companion.wallet.network import Address, addresses
from companion.wallet.phones import Phones, qr_matrix


def _link_look(link: Link) -> tuple[str, str, str]:
    """Its words, icon and colour."""
    return {
        "never": (_("No phone yet"), "qr-code", colours.muted),
        "linked": (_("Connected"), "check-circle", colours.good),
        "lost": (_("Disconnected"), "device-mobile-slash", colours.bad),
    }[link]


def draw_code(pen: Pen, box: Box, link: str) -> None:
    """A QR code that a camera can read: dark on white in either look, on whole pixels."""
    rows = qr_matrix(link)
    module = max(1, int(min(box.w, box.h) * pen.scale / len(rows))) / pen.scale
    square = box.middle(module * len(rows))
    left, top = (round(edge * pen.scale) / pen.scale for edge in (square.x, square.y))
    pen.fill(square._replace(x=left, y=top), WHITE, 12)
    for down, row in enumerate(rows):
        across = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                pen.fill(Box(left + across * module, top + down * module, length * module, module), BLACK, 0)
            across += length


class PhonesPage(Page):
    def __init__(
        self,
        app: App,
        served: Callable[[], Phones | None],
        switch: Callable[[], None],
        use_address: Callable[[str], None],
    ) -> None:
        super().__init__(app)
        self._served, self._turn_on_or_off = served, switch
        self._use_address = use_address
        try:
            self._addresses = addresses()
        except BadInput:
            self._addresses = []
        self._chosen: int | None = None
        self._people = app.shown.people
        # A code that was opened for a seat with no link is put away once its phone has arrived.
        self._awaited = self._arrived = self._shows_banker = False

    def draw(self, pen: Pen, box: Box) -> None:
        people, self._people = self._people, self.app.shown.people
        if self._people[: len(people)] != people:
            # The code on show must not turn into that of whoever has its seat now.
            self._chosen = None
        served = self._served()
        box = self.heading(pen, box, _("Phones"), _("A wallet on each phone, with nothing to install"))
        other = self._other_address(served)
        if pen.compact and served and self._chosen is not None and self._shows_code(served, self._chosen):
            # A code needs all of a phone's screen.
            pen.fill(box, colours.card)
            self._draw_code(pen, box.inset(10), served, self._chosen)
            return
        if box.w > box.h:
            side, card = box.cut_left(box.w * 0.46, theme.MARGIN)
        else:
            rows = (len(self.app.shown.state.chairs) + 3) // (1 if pen.compact else 2) if served else 0
            most = box.h - 240 if pen.compact else box.h * 0.45
            side, card = box.cut_top(min(most, 72 * rows + 72 + 64 * bool(other)), theme.MARGIN)
        place, side = side.cut_top(72)
        detail = served.url if served and served.url else _("Off")
        wallets = Button("phones-switch", _("Wallets on phones"), self._switch, note=detail)
        switch(pen, place, wallets, bool(served))
        if other:
            place, side = side.cut_bottom(theme.ROW)
            tap, note = partial(self._move, other.ip), f"{other.name} · {other.ip}"
            button(pen, place, Button("address", _("Use another address"), tap, "quiet", "wifi-high", note))
        pen.fill(card, colours.card)
        card = card.inset(20, 16)
        if served is None:
            invite = _("Each player can see their cash and deeds, bid, build and trade on their own phone.")
            self._draw_advice(pen, card, "device-mobile", _("Phones are optional"), invite)
            return
        pen.scroll(side, self.scroll, partial(self._draw_seats, served))
        if self._chosen == BANKER and not self._shows_code(served, BANKER):
            self._draw_warning(pen, card, served)
        elif self._chosen is None:
            advice = _("Join the same Wi-Fi as this tablet. Each code opens one player's wallet.")
            self._draw_advice(pen, card, "qr-code", _("Tap your name to see your code"), advice)
        elif self._has_arrived(served, self._chosen):
            title = _("{name}'s phone is connected", name=self.app.shown.state.players[self._chosen].name)
            self._draw_advice(pen, card, "check-circle", title, _("The next player can tap their name."))
        else:
            self._draw_code(pen, card, served, self._chosen)

    def _shows_code(self, served: Phones, seat: int) -> bool:
        return (seat != BANKER or self._shows_banker) and not self._has_arrived(served, seat)

    def _other_address(self, served: Phones | None) -> Address | None:
        """The next in turn. While off, one that serving would not pick by itself."""
        found = self._addresses
        if served is None:
            return found[0] if found and not found[0].at_home else None
        used = next(
            (place for place, address in enumerate(found) if f"//{address.ip}:" in str(served.url)), None
        )
        return found[(used + 1) % len(found)] if used is not None and len(found) > 1 else None

    def _move(self, address: str) -> None:
        self._chosen = None
        self._use_address(address)

    def _draw_warning(self, pen: Pen, box: Box, served: Phones) -> None:
        foot, box = box.cut_bottom(theme.ROW)
        warning = _("Anyone with this link can do all that the banker can: pay, undo and fix anything.")
        self._draw_advice(pen, box, "bank", _("Be the banker in a browser"), warning)
        show = partial(self._show_banker, served)
        tools = [Button("show-banker", _("Show the code"), show, "primary", "qr-code")]
        if served.has_banker:
            revoke, note = partial(self._revoke, served, BANKER), _("The old one stops working")
            tools.append(Button("revoke", _("Turn off the link"), revoke, "quiet", "x", note))
        buttons_in(pen, foot.columns(len(tools)), tools)

    def _show_banker(self, served: Phones) -> None:
        served.token(BANKER)
        self._shows_banker, self._arrived, self._awaited = True, False, served.link(BANKER) != "linked"

    def _has_arrived(self, served: Phones, seat: int) -> bool:
        self._arrived |= self._awaited and served.link(seat) == "linked"
        return self._arrived

    def _draw_seats(self, served: Phones, pen: Pen, stack: Stack) -> None:
        seats = [*self.app.shown.state.chairs, TELEVISION, BANKER]
        across = 2 if stack.box.w > 700 or len(seats) * 64 > stack.box.h else 1
        across = 1 if pen.compact else across
        h = max(theme.ROW, min(72, (stack.box.h + theme.GAP) / -(-len(seats) // across) - theme.GAP))
        for box, seat in zip(stack.cells(len(seats), across, h), seats, strict=True):
            pen.fill(box, colours.card, 12)
            if seat == self._chosen:
                pen.fill(box, colours.accent, 12, stroke=3)
            piece, rest = box.inset(12, 4).cut_left(36, 10)
            name = self._draw_holder(pen, piece.middle(36), seat)
            if seat == TELEVISION:
                two_lines(pen, rest, name, _("View only"))
            elif seat == BANKER:
                is_linked = served.link(seat) == "linked"
                two_lines(pen, rest, name, _("Connected") if is_linked else _("Full control"))
            else:
                words, icon, colour = _link_look(served.link(seat))
                if self.app.shown.state.players[seat].away:
                    words = f"{_('Away')} · {words}"
                top, below = rest.middle(rest.w, 44).cut_top(24, 0)
                fits = pen.width(name, theme.SMALL, bold=True) <= top.w
                pen.text(name if fits else short_name(self.app.shown.state, seat), top, bold=True)
                mark, below = below.cut_left(16, 4)
                pen.icon(icon, mark, 16, colour)
                pen.text(words, below, theme.SMALL, colour, least=8)
            name = {TELEVISION: "television", BANKER: "banker"}.get(seat, f"seat-{seat}")
            pen.target(box, name, partial(self._choose, served, seat), radius=12)

    def _draw_holder(self, pen: Pen, box: Box, seat: int) -> str:
        """Draws whose code it is, and returns their name."""
        if seat == TELEVISION:
            pen.icon("television-simple", box, box.h * 0.85, colours.muted)
            return _("Television")
        if seat == BANKER:
            pen.icon("bank", box, box.h * 0.85, colours.muted)
            return _("Banker's link")
        avatar(pen, box, look_of(self.app.shown.state, seat))
        return self.app.shown.state.players[seat].name

    def _draw_advice(self, pen: Pen, box: Box, icon: str, title: str, detail: str) -> None:
        rest = box.middle(min(box.w, 440), 250)
        if pen.compact and box.h < 250:
            rest = rest.middle(rest.w, 126)
        else:
            mark, rest = rest.cut_top(100)
            pen.icon(icon, mark, 88, colours.good if icon == "check-circle" else colours.accent)
        top, rest = rest.cut_top(60, 0)
        pen.text(title, top, 24, bold=True, align="centre", lines=2)
        pen.text(detail, rest.cut_top(66)[0], colour=colours.muted, align="centre", lines=4)

    def _draw_code(self, pen: Pen, box: Box, served: Phones, seat: int) -> None:
        code, box = box.cut_right(box.h) if pen.compact and box.is_wide else (None, box)
        top, box = box.cut_top(theme.ROW)
        piece, top = top.cut_left(48, 12)
        name = self._draw_holder(pen, piece.middle(48), seat)
        foot, box = box.cut_bottom(theme.ROW)
        hide = partial(self._choose, served, None)
        tools = [Button("hide", _("Hide the code"), hide, "quiet", "eye-slash")]
        link = (served.television_link if seat == TELEVISION else served.join_link(seat)) or ""
        if seat == TELEVISION:
            two_lines(pen, top, name, _("Open this address in its browser."), theme.HEADING)
        elif seat == BANKER:
            two_lines(pen, top, name, _("Only for the banker"), theme.HEADING)
        else:
            title = _("Only for {name}", name=name)
            two_lines(pen, top, title, _("Point the phone's camera at the code."), theme.HEADING)
            revoke, note = partial(self._revoke, served, seat), _("The old one stops working")
            tools.append(Button("revoke", _("New code"), revoke, "quiet", "arrows-clockwise", note))
        buttons_in(pen, foot.columns(len(tools)), tools)
        address, box = box.cut_bottom(30, 4)
        size = 24 if seat == TELEVISION else theme.SMALL
        pen.text(link, address, size, align="centre", lines=2 if pen.compact else 1)
        draw_code(pen, code or box, link)

    def _switch(self) -> None:
        self._chosen = None
        self._turn_on_or_off()

    def _choose(self, served: Phones, seat: int | None) -> None:
        self._chosen, self._arrived, self._shows_banker = seat, False, False
        self._awaited = seat is not None and seat != TELEVISION and served.link(seat) != "linked"

    def _revoke(self, served: Phones, seat: int) -> None:
        served.revoke(seat)
        self._choose(served, seat)
