"""A debt: the cheapest way to pay it, or bankruptcy."""

from functools import partial

from companion.advice.rescue import Plan, rescue
from companion.model.actions import Bankrupt, together
from companion.model.state import Debt
from companion.text.language import _
from companion.text.names import party_name
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, button, caption
from companion.ui.kit.pen import Pen
from companion.ui.panel import Heading, QuestionPanel
from companion.ui.panels.forms import ConfirmForm, sentence_card
from companion.ui.panels.trade import TradePanel
from companion.ui.theme import colours


class DebtPanel(QuestionPanel[Debt]):
    def begin(self) -> None:
        self._keep: frozenset[int] = frozenset()
        self._planned: tuple[object, Plan] | None = None

    def _plan(self) -> Plan:
        asked = (self.page.table.revision, self._keep)
        if self._planned is None or self._planned[0] != asked:
            self._planned = (asked, rescue(self.state, self.question.player, self._keep))
        return self._planned[1]

    def marks(self) -> set[int]:
        return {line.space for line in self._plan().lines}

    def _toggle(self, space: int) -> None:
        self._keep ^= {space}
        self.refresh()

    def draw(self, pen: Pen, box: Box) -> None:
        plan = self._plan()
        give_up = Button("bankrupt", _("Go bankrupt"), self._confirm, "danger", "flag")
        page, seat = self.page, self.question.player
        others = [
            Button(
                "trade", _("Trade"), lambda: page.open_panel(TradePanel(page, seat)), icon="arrows-left-right"
            ),
            give_up,
        ]
        if plan.actions:
            label = _("Raise {amount} and pay", amount=self.money(plan.raised))
            box = self.answers(
                pen, box, self.offer("rescue", label, together(*plan.actions), "primary"), others
            )
        else:
            box = self.answers(pen, box, others)
        pen.scroll(box, self.scroll, partial(self._draw_plan, plan=plan))

    def _draw_plan(self, pen: Pen, stack: Stack, plan: Plan) -> None:
        short = _("{amount} short", amount=self.money(plan.needed))
        if plan.lines:
            caption(pen, stack, _("{amount} short. The cheapest way to pay:", amount=self.money(plan.needed)))
        # One line a deed, as it may lose its buildings and then be mortgaged.
        for space in dict.fromkeys(line.space for line in plan.lines):
            text = "\n".join(line.text for line in plan.lines if line.space == space)
            self._draw_line(pen, stack, space, text, _("Keep it"))
        for space in sorted(self._keep):
            self._draw_line(
                pen, stack, space, _("{space} is kept", space=self.space_name(space)), _("Use it")
            )
        sentence_card(pen, stack, plan.reasons, "" if plan.lines else short, theme.SMALL + 1)

    def _draw_line(self, pen: Pen, stack: Stack, space: int, text: str, label: str) -> None:
        box = stack.take(max(theme.ROW, pen.height_of(text, stack.box.w - 124, 16) + 12), 6)
        pen.fill(box, colours.card, 12)
        corner, box = box.inset(4).cut_right(92)
        button(
            pen,
            corner.middle(92, theme.TOUCH),
            Button(f"keep-{space}", label, partial(self._toggle, space), "quiet"),
            15,
        )
        pen.text(text, box.cut_left(4)[1], 16, lines=6)

    def _confirm(self) -> None:
        seat, creditor = self.question.player, self.question.creditor
        name = self.name(seat)
        if creditor >= 0:
            lines = [
                _(
                    "Everything that {name} has goes to {other}.",
                    name=name,
                    other=party_name(self.state, creditor),
                )
            ]
        else:
            lines = [_("Everything that {name} has goes back to the bank.", name=name)]
        if not self._plan().short:
            lines.insert(0, _("{name} could still pay, by selling and mortgaging.", name=name))
        go_ahead = self.offer("confirm", _("Go bankrupt"), Bankrupt(seat), "danger", "flag")
        self.page.open_panel(
            ConfirmForm(self.page, Heading(_("Is {name} out?", name=name), seat=seat), lines, go_ahead)
        )
