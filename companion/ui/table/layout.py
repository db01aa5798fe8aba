"""Where each part of the table screen lies. The ring of spaces has its own arithmetic, in `ring`."""

from companion.ui import theme
from companion.ui.kit.box import Box

# Below this, a side's nine spaces lose their 48 dp.
_LEAST_BOARD = 540
# A player's panel is this wide or more where the cash stands beside the name, not under it.
WIDE_SEAT = 236
_TALL_SEAT_HEIGHT, _WIDE_SEAT_HEIGHT, _SEAT_HEIGHT = 96, 74, 54
# The call takes the room that a small cart leaves, up to its full height.
_CALL_OVER_COVER, _FULL_CALL = 84, 250
_CART_HEADING, _CART_ROW = 76, 200


def split(box: Box) -> tuple[Box, Box]:
    """The board's room and the panel's."""
    if box.w >= box.h:
        panel, board = box.cut_right(min(max(box.w - box.h - theme.MARGIN, 372), 470), theme.MARGIN)
    else:
        panel, board = box.cut_bottom(
            max(box.h - box.w - theme.MARGIN, min(max(box.h - _LEAST_BOARD - 12, 420), 480)), 12
        )
    return board, panel


def split_panel(box: Box) -> tuple[Box, Box]:
    """The question's room, and that of Undo and History."""
    foot, body = box.cut_bottom(theme.ROW if box.h > 600 else theme.TOUCH)
    return body, foot


def split_middle(middle: Box, players: int, *, has_coins: bool = False) -> tuple[list[Box], Box]:
    """A place for each player, in the order of play, and the call's room."""
    roomy = middle.h > 460
    if has_coins and players <= 4:
        top, rest = middle.cut_top(min(148, middle.h * 0.33), 6)
        return top.columns(players, 6), rest
    gap, across = 8 if roomy else 5, 2 if players <= 4 else 3
    down = -(-players // across)
    is_wide = middle.columns(across, gap)[0].w >= WIDE_SEAT and (roomy or down == 1)
    h = _WIDE_SEAT_HEIGHT if is_wide or (roomy and down < 3) else _SEAT_HEIGHT
    if is_wide and roomy and down < 3:
        h = _TALL_SEAT_HEIGHT
    top, rest = middle.cut_top(down * (h + gap) - gap, gap)
    return top.grid(across, down, gap)[:players], rest


def split_cover(board: Box, players: int, items: int) -> tuple[list[Box], Box, Box]:
    """While a cart takes the board's place: the players, the call and the cart."""
    strip, rest = board.cut_top(_SEAT_HEIGHT, 6)
    spare = rest.h - _CART_HEADING - _CART_ROW * max(1, -(-items // 3))
    call, rest = rest.cut_top(max(_CALL_OVER_COVER if board.h > 600 else 60, min(spare, _FULL_CALL)), 6)
    return strip.columns(players, 5), call, rest
