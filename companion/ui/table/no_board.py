"""Where each part of the table lies when there is no board."""

from typing import NamedTuple

from companion.present.prompt import Prompt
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
    """The `call` or the `players` have no height where the other needs their room."""

    players: Box
    others: Box
    call: Box
    heading: Box
    body: Box
    foot: Box


def split_no_board(box: Box, players: int, prompt: Prompt, *, is_resting: bool) -> Places:
    """What an amendment would change takes the call's place. `is_resting` after a step, with nothing open."""
    if not Pen.compact:
        table, panel = split(box)
        body, foot = split_panel(panel)
        call, table = table.cut_bottom(table.h * 0.36 if prompt.preview else 124 if table.h > 600 else 80)
        others, table = table.cut_bottom(72 if table.h > 500 else TOUCH)
        return Places(table, others, call, *body.cut_top(HEADER, 6), foot)
    if box.w > box.h:
        table, panel = box.cut_left(box.w * 0.48, 10)
        foot, panel = panel.cut_bottom(TOUCH, _GAP)
    else:
        foot, box = box.cut_bottom(TOUCH, _GAP)
        tall = min(max(UPRIGHT, box.h - 400), box.h - _HEADING - 2 * LEAST_TILE - TOUCH - 4 * _GAP)
        panel, table = box.cut_bottom(_HEADING + _GAP + tall, _GAP)
    heading, body = panel.cut_top(_HEADING, _GAP)
    if prompt.preview and not prompt.payment:
        nowhere = table._replace(h=0)
        return Places(nowhere, nowhere, table, heading, body, foot)
    wanted = tile_grid(players, table)[1] * (LEAST_TILE + _GAP) + TOUCH
    spare = min(table.h - wanted - _GAP, 72)
    call, table = table.cut_bottom(spare, _GAP) if spare >= _LEAST_CALL else table.cut_bottom(0, 0)
    others, table = table.cut_bottom(theme.TOUCH, _GAP)
    if is_resting and not call.h and prompt.payment and not any(tile.role for tile in prompt.payment.tiles):
        # Until the next payment is begun, the call says more than "Who pays?".
        heading, call = heading.cut_right(2 * TOUCH + _GAP, _GAP)
    return Places(table, others, call, heading, body, foot)
