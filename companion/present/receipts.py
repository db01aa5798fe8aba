"""An itemised receipt."""

from companion.model.effects import Receipt
from companion.model.state import State
from companion.present.prompt import Bill
from companion.text.events import line_sum
from companion.text.language import _, number
from companion.text.names import money, space_name


def bill(state: State, seat: int, receipt: Receipt) -> Bill:
    lines = [
        (
            space_name(state.layout, line.space),
            _("token") if line.token else _("pair") if line.paired else "",
            money(state.layout, line.price),
            f"{line_sum(line)} = {line.savings * line.times}" if line.times > 1 else line_sum(line),
        )
        for line in receipt.lines
    ]
    sums = [(_("Together"), money(state.layout, receipt.cost), number(receipt.subtotal))]
    sums += [(_("RedCard"), "", "× 2")] if receipt.red_card else []
    total = _("{name} saves", name=state.players[seat].name), number(receipt.savings)
    return Bill((_("Item"), _("Price"), _("Savings")), lines, sums, total)
