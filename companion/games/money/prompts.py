"""Paying, and the ways on for a player who cannot."""

from functools import partial

from companion import engine
from companion.games.money.actions import CollectEach, GoBankrupt, PayEach
from companion.model.actions import Pay, Play, parts, together
from companion.model.state import BANK, POT, State
from companion.model.tasks import Banking
from companion.present.forms import confirm, number_form, offer, pick
from companion.present.payment import EVERYONE, Picked, Teller, lacking, short_text
from companion.present.prompt import Ask, Choice, Players, Prompt, View
from companion.present.questions import heading
from companion.present.screens import Question, Wording
from companion.text.language import _
from companion.text.names import listing, money, party_name


class MoneyTeller(Teller):
    def play(self, state: State, payer: int, payee: int, amount: int) -> Play:
        if payee == EVERYONE and payer >= 0:
            return PayEach(payer, amount)
        if payer == EVERYONE and payee >= 0:
            return CollectEach(payee, amount)
        return super().play(state, payer, payee, amount)

    def short(self, view: View, picked: Picked, amount: int) -> Prompt:
        state, (payer, payee, _recent) = view.state, picked
        assert payer is not None and payee is not None
        lacks, payment = lacking(state, payer, payee, amount), self.play(state, payer, payee, amount)
        raised = together(*(Pay(BANK, seat, lack) for seat, lack in lacks.items()), *parts(payment))
        label = _("Take {amount} from the bank, and pay", amount=money(state.layout, sum(lacks.values())))
        names = listing([state.players[seat].name for seat in lacks])
        note = names if len(lacks) > 1 else _("For a sale, a mortgage or a loan")
        borrow = offer(view, "from-the-bank", label, raised, note=note)
        seat = next(iter(lacks))
        out = _going_out(view, seat, BANK if payee == EVERYONE else payee)
        if payer == EVERYONE:
            out = out._replace(action=self._without(state, GoBankrupt(seat, payee), amount))
        advice = _("Sell or mortgage something on the table, and take its money from the bank.")
        other = Choice("raise", _("Take another amount…"), opens=_raising(state, seat, lacks[seat]))
        return self.shortage(view, picked, amount, advice, [[borrow], [other, out]])

    def _without(self, state: State, out: GoBankrupt, amount: int) -> Play:
        """Everyone else still pays, if they can and the game goes on."""
        after = engine.perform(state, out).state
        rest = self.play(after, EVERYONE, out.creditor, amount)
        return out if engine.refusal(after, rest) else together(out, *parts(rest))


def _raising(state: State, seat: int, lack: int) -> Ask:
    """The payment waits beneath it."""
    top = Prompt(_("How much from the bank?"), short_text(state, seat, lack), seat)
    return number_form(top, lambda view, n: offer(view, "", "", Pay(BANK, seat, n))._replace(after="back"))


def _going_out(view: View, seat: int, creditor: int) -> Choice:
    state, player = view.state, view.state.players[seat]
    note = _(
        "The last {amount} goes to {name}",
        amount=money(state.layout, player.cash),
        name=party_name(state, creditor),
    )
    note = note if player.cash else _("There is no cash left")
    return offer(view, f"bankrupt-{seat}", _("Go bankrupt"), GoBankrupt(seat, creditor), "danger", note=note)


def who_is_out(view: View) -> Prompt:
    state = view.state
    picks = {seat: pick(state, seat, partial(_to_whom, seat=seat), False) for seat in state.seats}
    return Prompt(
        _("Who is bankrupt?"), icon="sign-out", parts=[Players(picks)], on_player=picks.get, lasts="step"
    )


def _to_whom(view: View, seat: int) -> Prompt:
    state = view.state
    creditors = (BANK, POT, *state.opponents(seat))
    picks = {to: pick(state, to, partial(_sure, seat=seat, creditor=to), False) for to in creditors}
    title = _("Who gets {name}'s cash?", name=state.players[seat].name)
    return Prompt(title, seat=seat, parts=[Players(picks)], on_player=picks.get, modal=True, lasts="step")


def _sure(view: View, seat: int, creditor: int) -> Prompt:
    out, title = _going_out(view, seat, creditor), _("Is {name} out?", name=view.state.players[seat].name)
    return confirm(Prompt(title, seat=seat), [out.note], out._replace(note=""))


def _wording(state: State, question: Banking) -> Wording:
    rule = [
        _("Tap who pays and who gets it, or drag from one to the other. Then tap an amount, or type one."),
        _("Passed GO? Tap the button beside that player's cash."),
    ]
    return Wording(
        _("Who pays?"), _("Tap who pays, then who gets it."), rule, watched=(_("Just the money"), "")
    )


def _prompt(view: View, question: Banking) -> Prompt:
    if view.seat is None:
        return MoneyTeller().prompt(view)
    return heading(view.state)._replace(
        title=_("Just the money"), detail=_("Pay from here, or tell the banker")
    )


BANKING = Question(_wording, _prompt, phones="all")
