"""What a tap on a choice does to the open panels."""

from companion.errors import Refused
from companion.present.prompt import Choice, choices_in
from companion.ui.panel import Host
from companion.ui.panels.prompting import PromptPanel


def follow(page: Host, choice: Choice) -> None:
    """A refusal leaves everything open, with what was typed."""
    if choice.refusal:
        raise Refused(choice.refusal)
    opened, top = PromptPanel(page, choice.opens) if choice.opens else None, page.panel
    if choice.action:
        page.act(choice.action)
        # An action from beside the form, such as a claim of rent, is a detour and leaves it as it is.
        if isinstance(top, PromptPanel) and any(own is choice for own in choices_in(top.prompt)):
            top.keypad.typed = False
            top.is_spent = choice.after != "stay" and not choice.becomes
    if choice.after != "stay":
        del page.opened[-1 if choice.after == "back" else 0 :]
    if isinstance(top := page.panel, PromptPanel):
        top.ask = choice.becomes or top.ask
        if choice.clears:
            top.clear()
    page.opened += [opened] if opened else []
    page.refresh()
