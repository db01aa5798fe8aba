"""Shorter games: the deal, the older Income Tax, and the length of a timed game."""

from functools import partial
from random import SystemRandom

from companion.games.property.actions import AskDeal, AskTax, Deal, PayFlat, PayTenth
from companion.games.property.short_game import hand_size, undealt
from companion.model.actions import Set, TimeUp, together
from companion.model.state import State
from companion.present.forms import at_space, number_form, offer
from companion.present.prompt import Choice, Grid, Part, Prompt, View, Words, caption, pointer
from companion.present.questions import heading
from companion.present.screens import Question, Wording
from companion.text import refusals
from companion.text.language import _, ngettext
from companion.text.names import listing, money, space_name

_LENGTHS = (30, 45, 60, 90, 120)
_MORE_MINUTES = 10


def _deal_wording(state: State, question: AskDeal) -> Wording:
    title = _("What was {name} dealt?", name=state.players[question.player].name)
    rule = [_("Shuffle the deed cards and deal three to each player. They cost nothing.")]
    return Wording(title, _("Shuffle the deeds, and deal three each"), rule)


def _deal(view: View, question: AskDeal, hand: tuple[int, ...] = ()) -> Prompt:
    state, size = view.state, hand_size(view.state)
    free = undealt(state)
    hand = tuple(space for space in hand if space in free)

    def toggle(space: int) -> Choice:
        chosen = tuple(sorted({*hand} ^ {space}))
        if space not in free:
            why = refusals.not_the_banks(state.layout, space)
            return at_space(view, space, Choice("", "", refusal=why))
        if len(chosen) == size:
            return at_space(view, space, offer(view, "", "", Deal(chosen)))
        return at_space(view, space, Choice("", "", becomes=partial(_deal, question=question, hand=chosen)))

    left = size - len(hand)
    prompt = heading(state)._replace(marks=frozenset(hand), on_space=toggle)
    if hand:
        prompt = prompt._replace(detail=listing([space_name(state.layout, space) for space in hand]))
    if view.seat is not None:
        return prompt._replace(parts=[caption(ngettext("Choose {n} deed.", "Choose {n} deeds.", left))])
    words = pointer(ngettext("Tap {n} deed on the board.", "Tap {n} deeds on the board.", left))
    for_us = offer(view, "deal-for-us", _("Deal them for us"), together(*_shuffled(state)), icon="shuffle")
    return prompt._replace(parts=[words], answers=[[for_us]])


def _shuffled(state: State) -> list[Deal]:
    """A hand for each player who still waits for one."""
    pile, size = undealt(state), hand_size(state)
    SystemRandom().shuffle(pile)
    waiting = sum(isinstance(task, AskDeal) for task in state.tasks)
    return [Deal(tuple(sorted(pile[at : at + size]))) for at in range(0, len(pile), size)][:waiting]


def _flat(state: State, question: AskTax) -> str:
    return money(state.layout, state.layout.spaces[question.space].tax or 0)


def _tax_wording(state: State, question: AskTax) -> Wording:
    title = _("{name}, how will you pay?", name=state.players[question.player].name)
    return Wording(title, space_name(state.layout, question.space), [_tax_rule()])


def _tax_rule() -> str:
    return _("The 10% counts your cash, your deeds at full price, and what your buildings cost.")


def _tax(view: View, question: AskTax) -> Prompt:
    flat = offer(view, "pay-flat", _("Pay {amount}", amount=_flat(view.state, question)), PayFlat())
    tenth = offer(view, "pay-tenth", _("Pay 10% of all you own"), PayTenth())
    # The sum is not shown: the printed rule has the player guess.
    parts = [Words([_tax_rule()], _("Choose before anyone counts"))]
    return heading(view.state)._replace(
        parts=parts, answers=[[flat], [tenth]], marks=frozenset({question.space})
    )


def timing(view: View) -> Prompt | None:
    state, length = view.state, view.state.minutes
    if state.pending is None:
        return None

    def lasting(name: str, label: str, minutes: int) -> Choice:
        return offer(view, name, label, Set("minutes", minutes), "chosen" if minutes == length else "plain")

    title = Prompt(_("Set a time limit"), _("When time is up, you finish the round"), icon="timer")
    typed = number_form(
        title._replace(detail=_("How many minutes in all?")),
        lambda view, n: offer(view, "", "", Set("minutes", n)),
    )
    choices = [lasting(f"minutes-{n}", _("{n} min", n=n), n) for n in _LENGTHS]
    choices.append(Choice("minutes-other", _("Other"), opens=typed, weight="quiet"))
    changes = [
        lasting("more-time", _("{n} min more", n=_MORE_MINUTES), length + _MORE_MINUTES),
        lasting("no-clock", _("No time limit"), 0),
    ]
    last = offer(view, "time-up", _("Make this the last round"), TimeUp(), icon="flag-checkered")
    parts: list[Part] = [caption(_("How many minutes in all?")), Grid(choices, 3)]
    return title._replace(parts=parts, answers=[changes if length else [], [last]], lasts="game")


QUESTIONS: dict[type, Question] = {
    AskDeal: Question(_deal_wording, _deal),
    AskTax: Question(
        _tax_wording,
        _tax,
        lambda state, question: (_("Pay {amount} or 10%", amount=_flat(state, question)), "bad"),
    ),
}
