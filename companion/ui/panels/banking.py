"""Bank only: tap a player and a space, or pay a salary."""

from functools import partial

from companion.model.actions import Land, PayFine, Salary, Set, Till, UseCard
from companion.model.tasks import Banking
from companion.text.language import _
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, Style, button
from companion.ui.kit.pen import Pen
from companion.ui.panel import Heading, QuestionPanel
from companion.ui.panels.mend import MendPlayerPanel
from companion.ui.panels.paying import PayPanel


class BankingPanel(QuestionPanel[Banking]):
    @property
    def _visitor(self) -> int | None:
        return self.page.visitor if self.page.visitor in self.state.seats else None

    def heading(self) -> Heading:
        if self._visitor is None:
            return super().heading()
        jailed = self.state.players[self._visitor].jailed
        detail = (
            _("In jail. Pay first, unless they threw doubles.")
            if jailed
            else _("Tap the space on the board.")
        )
        return Heading(_("Where is {name}?", name=self.name(self._visitor)), detail, self._visitor)

    def chosen(self) -> set[int]:
        return set() if self._visitor is None else {self._visitor}

    def on_player(self, seat: int) -> None:
        self.page.visitor = None if seat == self._visitor else seat
        self.refresh()

    def on_space(self, space: int) -> None:
        if self._visitor is None:
            super().on_space(space)
            return
        self.act(Land(self._visitor, space))
        self.page.visitor = None

    def draw(self, pen: Pen, box: Box) -> None:
        seat, page = self._visitor, self.page
        if seat is not None:
            till = (
                [self.offer("till", _("Check out"), Till(seat), "primary", "shopping-cart")]
                if self.state.is_shopping
                else []
            )
            money = [
                Button("pays", _("Pay…"), lambda: page.open_panel(PayPanel(page, seat, pays=True))),
                Button("collects", _("Collect…"), lambda: page.open_panel(PayPanel(page, seat, pays=False))),
                Button("more", _("More…"), partial(page.show_player, seat)),
            ]
            box = self.answers(pen, box, till, self._jail(seat), self._shopping(seat), money)
        pen.scroll(box, self.scroll, self._draw_players)

    def _jail(self, seat: int) -> list[Button]:
        if not self.state.players[seat].jailed:
            return []
        fine = _("Pay {amount}", amount=self.money(self.state.layout.amounts.fine))
        return [
            self.offer("pay-fine", fine, PayFine(seat), "primary"),
            self.offer("use-card", _("Use a jail card"), UseCard(seat)),
        ]

    def _shopping(self, seat: int) -> list[Button]:
        if not self.state.is_shopping:
            return []
        page = self.page
        style: Style = "chosen" if self.state.red_card == seat else "plain"
        return [
            self.offer("red-card", _("RedCard"), Set("red-card", seat), style, "credit-card"),
            Button(
                "tokens", _("Tokens"), lambda: page.open_panel(MendPlayerPanel(page, seat)), icon="target"
            ),
        ]

    def _draw_players(self, pen: Pen, stack: Stack) -> None:
        seats = self.state.seats
        label = _("Salary {amount}", amount=self.money(self.state.layout.amounts.salary))
        h = theme.ROW if stack.box.h > 62 * len(seats) else theme.TOUCH
        for box, seat in zip(
            stack.cells(len(seats), 2 if stack.box.w > 700 else 1, h, 6), seats, strict=True
        ):
            salary, chip = box.cut_right(box.w * 0.42, 6)
            self.player_chip(pen, chip, seat, seat == self._visitor)
            button(pen, salary, self.offer(f"salary-{seat}", label, Salary(seat)))
