"""What may be done around the call, whatever the question is."""

from companion.model.actions import Redo, Undo
from companion.model.history import History
from companion.present.events import entry_name
from companion.present.prompt import Choice, View
from companion.present.screens import Shortcut, screens_of
from companion.text.language import _


def waiting(view: View) -> list[Shortcut]:
    return screens_of(view.state.layout).waiting(view)


def offers(view: View) -> list[Shortcut]:
    """The most pressing first."""
    shortcut = screens_of(view.state.layout).shortcut(view)
    return [*waiting(view), *([shortcut] if shortcut else [])]


def call_choices(view: View) -> list[Choice]:
    return screens_of(view.state.layout).call_choices(view)


def undo_choices(history: History) -> list[Choice]:
    """Undo, and Redo when there is something to bring back."""
    undo = Choice("undo", _("Undo"), Undo(), icon="arrow-u-up-left", key="ctrl+z", repeats=True)
    if history.done:
        undo = undo._replace(label=_("Undo: {what}", what=entry_name(history.done[-1])))
    else:
        undo = undo._replace(refusal=_("There is nothing to undo."))
    redo = Choice("redo", _("Redo"), Redo(), icon="arrow-u-up-right", key="ctrl+y", repeats=True)
    return [undo, redo] if history.undone else [undo]
