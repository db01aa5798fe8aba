"""Changing who plays: names, pieces, a latecomer, new seats, away and back."""

from functools import partial

from companion.model.actions import Join, Set, SetName, SetPiece, SetSeats
from companion.present.forms import offer, pick
from companion.present.palette import LOOKS
from companion.present.prompt import (
    Choice,
    Grid,
    Part,
    Players,
    Prompt,
    Row,
    Rows,
    TextField,
    View,
    Words,
    caption,
)
from companion.text.language import _
from companion.text.names import piece_name


def players(view: View) -> Prompt:
    state = view.state
    rows = [
        Row(
            Choice(f"seat-{seat}", state.players[seat].name, opens=partial(change_player, seat=seat)),
            _("Away") if state.players[seat].away else "",
        )
        for seat in state.seats
    ]
    tools = [
        Choice("join", _("Add a player"), opens=_latecomer, icon="user-plus"),
        Choice("seats", _("Change the order"), opens=_seats, icon="arrows-clockwise"),
    ]
    title, detail = _("Players and seats"), _("Tap a player to change their name or piece")
    return Prompt(title, detail, icon="users", parts=[Rows(rows)], answers=[tools], lasts="game")


def change_player(view: View, seat: int) -> Prompt | None:
    state = view.state
    if seat not in state.seats or state.pending is None:
        return None
    player = state.players[seat]
    away = offer(view, "set-away", _("Away"), Set("away", int(not player.away), seat))
    pieces = [
        Choice(f"piece-{look.piece}", piece_name(look.piece), SetPiece(seat, look.piece), icon=look.piece)
        for look in LOOKS
    ]
    pieces[player.look] = pieces[player.look]._replace(action=None, weight="chosen")
    parts: list[Part] = [
        Rows(
            [Row(away._replace(note=_("Their turns are skipped. They still collect and pay.")), player.away)]
        ),
        caption(_("Piece")),
        Grid(pieces, 2, "small"),
    ]
    rename = offer(view, "rename", _("Rename to {name}", name=view.text), SetName(seat, view.text), "primary")
    return Prompt(
        player.name,
        seat=seat,
        field=TextField("player-name", _("Change name")),
        parts=parts,
        answers=[[rename]] if view.text else [],
        chosen=frozenset({seat}),
        modal=True,
        lasts="game",
    )


def _latecomer(view: View) -> Prompt:
    name = view.text or piece_name(LOOKS[view.state.spare_look].piece)
    return Prompt(
        _("Add a player"),
        icon="user-plus",
        field=TextField("player-name", _("Their name"), focused=True),
        parts=[Words([_("A new player goes last, and starts on GO with the starting cash.")])],
        answers=[[offer(view, "join", _("{name} joins", name=name), Join(name), "primary")]],
        modal=True,
        lasts="game",
    )


def _seats(view: View, order: tuple[int, ...] = ()) -> Prompt:
    state = view.state
    left = [seat for seat in state.seats if seat not in order]
    picks = {seat: pick(state, seat, partial(_seats, order=(*order, seat)), False) for seat in left}
    # The last seat needs no tap.
    whole = (*order, *left) if len(left) < 2 else order
    lines = [f"{place}. {state.players[seat].name}" for place, seat in enumerate(whole, 1)]
    parts: list[Part] = [Players(picks)] if len(left) > 1 else []
    if lines:
        parts.append(Words(lines))
    done = offer(view, "reseat", _("Play in this order"), SetSeats(whole), "primary")
    return Prompt(
        _("Change the order"),
        _("Tap the players in their new order"),
        icon="arrows-clockwise",
        parts=parts,
        answers=[[done], [Choice("again", _("Start again"), becomes=_seats)]],
        chosen=frozenset(order),
        on_player=picks.get,
        modal=True,
        lasts="step",
    )
