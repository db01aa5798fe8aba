"""Odds and expected rents are shown only to whoever asks."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.present.prompt import Choice, Prompt, View, Words
from companion.text.language import _

Advice = Callable[[View], Sequence[str]]


def on_request(view: View, advice: Advice, question: str = "") -> list[Choice]:
    """The button that asks for it, unless advice is switched off."""
    question = question or _("Is this a good deal?")
    asking = partial(_answer, question=question, advice=advice)
    return [Choice("advice", question, opens=asking, weight="quiet")] if view.advises else []


def _answer(view: View, question: str, advice: Advice) -> Prompt:
    told = advice(view) if view.has_odds else [_("Working it out…")]
    back = Choice("done", _("Back"), after="back", weight="primary")
    return Prompt(question, icon="lightbulb", parts=[Words(told)], answers=[[back]], modal=True, lasts="step")
