"""Savings: their words, their receipts, and their tokens."""

from companion.games.shopping.state import Receipt, Saved, shop
from companion.games.shopping.wording import line_sum, saved_text
from companion.model.effects import Scored
from companion.model.layout import Layout
from companion.model.state import State
from companion.present.notes import Pile, fewest_notes, piles_of, spelled
from companion.present.points import Points
from companion.present.prompt import Bill
from companion.text.language import _, ngettext, number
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
    sums = [(_("Total"), money(state.layout, receipt.cost), number(receipt.subtotal))]
    sums += [(_("RedCard"), "", "× 2")] if receipt.red_card else []
    total = _("{name} saves", name=state.players[seat].name), number(receipt.savings)
    return Bill((_("Item"), _("Price"), _("Savings")), lines, sums, total)


class Savings(Points):
    icon = "piggy-bank"

    def held_by(self, state: State, seat: int) -> int:
        return shop(state).players[seat].savings

    def caption(self) -> str:
        return _("savings")

    def figure(self, amount: int) -> str:
        return ngettext("{n} saving", "{n} savings", amount)

    title = staticmethod(saved_text)

    def bill(self, state: State, scored: Scored) -> Bill | None:
        receipt = scored.receipt if isinstance(scored, Saved) else None
        return bill(state, scored.player, receipt) if receipt else None

    def piles(self, layout: Layout, amount: int) -> list[Pile]:
        tokens = tuple(sorted(set(layout.amounts.savings_tokens)))
        counts = fewest_notes(amount, tokens) if amount > 0 and tokens else None
        return [pile._replace(is_token=True) for pile in piles_of(counts or (), tokens, number)]

    def hand_over(self, layout: Layout, amount: int) -> str:
        tokens = self.piles(layout, amount)
        return _("Savings tokens: {notes}", notes=spelled(tokens)) if tokens else ""


POINTS = Savings()
