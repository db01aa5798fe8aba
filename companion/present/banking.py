"""Bank only: tap a player and then a space, or whoever they pay."""

from collections.abc import Mapping
from functools import partial

from companion import engine
from companion.model.actions import Land, Owe, Pay, Play, Single, together
from companion.model.state import State
from companion.model.tasks import Banking
from companion.present.forms import at_space, dimmed, offer
from companion.present.payment import Picked, Teller, lacking, pairs
from companion.present.player import player
from companion.present.prompt import Choice, Prompt, View, footnote, pointer
from companion.present.questions import heading
from companion.present.rolling import ways_out_of_jail
from companion.present.screens import Question, Wording, screens_of
from companion.text.language import _


class BankTeller(Teller):
    def play(self, state: State, payer: int, payee: int, amount: int) -> Play:
        """Whoever is short is charged as for rent. If that ends the game, nobody pays after them."""
        if not (short := lacking(state, payer, payee, amount)):
            return super().play(state, payer, payee, amount)
        steps: list[Single] = []
        for giver, taker in pairs(state, payer, payee):
            if state.pending:
                steps.append((Owe if giver in short else Pay)(giver, taker, amount))
                state = engine.perform(state, steps[-1]).state
        return together(*steps)

    def asks_first(self, state: State, payer: int, payee: int, amount: int) -> bool:
        """Only if it would end the game."""
        is_short = bool(lacking(state, payer, payee, amount))
        return is_short and not engine.perform(state, self.play(state, payer, payee, amount)).state.pending

    def short(self, view: View, picked: Picked, amount: int) -> Prompt:
        state, (payer, payee, _recent) = view.state, picked
        assert payer is not None and payee is not None
        ending = offer(
            view, "confirm", _("End the game now"), self.play(state, payer, payee, amount), "danger"
        )
        rule = screens_of(state.layout).winning_rule()
        return self.shortage(view, picked, amount, rule, [[ending]])

    def choosing(self, view: View, picked: Picked, form: Prompt) -> Prompt:
        state, layout, visitor = view.state, view.state.layout, picked.payer
        prompt, more = self.framed(view, picked), Choice("more", screens_of(layout).more_business())
        if visitor is None or visitor < 0:
            why = _("Tap a player first.")
            rule = [footnote(*_wording(state, Banking()).rule)]
            return prompt._replace(parts=rule, answers=[[dimmed(more, why)]])
        jail, detail = [], _("Or tap who gets the money")
        if state.players[visitor].jailed:
            detail = _("In jail. Pay first, unless they rolled doubles.")
            fine, card = ways_out_of_jail(view, seat=visitor)
            jail = [fine._replace(weight="primary"), card]
        # It takes the selection with it, so that none is left if its form is closed half done.
        more = more._replace(becomes=self.prompt, opens=partial(player, seat=visitor))
        return prompt._replace(
            title=_("Where is {name}?", name=state.players[visitor].name),
            detail=detail,
            parts=[pointer(_("Tap the space."))],
            answers=[*screens_of(layout).banking(view, visitor, jail), [more]],
            on_space=lambda to: at_space(view, to, Choice("", "", Land(visitor, to), becomes=self.prompt)),
            lasts="step",
        )


def _wording(state: State, question: Banking) -> Wording:
    rule = [
        _("There are no dice to enter. Tap a player and the space they land on, and the app does the rest."),
        _("Tap who pays and who gets it, or drag from one to the other. Then tap an amount, or type one."),
    ]
    hints = {"bank": _("Tap a player, then the space they landed on.")}
    watched = _("Bank only"), _("The banker enters where you land")
    return Wording(_("Bank only"), _("Tap a player, then a space"), rule, hints, watched)


def _prompt(view: View, question: Banking) -> Prompt:
    if view.seat is None:
        return BankTeller().prompt(view)
    return heading(view.state)._replace(detail=_("The banker enters where you land"))


QUESTIONS: Mapping[type, Question] = {Banking: Question(_wording, _prompt, phones="all")}
