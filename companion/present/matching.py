"""Match the table: correct anything about a player or a space. Each change is made at once."""

from collections.abc import Sequence
from functools import partial

from companion.engine.comparing import tallies
from companion.engine.tallies import Tally
from companion.model.actions import Set, Single
from companion.model.kinds import kind_at
from companion.model.state import BANK, State
from companion.present.deed_card import deed
from companion.present.forms import at_space, dimmed, number_form, offer, space_form
from companion.present.prompt import Ask, Choice, Grid, Part, Prompt, Row, Rows, View, caption, pointer
from companion.present.screens import screens_of
from companion.present.something_else import for_space
from companion.text.language import _, number
from companion.text.names import figure, space_name


def change(view: View, name: str, label: str, action: Single, chosen: bool = False) -> Choice:
    if chosen:
        return Choice(name, label, weight="chosen")
    return offer(view, name, label, action)._replace(after="stay")


def _rows(view: View, tally: Tally, of: int) -> list[Part]:
    state, name = view.state, tally.name
    label, value, stating = tally.label(state, of), tally.value(state, of), partial(tally.stating, state, of)
    if not label:
        return []
    if tally.options:
        # A list grows with each tap; any other value is one of its options.
        grows = isinstance(value, tuple)
        choices = [
            change(
                view, each.name, each.label, stating(each.value), each.value == value and not grows
            )._replace(repeats=grows)
            for each in tally.options(state, of)
        ]
        return [caption(label), Grid(choices, len(choices), "small")]
    if isinstance(value, bool):
        return [Rows([Row(Choice(f"set-{name}", label, stating(not value)), value)])]

    def correct(view: View, amount: int) -> Choice:
        why = _("Type the amount first.") if view.amount is None else None
        return dimmed(Choice("", "", stating(amount)), why)

    heading = Prompt(label, _("What should it be?"), icon="wrench", lasts="game")
    if tally.of == "player":
        heading = heading._replace(
            title=f"{state.players[of].name}: {label}", seat=of, chosen=frozenset({of})
        )
    form = number_form(heading, correct, value)
    shown = figure(state.layout, value) if tally.is_money else number(value)
    return [Rows([Row(Choice(f"set-{name}", label, opens=form), shown)])]


def _matching(view: View, detail: str, parts: Sequence[Part]) -> Prompt:
    def to_space(space: int) -> Choice:
        return at_space(
            view, space, Choice("", "", after="question", opens=partial(match_space, space=space))
        )

    def to_player(seat: int) -> Choice:
        name = view.state.players[seat].name
        return Choice(f"player-{seat}", name, after="question", opens=partial(match_player, seat=seat))

    title = _("Fix a mistake")
    return Prompt(
        title, detail, icon="wrench", parts=parts, on_space=to_space, on_player=to_player, lasts="game"
    )


def match_player(view: View, seat: int) -> Prompt | None:
    state, screens = view.state, screens_of(view.state.layout)
    if state.pending is None:
        return None
    seat = seat if seat in state.seats else state.seats[0]
    player = state.players[seat]
    where = Prompt(_("Where is {name}?", name=player.name), seat=seat)
    moving = space_form(where, lambda view, space: Choice("", "", Set("position", space, seat)))
    holdings = Choice("set-holdings", screens.holdings_name(), opens=partial(_holdings, seat=seat))
    places = [
        Row(Choice("set-position", _("Position"), opens=moving), space_name(state.layout, player.position)),
        Row(holdings, number(len(state.holdings(seat)))),
    ]
    turn = change(view, "set-turn", _("Start {name}'s turn now", name=player.name), Set("turn", seat))
    parts: list[Part] = []
    for tally in tallies(state, "player", "table"):
        if tally.name in screens.lacks:
            continue
        if tally.name == "position":
            parts.append(Rows(places))
        elif tally.name == "jailed" and state.mode != "bank":
            parts.append(Grid([turn._replace(icon="dice-five")], 1, "small"))
        parts += _rows(view, tally, seat if tally.of == "player" else 0)
    detail = _("{name}. Or tap another player, or a space.", name=player.name)
    if "position" in screens.lacks:
        detail = _("{name}. Or tap another player.", name=player.name)
    return _matching(view, detail, parts)._replace(seat=seat, chosen=frozenset({seat}))


def _holdings(view: View, seat: int) -> Prompt | None:
    """One tap a deed."""
    state, held = view.state, frozenset(view.state.holdings(seat))

    def give(space: int) -> Choice:
        return at_space(
            view, space, change(view, "", "", Set("owner", BANK if space in held else seat, space))
        )

    def go_on(other: int) -> Choice:
        return Choice(f"player-{other}", state.players[other].name, becomes=partial(_holdings, seat=other))

    if state.pending is None:
        return None
    return Prompt(
        _("What does {name} own?", name=state.players[seat].name),
        seat=seat,
        parts=[pointer(_("Tap a space to give it or take it away. Tap another player to switch to them."))],
        answers=[[Choice("done", _("Done"), after="back", weight="primary")]],
        marks=held,
        chosen=frozenset({seat}),
        on_space=give,
        on_player=go_on,
        lasts="game",
    )


def match_space(view: View, space: int) -> Prompt | None:
    state, held = view.state, view.state.deeds[space]
    if state.pending is None:
        return None
    parts: list[Part] = []
    if kind_at(state.layout, space).can_be_held:
        holders = {BANK: _("Nobody")} | {seat: state.players[seat].name for seat in state.seats}
        owner = held.owner if held else BANK
        choices = [
            change(view, f"owner-{s}", name, Set("owner", s, space), s == owner)
            for s, name in holders.items()
        ]
        parts += [caption(_("Owner")), Grid(choices, 3, "small")]
        parts += [row for tally in tallies(state, "space") for row in _rows(view, tally, space)]
    parts.append(
        Rows([Row(deed(state, space).pencil), Row(for_space(view, space)._replace(icon="puzzle-piece"))])
    )
    return _matching(view, space_name(state.layout, space), parts)._replace(marks=frozenset({space}))


def paper_game_questions(state: State) -> list[Ask]:
    """How a game that was begun on paper stands. They open as a pile, with the last on top."""
    asks = partial(match_player, seat=0), screens_of(state.layout).take_over(state)
    return [ask for ask in asks if ask]
