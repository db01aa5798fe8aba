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


def odds_prompt(view: View, stay: Stay = "short") -> Prompt:
    state = view.state
    title, detail = _("Landing odds"), _("How often a roll ends on each space")
    prompt = Prompt(title, detail, icon="fire", lasts="game")
    if view.odds_failed:
        return prompt._replace(parts=[Words([_("The odds of this board could not be worked out.")])])
    if not view.has_odds:
        return prompt._replace(parts=[Words([_("Working it out…")])])
    odds = landing_odds(state.layout, stay)
    heat = dict(enumerate(odds.landing))
    stays: dict[Stay, str] = {"short": _("Short stay in jail"), "long": _("Long stay in jail")}
    choices = [
        Choice(
            f"stay-{s}",
            label,
            becomes=partial(odds_prompt, stay=s),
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
    hottest = sorted(heat, key=lambda space: -odds.landing[space])[:3]
    lines = [f"{space_name(state.layout, space)}: {percent(odds.landing[space], 2)}" for space in hottest]
    parts.append(
        Words([*lines, f"{_('In jail')}: {percent(odds.in_jail, 2)}"], _("Most visited"), "small card")
    )
    parts.append(Words(odds.assumptions, _("How this is worked out"), "small card"))
    return prompt._replace(parts=parts, heat=heat, marks=frozenset(hottest))
