"""The entries of the menu that change the game."""

from functools import partial

from companion import engine
from companion.engine.bank_only import mode_texts
from companion.engine.leaving import is_level
from companion.model.actions import Abandon, Finish, SetMode, SetOption
from companion.present.forms import caption, confirm, offer
from companion.present.matching import match_player
from companion.present.options import option_texts
from companion.present.prompt import Choice, Grid, Part, Prompt, Row, Rows, View
from companion.present.screens import screens_of
from companion.present.seating import players
from companion.text.language import _


def menu(view: View) -> list[Choice]:
    """The last two end the game."""
    if view.state.pending is None:
        return []
    matching = partial(match_player, seat=view.state.turn)
    return [
        Choice("match", _("Match the table"), after="question", opens=matching, icon="wrench"),
        Choice("ways", _("Banking and house rules"), opens=_ways, icon="sliders"),
        Choice("players", _("Players and seats"), opens=players, icon="users"),
        *screens_of(view.state.layout).menu(view),
        Choice("finish", _("End the game now"), opens=_finishing, icon="flag-checkered"),
        Choice("abandon", _("Abandon the game"), opens=_abandoning, icon="flag"),
    ]


def _abandoning(view: View, why: str = "") -> Prompt:
    go_ahead = offer(view, "confirm", _("Abandon the game"), Abandon(), "danger", "flag")
    lines = [why] * bool(why) + [_("Nobody wins, and the game does not count among the wins.")]
    return confirm(Prompt(_("Abandon the game?"), icon="flag"), lines, go_ahead)


def _finishing(view: View) -> Prompt:
    if view.state.pending and is_level(engine.perform(view.state, Finish()).state):
        return _abandoning(view, _("Everyone is level."))
    go_ahead = offer(view, "confirm", _("End the game now"), Finish(), "danger", "flag-checkered")
    lines = [screens_of(view.state.layout).ending_rule()]
    return confirm(Prompt(_("End the game?"), icon="flag-checkered"), lines, go_ahead)


def _ways(view: View) -> Prompt:
    state, rows = view.state, []
    modes = [
        offer(
            view, f"mode-{mode}", title, SetMode(mode), "chosen" if mode == state.mode else "plain", note=note
        )
        for mode, (title, note) in mode_texts().items()
    ]
    for option, (title, note) in option_texts(state.layout).items():
        on = option in state.options
        rows.append(Row(Choice(f"option-{option}", title, SetOption(option, not on), note=note), on))
    parts: list[Part] = [Grid(modes, 1)]
    if rows:
        parts += [caption(_("House rules")), Rows(rows)]
    title = _("Banking and house rules")
    return Prompt(title, _("Changes count from now on"), icon="sliders", parts=parts, lasts="game")
