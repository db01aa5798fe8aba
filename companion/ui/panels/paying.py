"""Any payment that the rules do not make by themselves."""

from functools import partial
from typing import TYPE_CHECKING

from companion.model.actions import Pay
from companion.model.state import BANK, POT
from companion.text.language import _
from companion.text.names import capital, party_name
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, Style, button
from companion.ui.kit.keypad import Keypad
from companion.ui.kit.pen import Pen
from companion.ui.panel import Heading, Panel, chips_across
from companion.ui.panels.forms import draw_amount

if TYPE_CHECKING:
    from companion.ui.table.page import TablePage


class PayPanel(Panel):
    def __init__(self, page: "TablePage", seat: int, *, pays: bool) -> None:
        super().__init__(page)
        self.seat, self._pays = seat, pays
        self._other = BANK
        self._keypad = Keypad(self.refresh)

    def heading(self) -> Heading:
        name = self.name(self.seat)
        return Heading(
            _("{name} pays", name=name) if self._pays else _("{name} collects", name=name), seat=self.seat
        )

    def chosen(self) -> set[int]:
        return {self.seat, self._other}

    def on_player(self, seat: int) -> None:
        if seat != self.seat:
            self._other = seat
            self.refresh()

    def draw(self, pen: Pen, box: Box) -> None:
        state, amount = self.state, self._keypad.value
        shown, other = self.money(amount), party_name(state, self._other)
        if self._pays:
            label, payment = (
                _("Pay {name} {amount}", name=other, amount=shown),
                Pay(self.seat, self._other, amount),
            )
        else:
            label, payment = (
                _("Collect {amount} from {name}", name=other, amount=shown),
                Pay(self._other, self.seat, amount),
            )
        pay = self.offer("pay", label, payment, "primary")
        parties = [BANK, *[POT] * ("parking-pot" in state.options), *state.opponents(self.seat)]
        chips = Stack(box)
        for place, party in zip(
            chips.cells(len(parties), chips_across(len(parties), box.w), theme.TOUCH, 6), parties, strict=True
        ):
            if party >= 0:
                self.player_chip(pen, place, party, party == self._other)
            else:
                style: Style = "chosen" if party == self._other else "plain"
                button(
                    pen,
                    place,
                    Button(
                        f"pick{party}",
                        capital(party_name(state, party)),
                        partial(self.on_player, party),
                        style,
                    ),
                )
        draw_amount(pen, self.answers(pen, chips.rest, pay, beside=box.is_wide), self._keypad, shown)
