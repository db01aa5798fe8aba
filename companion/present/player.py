"""A player who was tapped: what they hold, and their business with the bank and the others."""

from functools import partial

from companion.model.actions import Leave
from companion.present.forms import confirm, offer
from companion.present.matching import match_player
from companion.present.mending.causes import not_there
from companion.present.mending.screen import TapPrompts
from companion.present.palette import group_colour
from companion.present.paying import payments
from companion.present.prompt import Choice, Prompt, Row, Rows, View, caption
from companion.present.screens import screens_of
from companion.present.seating import change_player
from companion.present.space import space
from companion.present.trading import has_trades, trade_choice
from companion.text.language import _
from companion.text.names import space_name


def player(view: View, seat: int) -> Prompt:
    state, layout, screens = view.state, view.state.layout, screens_of(view.state.layout)
    holdings, is_out = state.holdings(seat), state.players[seat].out
    rows = [
        Choice(
            f"holding-{index}",
            space_name(layout, index),
            after="question",
            opens=partial(space, index=index),
            note=screens.condition(state, index),
            colour=group_colour(layout.spaces[index]),
        )
        for index in holdings
    ]
    facts = " · ".join([screens.holdings_count(len(holdings)), *screens.badges(state, seat)])
    more = [
        Choice("mend", _("Fix"), opens=partial(match_player, seat=seat), icon="wrench"),
        Choice("seat", _("Edit player"), opens=partial(change_player, seat=seat)),
        Choice("leave", _("Leave the game"), opens=partial(_leaving, seat=seat), weight="danger"),
    ]
    trades = [trade_choice(seat, icon="")] if has_trades(state) else []
    return Prompt(
        state.players[seat].name,
        _("Out") if is_out else screens.fortune(state, seat),
        seat,
        parts=[*screens.dealings(view, seat), caption(facts), Rows(list(map(Row, rows)))],
        answers=[
            not_there(view, seat, TapPrompts(player, space)),
            [*payments(seat), *trades],
            more,
            screens.deals(view, seat),
        ]
        if state.pending and not is_out
        else [],
        marks=frozenset(holdings),
        chosen=frozenset({seat}),
        lasts="game",
    )


def _leaving(view: View, seat: int) -> Prompt:
    name = view.state.players[seat].name
    lines = screens_of(view.state.layout).leaving_rule(view.state, seat)
    go_ahead = offer(view, "confirm", _("Leave the game"), Leave(seat), "danger", "sign-out")
    return confirm(Prompt(_("Is {name} out?", name=name), seat=seat), lines, go_ahead)
