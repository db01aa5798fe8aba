"""The podium and the awards of a property game."""

from collections import Counter

from msgspec.structs import replace

from companion.games.property.loans import balance
from companion.model.effects import Paid
from companion.model.history import History
from companion.model.state import State
from companion.present import awards
from companion.present.awards import Contest, Jury, amounts, highest, payments, totals
from companion.text.language import _, ngettext
from companion.text.names import money


def _rents(history: History) -> list[Paid]:
    """As they were paid, less what was handed back."""
    rents: list[Paid] = []
    for paid in payments(history):
        why, space = paid.reason.why, paid.reason.space
        if space is not None and (why.startswith("rent") or why in ("settlement", "part-payment")):
            rents.append(paid)
        elif why == "let-off":
            _hand_back(rents, paid)
    return rents


def _hand_back(rents: list[Paid], let_off: Paid) -> None:
    left, terms = let_off.amount, (let_off.payee, let_off.payer, let_off.reason.space)
    for place, rent in reversed(list(enumerate(rents))):
        if (rent.payer, rent.payee, rent.reason.space) == terms:
            rents[place] = replace(rent, amount=max(0, rent.amount - left))
            left = max(0, left - rent.amount)


class PropertyJury(Jury):
    def contests(self, history: History) -> list[Contest]:
        rents = _rents(history)
        return [
            Contest(
                "biggest-rent",
                "money",
                _("Biggest rent"),
                highest((rent.payee, rent.amount) for rent in rents),
                amounts(
                    history,
                    lambda name, amount: _("{name} collected {amount} in one go", name=name, amount=amount),
                ),
            ),
            awards.comeback(history),
            Contest(
                "builder",
                "hammer",
                _("Master builder"),
                totals(
                    (paid.payer, paid.amount) for paid in payments(history, "building", "building-auction")
                ),
                amounts(
                    history,
                    lambda name, amount: _("{name} spent {amount} on building", name=name, amount=amount),
                ),
            ),
            awards.jailbird(history),
            Contest(
                "guest",
                "hand-heart",
                _("Favourite guest"),
                totals((rent.payer, rent.amount) for rent in rents),
                amounts(
                    history, lambda name, amount: _("{name} paid {amount} in rent", name=name, amount=amount)
                ),
            ),
            Contest(
                "collector",
                "cards",
                _("Keen buyer"),
                Counter(paid.payer for paid in payments(history, "purchase", "auction")),
                lambda name, n: ngettext("{name} bought {n} deed", "{name} bought {n} deeds", n, name=name),
            ),
            awards.doubles(history),
            awards.laps(history),
        ]

    def result(self, state: State, seat: int, score: int) -> tuple[str, str]:
        measure = _("net worth")
        if (lent := balance(state, seat)) > 0:
            measure = _("with {amount} lent", amount=money(state.layout, lent))
        elif lent:
            measure = _("after a debt of {amount}", amount=money(state.layout, -lent))
        return money(state.layout, score), measure


AWARDS = PropertyJury()
