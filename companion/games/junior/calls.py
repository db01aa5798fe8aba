"""Junior's call shows the face that was rolled, the coins and what they are for, to those who cannot read."""

from collections.abc import Sequence

from companion.model.actions import Roll, Single
from companion.model.effects import Paid
from companion.model.history import Step
from companion.model.state import State
from companion.present.call_lines import CallLine
from companion.present.caller import Caller
from companion.present.card_pictures import space_picture
from companion.present.looks import counts_coins
from companion.present.rolling import FACE_ICONS


class JuniorCaller(Caller):
    def action(self, action: Single, step: Step) -> CallLine | None:
        line = super().action(action, step)
        return line._replace(icon=FACE_ICONS[action.first]) if line and isinstance(action, Roll) else line

    def payments(self, paid: Sequence[Paid], state: State, step: Step) -> CallLine:
        line, reason = super().payments(paid, state, step), paid[0].reason
        if not line.transfer:
            return line
        is_shared = len(line.transfer.givers) + len(line.transfer.takers) > 2
        amount = paid[0].amount if is_shared else sum(each.amount for each in paid)
        space = reason.space if reason.why in ("purchase", "rent", "rent-group") else None
        thing = "" if space is None else space_picture(state.layout, space)[0]
        coins = amount if counts_coins(state.layout) else 0
        return line._replace(transfer=line.transfer._replace(coins=coins, thing=thing))


CALLS = JuniorCaller()
