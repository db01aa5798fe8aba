"""Auctions, debts and unclaimed rent, when the past is amended."""

from collections.abc import Iterable

from companion.engine.lookup import reason_text
from companion.games.property.actions import Claim
from companion.games.property.state import Unclaimed, estate
from companion.model.effects import Effect, Owed, Paid
from companion.model.history import Step
from companion.model.state import BANK, State
from companion.present.mending.mender import Chance, Mender
from companion.present.prompt import Words
from companion.text.language import _
from companion.text.names import money


class PropertyMender(Mender):
    amounts = (Paid, Owed, Unclaimed)

    def priced_by(self, effect: Effect) -> Iterable[int | None]:
        match effect:
            case Owed(debts) | Unclaimed(debts):
                return [debt.reason.space for debt in debts]
        return super().priced_by(effect)

    def helps_to_answer(self, step: Step) -> bool:
        """Cash raised from the bank. A deal with a player may as well have come after a settlement."""
        payees = [paid.payee for paid in step.effects if isinstance(paid, Paid) and paid.payer == BANK]
        return any(debt.player in payees for debt in step.before.debts[:1])

    def has_same_need(self, old: State, new: State) -> bool:
        return bool(old.debts and new.debts and old.debts[0].player == new.debts[0].player)

    def chance_ended(self, old: Step, new: Step) -> Chance | None:
        """Rent that this step lets lapse, and that nobody could have claimed at the time."""
        state = new.before
        known = {(rent.player, rent.creditor, rent.reason.space) for rent in estate(old.before).claims}
        for rent in estate(state).claims:
            is_new = (rent.player, rent.creditor, rent.reason.space) not in known
            if is_new and rent not in estate(new.after).claims:
                owner, amount = state.players[rent.creditor].name, money(state.layout, rent.amount)
                return Chance(
                    "claimed",
                    _("Did {name} claim {amount}?", name=owner, amount=amount),
                    rent.creditor,
                    Words([reason_text(state.layout, rent.reason)], state.players[rent.player].name),
                    _("Yes, it was claimed"),
                    _("No, it was not"),
                    Claim(rent.creditor),
                )
        return None


MENDING = PropertyMender()
