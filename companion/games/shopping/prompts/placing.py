"""Where a Circle token goes. Most tokens are alike, so only the rarer ones need a tap of their own."""

from collections import Counter
from functools import partial
from itertools import chain

from companion.games.shopping.actions import AskCircle, PlaceCircle
from companion.games.shopping.circles import multipliers, places
from companion.games.shopping.state import shop
from companion.games.shopping.wording import face_down_text
from companion.model.actions import parts
from companion.model.state import State
from companion.model.tasks import AskIdentify
from companion.present.forms import at_space, offer
from companion.present.learning import identify
from companion.present.prompt import Choice, Prompt, View, pointer
from companion.present.questions import heading
from companion.present.screens import Question, Wording
from companion.text.language import _


def _wording(state: State, question: AskCircle) -> Wording:
    rule = [
        _("A token goes on an item of either of its two colours. Whoever lands there picks it up."),
        _("Once the last token is placed, everyone has one more turn, and then checks out."),
    ]
    hints = {"circle": _("Draw a token, place it, and tap that item on the board.")}
    if question.player is None:
        n = len(state.layout.amounts.circles) - shop(state).circle_pile + 1
        return Wording(_("Place the Circle tokens"), _("Token {n}: one goes on each side", n=n), rule, hints)
    title = _("{name}, place a token", name=state.players[question.player].name)
    return Wording(title, face_down_text(shop(state).circle_pile), rule, hints)


def _unseen(view: View) -> Counter[int]:
    """The box's tokens, less those that were placed; or that are in sight, if a correction added some."""
    state, steps = shop(view.state), view.history.steps
    placed = Counter(
        part.times for step in steps for part in parts(step.action) if isinstance(part, PlaceCircle)
    )
    in_sight = Counter(chain(*state.circles, *(player.circles for player in state.players)))
    return Counter(state.layout.amounts.circles) - (placed | in_sight)


def _place(view: View, question: AskCircle, chosen: int | None = None) -> Prompt:
    state, unseen = view.state, _unseen(view)
    in_box = Counter(state.layout.amounts.circles)
    times = chosen or max(multipliers(state), key=lambda times: (times in unseen, in_box[times]))

    def choose(item: int) -> Choice | None:
        if state.layout.spaces[item].kind != "item":
            return None
        return at_space(view, item, offer(view, "", "", PlaceCircle(item, times)))

    tokens = [
        Choice(
            f"circle-{other}",
            _("A ×{times} token", times=other),
            becomes=partial(_place, question=question, chosen=other),
            weight="chosen" if other == times else "plain",
            icon="check-circle" if other == times else "circle",
            key=str(other),
        )
        for other in multipliers(state)
    ]
    warning = _(
        "This box has only {n} ×{times}, and all have been drawn. Check the token.",
        n=in_box[times],
        times=times,
    )
    return heading(state)._replace(
        icon="target",
        parts=[pointer(_("Check the token's number below, then tap the item where it lies."))],
        answers=[_way_out(view, question), tokens],
        note="" if times in unseen else warning,
        tone="bad",
        marks=frozenset(places(state, question)),
        on_space=choose,
        # The set-up question stays open for four tokens; a multiplier is chosen for one.
        lasts="step",
    )


def _way_out(view: View, question: AskCircle) -> list[Choice]:
    if question.player is None or view.seat is not None:
        return []
    space = view.state.players[question.player].position
    if view.state.layout.spaces[space].kind != "circle":
        return []
    kinds = partial(identify, question=AskIdentify(question.player, space))
    return [Choice("not-a-circle", _("This is not a Circle space"), opens=kinds, weight="quiet")]


QUESTIONS: dict[type, Question] = {
    AskCircle: Question(_wording, _place, lambda state, question: (_("Place a token"), "plain"))
}
