"""The menu: a few everyday entries, and the rest under More."""

from collections.abc import Sequence
from functools import partial

from companion import engine
from companion.engine.bank_only import mode_texts
from companion.engine.leaving import is_level
from companion.model.actions import Abandon, Finish, SetMode, SetOption
from companion.present.forms import confirm, offer
from companion.present.landing_odds import odds_prompt
from companion.present.matching import match_player
from companion.present.options import option_texts
from companion.present.prompt import Choice, Grid, Part, Prompt, Row, Rows, View, caption
from companion.present.screens import screens_of
from companion.present.seating import players
from companion.present.trading import has_trades, trade_choice
from companion.text.language import _
from companion.text.names import stock_name

# With More and Home, that makes eight.
_MOST_ROWS = 6
# What most evenings need, in this order. One that finds no room goes under More.
_EVERYDAY = (
    "clock-go", "clock-pause", "match", "trade", "bankrupt", "phones", "devices", "finish",
    "settings", "players",
)  # fmt: skip


def menu_prompt(view: View, own: Sequence[Choice] = ()) -> Prompt:
    """`own` are the entries that only this screen has, such as its phones and dice."""
    everyday, _rest = _entries(view, own)
    more = Choice("more", _("More"), opens=partial(_more, own=own), icon="dots-three")
    home = Choice("home", _("Home"), command="home", icon="house", note=_("The game is saved"))
    return _listing(_("Menu"), view, everyday)._replace(answers=[[more, home]])


def _more(view: View, own: Sequence[Choice]) -> Prompt:
    return _listing(_("More"), view, _entries(view, own)[1])


def _listing(title: str, view: View, entries: list[Choice]) -> Prompt:
    rows = Rows(list(map(Row, entries)))
    return Prompt(title, stock_name(view.state.layout.name), icon="list", parts=[rows], lasts="game")


def _entries(view: View, own: Sequence[Choice]) -> tuple[list[Choice], list[Choice]]:
    changes = menu(view)
    entries = [
        *changes[:-2],
        *[Choice("odds", _("Landing odds"), opens=odds_prompt, icon="fire")] * view.advises,
        Choice("story", _("Game stats"), command="story", icon="chart-line-up"),
        *own,
        Choice("turn-board", _("Rotate the board"), command="turn-board", icon="arrow-clockwise"),
        Choice("settings", _("Settings"), command="settings", icon="gear"),
        *changes[-2:],
    ]
    entries = [entry for entry in entries if entry.name not in screens_of(view.state.layout).lacks]
    everyday = [entry for name in _EVERYDAY for entry in entries if entry.name == name][:_MOST_ROWS]
    return everyday, [entry for entry in entries if entry not in everyday]


def menu(view: View) -> list[Choice]:
    """The entries that change the game. The last two end it."""
    if view.state.pending is None:
        return []
    trader = view.state.turn if view.state.turn in view.state.seats else view.state.seats[0]
    matching = partial(match_player, seat=view.state.turn)
    return [
        Choice("match", _("Fix a mistake"), after="question", opens=matching, icon="wrench"),
        Choice("ways", _("Way to play and house rules"), opens=_ways, icon="sliders"),
        Choice("players", _("Players and seats"), opens=players, icon="users"),
        *[trade_choice(trader)] * has_trades(view.state),
        *screens_of(view.state.layout).menu(view),
        Choice("finish", _("End the game now"), opens=_finishing, icon="flag-checkered"),
        Choice("abandon", _("End with no winner"), opens=_abandoning, icon="flag"),
    ]


def _abandoning(view: View, why: str = "") -> Prompt:
    go_ahead = offer(view, "confirm", _("End with no winner"), Abandon(), "danger", "flag")
    lines = [why] * bool(why) + [_("Nobody wins, and the game does not count in your records.")]
    return confirm(Prompt(_("End with no winner?"), icon="flag"), lines, go_ahead, "question")


def _finishing(view: View) -> Prompt:
    if view.state.pending and is_level(engine.perform(view.state, Finish()).state):
        return _abandoning(view, _("Everyone is tied."))
    go_ahead = offer(view, "confirm", _("End the game now"), Finish(), "danger", "flag-checkered")
    lines = [screens_of(view.state.layout).ending_rule()]
    return confirm(Prompt(_("End the game?"), icon="flag-checkered"), lines, go_ahead, "question")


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
    title = _("Way to play and house rules")
    return Prompt(title, _("Changes count from now on"), icon="sliders", parts=parts, lasts="game")
