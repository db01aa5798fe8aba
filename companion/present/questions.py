"""The open question, as its game words and asks it."""

from collections.abc import Container

from companion.model.state import State, asked
from companion.present.events import winners_text
from companion.present.prompt import Ask, Choice, Prompt, View, Words
from companion.present.screens import Wording, screens_of
from companion.text.language import _


def wording(state: State) -> Wording:
    screens, pending = screens_of(state.layout), state.pending
    if pending is None:
        detail = _("The game is over.") if state.winners else _("It does not count in your records.")
        return Wording(winners_text(state, state.winners), detail, [screens.winning_rule()])
    return screens.questions[type(pending)].wording(state, pending)


def next_hint(view: View, seen: Container[str]) -> tuple[str, str] | None:
    """Its name and its words. One about the call comes first, since the next step takes that away."""
    if "let-off" not in seen and screens_of(view.state.layout).call_choices(view):
        return "let-off", _("To let someone off this rent, tap the payment above.")
    return next((hint for hint in wording(view.state).hints.items() if hint[0] not in seen), None)


def question_text(state: State) -> tuple[str, str]:
    return wording(state)[:2]


def heading(state: State) -> Prompt:
    """The open question's prompt, with nothing in it yet."""
    return Prompt(*question_text(state), asked(state.pending))


def question(view: View) -> Prompt | None:
    return ask_of(view.state)(view)


def ask_of(state: State) -> Ask:
    """The prompt of the question that is open in this state."""
    pending = state.pending
    if pending is None:
        return _winner
    kind = screens_of(state.layout).questions[type(pending)]

    def ask(view: View) -> Prompt | None:
        is_asked = view.seat == asked(pending)
        if view.seat is None or kind.phones == "all" or (is_asked and kind.phones == "asked"):
            return kind.prompt(view, pending)
        return heading(state)._replace(note=_("The banker enters this on the tablet.") if is_asked else "")

    return ask


def ending_icon(state: State) -> str:
    return "trophy" if state.winners else "flag"


def _winner(view: View) -> Prompt:
    """The ways on from the winner's screen, which `ending` describes."""
    again = Choice("play-again", _("Play again"), command="play-again", weight="primary")
    story = Choice("story", _("Game stats"), command="story")
    home = Choice("home", _("Home"), command="home")
    return heading(view.state)._replace(icon=ending_icon(view.state), answers=[[again], [story, home]])


def rule(view: View) -> Prompt:
    words = wording(view.state)
    done = Choice("done", _("Back to the game"), after="back", weight="primary")
    parts = [Words(words.rule)]
    return Prompt(_("The rule"), words.title, icon="book-open", parts=parts, answers=[[done]], lasts="game")
