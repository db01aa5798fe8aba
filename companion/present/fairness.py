"""What is unfair to an open debt takes the banker's word, after a warning."""

from functools import partial

from companion import engine
from companion.model.actions import Play
from companion.present.forms import offer
from companion.present.prompt import Choice, Prompt, View, Weight, Words
from companion.text.language import _


def fair_offer(view: View, name: str, label: str, action: Play, weight: Weight = "plain") -> Choice:
    """An `offer` of something that a debtor could give away."""
    choice = offer(view, name, label, action, weight)
    warning = view.state.debts and not choice.refusal and engine.bankers_word(view.state, action)
    if not warning:
        return choice
    if view.seat is not None:
        return choice._replace(action=None, refusal=f"{warning} {_('Only the banker can allow it.')}")
    return choice._replace(action=None, after="stay", opens=partial(_warning, action=action, warning=warning))


def _warning(view: View, action: Play, warning: str) -> Prompt:
    allow = offer(view, "allow", _("Allow it"), action, "danger")
    return Prompt(
        _("Banker, is this fair?"),
        _("Someone still owes money"),
        icon="warning",
        parts=[Words([warning])],
        # The safe answer lies where the button that led here was.
        answers=[[allow, Choice("cancel", _("Go back"), after="back")]],
        modal=True,
        lasts="step",
    )
