"""Junior's call shows the face that was rolled, for those who cannot read it."""

from companion.model.actions import Roll, Single
from companion.model.history import Step
from companion.present.call_lines import CallLine
from companion.present.caller import Caller
from companion.present.card_pictures import die_icon


class JuniorCaller(Caller):
    def action(self, action: Single, step: Step) -> CallLine | None:
        line = super().action(action, step)
        return line._replace(icon=die_icon(action.first)) if line and isinstance(action, Roll) else line


CALLS = JuniorCaller()
