"""Any payment that the rules do not make by themselves."""

from functools import partial

from companion.model.actions import Pay, PayPart
from companion.model.state import BANK, POT
from companion.present.fairness import fair_offer
from companion.present.forms import pick
from companion.present.prompt import Amount, Choice, Players, Prompt, TextField, View
from companion.present.screens import screens_of
from companion.text.language import _
from companion.text.names import money, party_name
from companion.text.typed import tidy


def payments(seat: int) -> list[Choice]:
    return [
        Choice("pays", _("Pay…"), opens=partial(pay, seat=seat)),
        Choice("collects", _("Collect…"), opens=partial(pay, seat=seat, pays=False)),
    ]


def pay(view: View, seat: int, pays: bool = True, other: int = BANK) -> Prompt:
    state, amount = view.state, view.amount or 0
    name, shown, them = state.players[seat].name, money(state.layout, amount), party_name(state, other)
    if pays:
        title, label = _("{name} pays", name=name), _("Pay {name} {amount}", name=them, amount=shown)
    else:
        title = _("{name} collects", name=name)
        label = _("Collect {amount} from {name}", name=them, amount=shown)
    payer, payee = (seat, other) if pays else (other, seat)
    payment: Pay | PayPart = Pay(payer, payee, amount)
    detail, due = "", None
    if debt := next((d for d in state.debts if (d.player, d.creditor) == (payer, payee)), None):
        payment = PayPart(payer, payee, amount)
        detail = _("It counts towards the debt of {amount}", amount=money(state.layout, debt.amount))
    else:
        due = screens_of(state.layout).repayment(state, payer, payee, amount)
    done = fair_offer(view, "pay", label, payment, "primary")
    noting = partial(_with_note, title=title, label=label, payment=payment)
    note = Choice("add-note", _("Add a note…"), opens=noting, refusal=done.refusal, weight="quiet")
    if due:
        # Whoever owes the payee means to pay that back. Any other payment is one tap further.
        detail, done = due.detail, fair_offer(view, "repay", due.label, due.action, "primary")
        note = note._replace(label=_("For something else…"))
    parties = {
        party: pick(state, party, partial(pay, seat=seat, pays=pays, other=party), party == other)
        for party in (BANK, *[POT] * ("parking-pot" in state.options), *state.opponents(seat))
    }
    return Prompt(
        title,
        detail,
        seat=seat,
        parts=[Players(parties)],
        form=Amount(amount, shown),
        answers=[[note, done]],
        chosen=frozenset({seat, other}),
        on_player=lambda tapped: parties.get(tapped, parties[other]),
        lasts="game",
    )


def _with_note(view: View, title: str, label: str, payment: Pay | PayPart) -> Prompt:
    noted = type(payment)(payment.payer, payment.payee, payment.amount, tidy(view.text))
    return Prompt(
        title,
        _("The note goes into the history"),
        icon="note-pencil",
        field=TextField("note", _("What is it for?"), focused=True),
        answers=[[fair_offer(view, "pay", label, noted, "primary")]],
        modal=True,
        lasts="game",
    )
