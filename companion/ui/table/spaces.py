"""The board on a phone, where a ring's spaces would be too small to tap: a grid, in the board's order."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial

from companion.model.state import State
from companion.present.board import cells_of
from companion.present.palette import BLACK, WHITE, look_of
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import avatar
from companion.ui.kit.pen import Pen
from companion.ui.table.board import draw_cell, draw_marks, warmth_of

_LEAST_WIDTH, _TALLEST, _SEAM = 66, 76, 2
_PIECE = 20


def space_cells(stack: Stack, count: int) -> list[Box]:
    """As tall as lets all be seen at once, if that leaves them large enough."""
    across = int((stack.box.w + _SEAM) // (_LEAST_WIDTH + _SEAM))
    h = (stack.rest.h + _SEAM) / max(1, -(-count // across)) - _SEAM
    return stack.cells(count, across, max(theme.TOUCH - 1, min(_TALLEST, h)), _SEAM)


def draw_spaces(
    pen: Pen,
    stack: Stack,
    state: State,
    spaces: Sequence[int],
    marks: Container[int],
    heat: Mapping[int, float],
    on_space: Callable[[int], None],
) -> None:
    cells = dict(zip(spaces, space_cells(stack, len(spaces)), strict=True))
    views = cells_of(state)
    on_board = state.seats if state.mode != "bank" else ()
    for index, box in cells.items():
        pen.same(draw_cell, box, views[index], warmth_of(heat, index))
        here = [seat for seat in on_board if state.players[seat].position == index]
        step = min(_PIECE * 0.8, (box.w - _PIECE) / max(1, len(here) - 1))
        for n, seat in enumerate(here):
            # From the left, clear of what stands on the band.
            piece = Box(box.x - 1 + n * step, box.y - 1, _PIECE, _PIECE)
            pen.disc(piece, BLACK if state.players[seat].jailed else WHITE)
            avatar(pen, piece.inset(1.5), look_of(state, seat))
        pen.target(box.inset(-1), f"space-{index}", partial(on_space, index), radius=6)
    draw_marks(pen, (box for index, box in cells.items() if index in marks))
