"""Smooth corners without multisampling, which costs half the frame time on a weak tablet."""

from functools import partial
from math import hypot, sqrt

from companion.ui.kit.atlas import Patch, holds_patches
from companion.ui.kit.shapes import Shape, Span, quad


def _disc(radius: int, circle: int) -> list[bytes]:
    """The top left quarter of a circle, in rows, in a corner of this radius."""
    rows = []
    for y in range(radius + 1):
        down = max(0.0, radius - y - 0.5)
        # Only the pixels near the edge are partly covered.
        first = max(0, int(radius - sqrt(max(0.0, (circle + 1) ** 2 - down**2))))
        last = int(radius - sqrt(max(0.0, max(0, circle - 1) ** 2 - down**2)))
        covers = [
            circle + 0.5 - hypot(radius - x - 0.5 if x < radius else 0, down) for x in range(first, last + 1)
        ]
        edge = bytes([255 if cover > 1 else round(255 * cover) if cover > 0 else 0 for cover in covers])
        rows.append(bytes(first) + edge + edge[-1:] * (radius - last))
    return rows


def _cover(radius: int, stroke: int) -> bytes:
    whole = b"".join(_disc(radius, radius))
    if not 0 < stroke <= radius:
        return whole
    # The hole is nowhere darker than the whole, so no byte borrows from its neighbour.
    hole = b"".join(_disc(radius, radius - stroke))
    return (int.from_bytes(whole) - int.from_bytes(hole)).to_bytes(len(whole))


@holds_patches(200, never="colour")
def _corner(radius: int, stroke: int) -> Patch:
    """Its last row and column are the straight part."""
    return Patch(radius + 1, radius + 1, partial(_cover, radius, stroke) if radius else lambda: b"\xff")


def _thirds(length: int, radius: int, at: int, side: int) -> tuple[Span, Span, Span]:
    """A corner, the straight part, and the corner mirrored."""
    outer, inner, straight = at / side, (at + radius) / side, (at + radius + 0.5) / side
    return (
        (0, radius, outer, inner),
        (radius, length - radius, straight, straight),
        (length - radius, length, inner, outer),
    )


@holds_patches(300)
def rounded(w: int, h: int, radius: int, stroke: int) -> Shape:
    """A rectangle in pixels, filled or as an outline."""
    radius = max(0, min(radius, w // 2, h // 2))
    patch = _corner(radius, stroke)
    columns, rows = _thirds(w, radius, patch.x, patch.page.w), _thirds(h, radius, patch.y, patch.page.h)
    quads = [
        quad(across, up)
        for across in columns
        if across[0] < across[1]
        for up in rows
        # Painting the inside of an outline would cost as much as filling it.
        if up[0] < up[1] and not (0 < stroke < radius and across is columns[1] and up is rows[1])
    ]
    return patch.page, b"".join(quads), patch
