"""Where the spaces of a board of any size lie, and where pieces stand."""

from functools import lru_cache
from typing import NamedTuple

from companion.present.board import sides
from companion.ui.kit.box import Box

_SEAM = 2


class Ring(NamedTuple):
    box: Box
    # Quarter turns clockwise, from GO at the bottom right.
    turn: int
    cells: tuple[Box, ...]
    # For each space: where its piece stands, and which way a crowd of them spreads.
    stands: tuple[tuple[float, float, float, float], ...]
    piece: float
    middle: Box
    corners: tuple[int, ...]
    # Four strips that cover all the spaces.
    strips: tuple[Box, ...]


@lru_cache(maxsize=4)
def ring(box: Box, size: int, turn: int = 0) -> Ring:
    short = min(box.w, box.h)
    # As deep as leaves nine spaces a side their 48 dp.
    depth = max(52.0, min(short * 0.11, (short - 9 * 48 - _SEAM) / 2))
    if size <= 28:
        # Few spaces, so room for large pictures.
        depth = max(depth, short * (0.135 if short > 680 else 0.125))
    piece = 34 if short > 680 else 24
    inner = box.inset(depth + _SEAM)
    corners = (
        box.cut_bottom(depth)[0].cut_right(depth)[0],
        box.cut_bottom(depth)[0].cut_left(depth)[0],
        box.cut_top(depth)[0].cut_left(depth)[0],
        box.cut_top(depth)[0].cut_right(depth)[0],
    )
    lane = inner.inset(piece / 2)
    cells: list[Box] = []
    stands = []
    for place, spaces in enumerate(sides(size)):
        side = (place + turn) % 4
        corner = corners[side]
        cells.append(corner)
        stands.append((corner.centre[0], corner.y + depth * 0.36, 1.0, 0.0))
        if side % 2 == 0:
            run = Box(inner.x, corner.y, inner.w, depth).columns(len(spaces) - 1, _SEAM)
            places = [(cell.centre[0], lane.y if side else lane.bottom, 1.0, 0.0) for cell in run]
        else:
            run = Box(corner.x, inner.y, depth, inner.h).rows(len(spaces) - 1, _SEAM)
            places = [(lane.x if side == 1 else lane.right, cell.centre[1], 0.0, 1.0) for cell in run]
        # Clockwise, from the bottom right.
        way = -1 if side < 2 else 1
        cells += run[::way]
        stands += places[::way]
    top, rest = box.cut_top(depth, 0)
    bottom, rest = rest.cut_bottom(depth, 0)
    strips = (top, bottom, rest.cut_left(depth)[0], rest.cut_right(depth)[0])
    return Ring(
        box,
        turn,
        tuple(cells),
        tuple(stands),
        piece,
        inner.inset(piece + 3),
        tuple(side[0] for side in sides(size)),
        strips,
    )
