"""A game on the terminal, for people or as JSON."""

import json
import sys
import unicodedata

from companion.model.actions import Amend, Redo, Undo
from companion.model.history import History
from companion.model.state import State
from companion.notation.state_json import game_json
from companion.present.call import sentences_since
from companion.present.differences import changes
from companion.present.events import events
from companion.present.questions import question_text
from companion.present.screens import screens_of
from companion.table import Table
from companion.text.language import _
from companion.text.names import money, space_name


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


def print_refusal(why: str, as_json: bool) -> None:
    if as_json:
        print_json({"refused": why})
    else:
        print(_("Refused: {why}", why=why), flush=True)


def print_step(table: Table, as_json: bool, line: int | None = None, *, told: int, revision: int = 0) -> None:
    """The state, and what happened since the game had `told` steps and this revision."""
    if as_json:
        call = {} if line is None else {"line": line, "call": sentences_since(table.history, revision, told)}
        print_json(game_json(table.history) | call)
        return
    if line is not None:
        print(_("Line {line}", line=str(line)))
    steps, last = table.history.steps, table.history.last
    if last and isinstance(last.action, Amend | Undo | Redo) and last.kept < min(len(steps), told):
        # An amendment, or its undoing: the steps are many, and only their outcome is news.
        print(*(f"* {text}" for text in changes(last.before, table.state)), sep="\n")
        told = len(steps)
    for step in steps[told:]:
        for event in events(step):
            print(f"* {event.title}" + (f" ({event.detail})" if event.detail else ""))
    print_state(table.history, as_json)
    print(flush=True)


def print_state(history: History, as_json: bool) -> None:
    if as_json:
        print_json(game_json(history))
        return
    state = history.state
    widest = max(_width(player.name) for player in state.players)
    for seat, player in enumerate(state.players):
        name = player.name + " " * (widest - _width(player.name))
        print(f"{name}  {'; '.join(filter(None, _standing(state, seat)))}")
        if holdings := state.holdings(seat):
            things = ", ".join(_holding(state, space) for space in holdings)
            print(" " * (widest + 2) + f"{screens_of(state.layout).holdings_name()}: {things}")
    if "parking-pot" in state.options:
        print(_("Pot: {amount}", amount=money(state.layout, state.pot)))
    print("> {} ({})".format(*question_text(state)))


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def _standing(state: State, seat: int) -> list[str]:
    player = state.players[seat]
    if player.out:
        return [_("Out")]
    screens = screens_of(state.layout)
    place = _("In jail") if player.jailed else space_name(state.layout, player.position)
    return [screens.fortune(state, seat), place, *screens.badges(state, seat)]


def _holding(state: State, space: int) -> str:
    name, condition = space_name(state.layout, space), screens_of(state.layout).condition(state, space)
    return f"{name} ({condition})" if condition else name


def complain(fault: object) -> None:
    print(f"banker: {fault}", file=sys.stderr)
