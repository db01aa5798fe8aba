"""What the banker may tap beside the open prompt: the board, the players, the call, the menu and Undo."""

from functools import partial

from companion.model.state import State
from companion.present.call import call_of
from companion.present.clock import GO, clock_switch, paused_notice
from companion.present.matching import paper_game_questions
from companion.present.menu import menu_prompt
from companion.present.middle import offers, undo_choices
from companion.present.player import player
from companion.present.prompt import Ask, Choice, Grid, Prompt, View
from companion.present.questions import rule
from companion.present.screens import Shortcut
from companion.present.space import space
from companion.present.steps import history, step_at
from companion.text.language import _

# A host that has this command has no phones, dice or bases, and says so where they would be.
NO_PHONES = "phones"


def _opening(name: str, label: str, ask: Ask, icon: str = "") -> Choice:
    return Choice(name, label, after="question", opens=ask, icon=icon)


def _menu(view: View) -> Prompt:
    elsewhere = Choice(
        NO_PHONES,
        _("Phones, dice and bases"),
        command=NO_PHONES,
        icon="devices",
        note=_("Only in the installed app"),
    )
    own = (clock_switch(is_paused=True), clock_switch(is_paused=False), elsewhere)
    return menu_prompt(view, [choice for choice in own if choice.command in view.commands])


def notices(view: View) -> list[Shortcut]:
    return [paused_notice(), *offers(view)] if GO in view.commands else offers(view)


def tools(view: View) -> list[Choice]:
    choices = [
        _opening("menu", _("Menu"), _menu, "list"),
        _opening("rule", _("The rule"), rule, "question"),
        _opening("history", _("History"), history, "clock-counter-clockwise"),
        *undo_choices(view.history),
    ]
    if (step := call_of(view.history).step) is not None:
        choices.append(_opening("step", _("History"), step_at(view, step)))
    return choices


def taking_over(state: State) -> list[Choice]:
    """They have no buttons: the page of a game that was begun on paper starts with them tapped."""
    asks = paper_game_questions(state) if state.pending else []
    return [Choice(f"take-over-{n}", "", after="stay", opens=ask) for n, ask in enumerate(asks)]


def surroundings(view: View) -> Prompt:
    """Never drawn as a prompt: it is where a path looks up its first tap."""
    choices = [*tools(view), *taking_over(view.state), *(c for offer in notices(view) for c in offer.choices)]
    return Prompt(
        "",
        parts=[Grid(choices)],
        on_space=lambda index: _opening("", "", partial(space, index=index)),
        on_player=lambda seat: _opening("", "", partial(player, seat=seat)),
    )
