"""Bank only: tap a player and a space, or pay a salary."""

from collections.abc import Mapping
from functools import partial

from companion.model.actions import Land, PayFine, Salary, UseCard
from companion.model.state import State
from companion.model.tasks import Banking
from companion.present.forms import at_space, dimmed, offer, pick
from companion.present.paying import payments
from companion.present.player import player
from companion.present.prompt import Ask, Choice, Players, Prompt, View
from companion.present.questions import heading
from companion.present.screens import Question, Wording, screens_of
from companion.text.language import _
from companion.text.names import money


def _wording(state: State, question: Banking) -> Wording:
    rule = [_("The app follows no rolls. Tap a player and a space, and that space acts as usual.")]
    hints = {"bank": _("Tap a player, then the space they came to.")}
    return Wording(_("Bank only"), _("Tap a player, then a space"), rule, hints)


def _prompt(view: View, question: Banking, visitor: int | None = None) -> Prompt:
    state, layout = view.state, view.state.layout
    if view.seat is not None:
        return heading(state)._replace(detail=_("The banker enters where you land"))
    again, salary = partial(_prompt, question=question), money(layout, layout.amounts.salary)
    picks = {
        s: pick(state, s, partial(again, visitor=None if s == visitor else s), s == visitor)
        for s in state.seats
    }
    salaries = {s: offer(view, f"salary-{s}", _("Salary {amount}", amount=salary), Salary(s)) for s in picks}
    prompt = heading(state)._replace(
        parts=[Players(picks, salaries)], chosen=frozenset(), on_player=picks.get
    )
    if visitor is None or visitor not in picks:
        why = _("Tap a player first.")
        return prompt._replace(answers=[[dimmed(choice, why) for choice in _business(state.turn, again)]])
    jail, detail = [], _("Tap the space on the board.")
    if state.players[visitor].jailed:
        detail = _("In jail. Pay first, unless they threw doubles.")
        fine = _("Pay {amount}", amount=money(layout, layout.amounts.fine))
        jail = [
            offer(view, "pay-fine", fine, PayFine(visitor), "primary"),
            offer(view, "use-card", _("Use a jail card"), UseCard(visitor)),
        ]
    return prompt._replace(
        title=_("Where is {name}?", name=state.players[visitor].name),
        detail=detail,
        seat=visitor,
        answers=[*screens_of(layout).banking(view, visitor, jail), _business(visitor, again)],
        chosen=frozenset({visitor}),
        on_space=lambda space: at_space(view, space, Choice("", "", Land(visitor, space), becomes=again)),
        lasts="step",
    )


def _business(seat: int, unselected: Ask) -> list[Choice]:
    """Each takes the selection with it, so that none is left if its form is closed half done."""
    more = Choice("more", _("More…"), opens=partial(player, seat=seat))
    return [choice._replace(becomes=unselected) for choice in (*payments(seat), more)]


QUESTIONS: Mapping[type, Question] = {Banking: Question(_wording, _prompt, phones="all")}
