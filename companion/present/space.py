"""A space that was tapped: its card, and what may be done with it."""

from functools import partial

from companion.model.kinds import kind_at
from companion.present.deed_card import deed
from companion.present.matching import match_space
from companion.present.prompt import Choice, Prompt, View
from companion.present.screens import screens_of
from companion.present.something_else import for_space
from companion.present.trading import has_trades, trade_choice
from companion.text.language import _


def space(view: View, index: int) -> Prompt:
    state, layout, owner = view.state, view.state.layout, view.state.owner(index)
    kind = kind_at(layout, index)
    plain = Prompt(
        kind.title(layout),
        seat=owner,
        icon=kind.picture(layout) or "tag",
        parts=[deed(state, index)],
        marks=frozenset({index}),
        lasts="game",
    )
    if not kind.can_be_held:
        return plain._replace(
            answers=[[for_space(view, index)]] if view.seat is None and state.pending else []
        )
    tools = [trade_choice(owner, index)] if owner is not None and has_trades(state) else []
    if view.seat is None:
        tools.append(Choice("mend", _("Fix"), opens=partial(match_space, space=index), icon="wrench"))
    return screens_of(layout).holding(view, index, plain._replace(answers=[tools]))
