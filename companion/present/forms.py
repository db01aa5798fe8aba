"""Choices that act, and small prompts that ask for one thing."""

from collections.abc import Callable, Iterable, Sequence

from companion import engine
from companion.model.actions import Play
from companion.model.state import BANK, POT, State
from companion.present.prompt import After, Amount, Ask, Choice, Grid, Prompt, View, Weight, Words, pointer
from companion.text.language import _
from companion.text.names import capital, figure, party_name, space_name


def offer(
    view: View, name: str, label: str, action: Play, weight: Weight = "plain", icon: str = "", note: str = ""
) -> Choice:
    """It acts and goes back to the question, and is dimmed if the rules would refuse."""
    refusal = engine.refusal(view.state, action)
    return Choice(name, label, action, "question", refusal=refusal, weight=weight, icon=icon, note=note)


def decline(view: View, name: str, label: str, action: Play, icon: str = "") -> Choice:
    """The offer that says no."""
    return offer(view, name, label, action, icon=icon)._replace(key="n")


def dimmed(choice: Choice, why: str | None) -> Choice:
    """With a reason it does nothing but give it, and keeps its place."""
    return choice._replace(action=None, becomes=None, opens=None, refusal=why) if why else choice


def pick(state: State, party: int, ask: Ask, picked: bool) -> Choice:
    name, label = f"pick-{party}", party_name(state, party)
    if party in (BANK, POT):
        name, label = "pick-bank" if party == BANK else "pick-pot", capital(label)
    return Choice(name, label, becomes=ask, weight="chosen" if picked else "plain")


def closing(choice: Choice) -> Choice:
    return choice._replace(after="back") if choice.after == "stay" else choice


def number_form(heading: Prompt, done: Callable[[View, int], Choice], value: int | None = None) -> Ask:
    """`value` stands there until the first digit. With none, nothing can be entered before that."""

    def ask(view: View) -> Prompt | None:
        amount = (value or 0) if view.amount is None else view.amount
        shown = figure(view.state.layout, amount)
        label = _("Enter {amount}", amount=shown)
        enter = closing(done(view, amount))._replace(name="enter", label=label, weight="primary")
        if value is None and view.amount is None:
            enter = dimmed(enter, _("Type the amount first."))
        form = heading._replace(form=Amount(amount, shown), answers=[[enter]], modal=True)
        return form if view.state.pending else None

    return ask


def choice_form(heading: Prompt, choices: Iterable[Choice]) -> Ask:
    form = heading._replace(parts=[Grid(list(map(closing, choices)))], modal=True, lasts="step")
    return lambda view: form


def space_form(heading: Prompt, done: Callable[[View, int], Choice], marks: Iterable[int] = ()) -> Ask:
    def ask(view: View) -> Prompt:
        return heading._replace(
            parts=[pointer(_("Tap the space.") if view.seat is None else _("Choose…"))],
            marks=frozenset(marks),
            on_space=lambda space: at_space(view, space, closing(done(view, space))),
            modal=True,
            lasts="step",
        )

    return ask


def at_space(view: View, space: int, choice: Choice) -> Choice:
    return choice._replace(name=f"space-{space}", label=space_name(view.state.layout, space))


def confirm(heading: Prompt, lines: Sequence[str], go_ahead: Choice, after: After = "back") -> Prompt:
    """Only what ends a player's game asks first. The safe answer lies where the button that led here was."""
    answers = [[go_ahead], [Choice("cancel", _("Keep playing"), after=after)]]
    return heading._replace(parts=[Words(lines)], answers=answers, modal=True, lasts="step")
