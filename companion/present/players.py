"""What a player's panel shows."""

from typing import NamedTuple

from companion.model.history import History
from companion.model.state import asked
from companion.present.looks import counts_coins
from companion.present.palette import Look, group_colour, look_of
from companion.present.points import points_of
from companion.present.screens import screens_of
from companion.text.language import _
from companion.text.names import money_change, short_name


class Seat(NamedTuple):
    name: str
    short_name: str
    look: Look
    status: str
    is_asked: bool
    is_out: bool
    # What the last step did to their cash.
    change: str
    # What the game counts beside cash, if anything, with its caption and icon.
    points: int | None
    points_caption: str
    points_icon: str
    # A colour for each deed or item, and whether it lies face down.
    swatches: tuple[tuple[str, bool], ...]
    tokens: str
    badges: tuple[str, ...]
    # Promises and loans.
    notes: tuple[str, ...] = ()
    # The cash, in a box where it is counted in coins.
    coins: int | None = None


def seat_view(history: History, seat: int) -> Seat:
    state = history.state
    player, layout, holdings = state.players[seat], state.layout, state.holdings(seat)
    # An amendment may have moved this player from another seat.
    last, was = history.last, history.seat_before(seat)
    change = player.cash - last.before.players[was].cash if last and was is not None else 0
    is_asked = asked(state.pending) == seat or seat in state.winners
    if player.out:
        status = _("Out")
    elif seat in state.winners:
        status = _("Winner")
    elif player.away:
        status = _("Away")
    else:
        status = _("In jail") if player.jailed else _("Playing") if is_asked else ""
    screens, points = screens_of(layout), points_of(layout)
    tokens, cards = screens.on_seat(state, seat)
    return Seat(
        player.name,
        short_name(state, seat),
        look_of(history.state, seat),
        status,
        is_asked,
        player.out,
        money_change(layout, change),
        points.held_by(state, seat),
        points.caption(),
        points.icon,
        tuple((group_colour(layout.spaces[s]), bool(screens.on_space(state, s).face_down)) for s in holdings),
        tokens,
        cards + ("key",) * min(player.jail_cards, 2),
        tuple(screens.seat_notes(state, seat)),
        player.cash if counts_coins(layout) else None,
    )
