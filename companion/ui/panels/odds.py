"""The heat map: where rolls end in the long run, and what the next roll risks."""

from functools import partial

from companion.advice.odds import landing_odds
from companion.engine.advisor import Stay
from companion.model.tasks import AskRoll
from companion.present.prompt import Choice, Grid, Part, Prompt, View, Words
from companion.present.screens import screens_of
from companion.text.figures import percent
from companion.text.language import _
from companion.text.names import space_name
from companion.ui.panel import Host
from companion.ui.panels.prompting import PromptPanel


class OddsPanel(PromptPanel):
    def __init__(self, page: Host) -> None:
        super().__init__(page, partial(self._odds, stay="short"))

    def heat(self) -> dict[int, float]:
        return self._heat

    def _odds(self, view: View, stay: Stay) -> Prompt:
        state, self._heat = view.state, {}
        title, detail = _("Landing odds"), _("The share of all rolls that end on each space")
        prompt = Prompt(title, detail, icon="fire", lasts="game")
        if self.page.odds.failed is state.layout:
            return prompt._replace(parts=[Words([_("The odds of this board could not be worked out.")])])
        if not view.has_odds:
            return prompt._replace(parts=[Words([_("Working it out…")])])
        odds = landing_odds(state.layout, stay)
        self._heat = dict(enumerate(odds.landing))
        stays: dict[Stay, str] = {"short": _("Short stay in jail"), "long": _("Long stay in jail")}
        choices = [
            Choice(
                f"stay-{s}",
                label,
                becomes=partial(self._odds, stay=s),
                weight="chosen" if s == stay else "plain",
            )
            for s, label in stays.items()
        ]
        parts: list[Part] = [Grid(choices, 2, "small")]
        if isinstance(asked := state.pending, AskRoll) and (
            risk := screens_of(state.layout).roll_risk(state, asked.player)
        ):
            parts.append(
                Words(risk, _("{name}'s next roll", name=state.players[asked.player].name), "small card")
            )
        hottest = sorted(self._heat, key=lambda space: -odds.landing[space])[:3]
        lines = [f"{space_name(state.layout, space)}: {percent(odds.landing[space], 2)}" for space in hottest]
        parts.append(
            Words([*lines, f"{_('In jail')}: {percent(odds.in_jail, 2)}"], _("Most visited"), "small card")
        )
        return prompt._replace(parts=[*parts, Words(odds.assumptions, _("What is assumed"), "small card")])
