"""Where each part of the table lies when there is no board."""

from typing import NamedTuple

from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.pen import Pen
from companion.ui.panels.payment import UPRIGHT
from companion.ui.table.layout import split, split_panel
from companion.ui.table.side import HEADER
from companion.ui.table.tiles import LEAST_TILE, tile_grid
from companion.ui.theme import TOUCH

_HEADING, _GAP = 48, 4
_LEAST_CALL = 40


class Places(NamedTuple):
    """The `call` has no height where the players need its room."""

    players: Box
    others: Box
    call: Box
    heading: Box
    body: Box
    foot: Box


def split_no_board(box: Box, players: int, *, is_amending: bool) -> Places:
    """Only a tablet has room to show what an amendment would change beside the tiles."""
    if not Pen.compact:
        table, panel = split(box)
        body, foot = split_panel(panel)
        call, table = table.cut_bottom(table.h * 0.36 if is_amending else 124 if table.h > 600 else 80)
        others, table = table.cut_bottom(72 if table.h > 500 else TOUCH)
        return Places(table, others, call, *body.cut_top(HEADER, 6), foot)
    if box.w > box.h:
        table, panel = box.cut_left(box.w * 0.48, 10)
        foot, panel = panel.cut_bottom(TOUCH, _GAP)
    else:
        foot, box = box.cut_bottom(TOUCH, _GAP)
        tall = min(max(UPRIGHT, box.h - 400), box.h - _HEADING - 2 * LEAST_TILE - TOUCH - 4 * _GAP)
        panel, table = box.cut_bottom(_HEADING + _GAP + tall, _GAP)
    wanted = tile_grid(players, table)[1] * (LEAST_TILE + _GAP) + TOUCH
    spare = min(table.h - wanted - _GAP, 72)
    call, table = table.cut_bottom(spare, _GAP) if spare >= _LEAST_CALL else table.cut_bottom(0, 0)
    others, table = table.cut_bottom(theme.TOUCH, _GAP)
    return Places(table, others, call, *panel.cut_top(_HEADING, _GAP), foot)
