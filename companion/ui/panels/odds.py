"""The heat map: where rolls end in the long run, and what the next roll risks."""

from functools import partial
from typing import TYPE_CHECKING

from companion.advice.chain import Stay
from companion.advice.figures import percent
from companion.advice.odds import landing_odds
from companion.advice.rents import rent_risk
from companion.model.tasks import AskRoll
from companion.text.language import _
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, buttons
from companion.ui.kit.pen import Pen
from companion.ui.panel import Heading, Panel
from companion.ui.panels.forms import draw_sentences, sentence_card

if TYPE_CHECKING:
    from companion.ui.table.page import TablePage


class OddsPanel(Panel):
    def __init__(self, page: "TablePage") -> None:
        super().__init__(page)
        self._stay: Stay = "short"

    def heading(self) -> Heading:
        return Heading(_("Landing odds"), _("The share of all rolls that end on each space"), icon="fire")

    def heat(self) -> dict[int, float]:
        layout = self.state.layout
        return (
            dict(enumerate(landing_odds(layout, self._stay).landing)) if self.page.odds.ready(layout) else {}
        )

    def _choose(self, stay: Stay) -> None:
        self._stay = stay
        self.refresh()

    def draw(self, pen: Pen, box: Box) -> None:
        if self.page.odds.ready(self.state.layout):
            pen.scroll(box, self.scroll, self._draw_odds)
        else:
            draw_sentences(pen, box, self, [_("Working it out…")])

    def _draw_odds(self, pen: Pen, stack: Stack) -> None:
        state, odds = self.state, landing_odds(self.state.layout, self._stay)
        stays: dict[Stay, str] = {"short": _("Short stay in jail"), "long": _("Long stay in jail")}
        choices = [
            Button(
                f"stay-{stay}",
                label,
                partial(self._choose, stay),
                "chosen" if stay == self._stay else "plain",
            )
            for stay, label in stays.items()
        ]
        buttons(pen, stack, choices, 2, theme.TOUCH)
        if isinstance(state.pending, AskRoll) and not state.is_shopping:
            seat = state.pending.player
            sentence_card(
                pen, stack, rent_risk(state, seat).reasons, _("{name}'s next roll", name=self.name(seat)), 15
            )
        hottest = sorted(range(len(odds.landing)), key=lambda space: -odds.landing[space])[:3]
        lines = [f"{self.space_name(space)}: {percent(odds.landing[space], 2)}" for space in hottest]
        sentence_card(
            pen, stack, [*lines, f"{_('In jail')}: {percent(odds.in_jail, 2)}"], _("Most visited"), 15
        )
        sentence_card(pen, stack, odds.assumptions, _("What is assumed"), 15)
