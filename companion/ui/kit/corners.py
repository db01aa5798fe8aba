"""Smooth corners without multisampling, which costs half the frame time on a weak tablet."""

from functools import lru_cache, partial
from math import hypot, sqrt

from companion.ui.kit.atlas import Patch


def _cover(radius: int, stroke: int) -> bytes:
    def alpha(x: int, down: float) -> int:
        inside = radius - hypot(max(0.0, radius - x - 0.5), down)
        cover = min(1.0, max(0.0, inside + 0.5))
        return round(255 * (cover - (min(1.0, max(0.0, inside - stroke + 0.5)) if stroke else 0)))

    def crossing(circle: float, down: float) -> int:
        return int(radius - sqrt(max(0.0, max(0.0, circle) ** 2 - down**2)))

    rows = []
    for y in range(radius + 1):
        down = max(0.0, radius - y - 0.5)
        # Only the pixels near the edge differ from their neighbours.
        first, last = max(0, crossing(radius + 1, down)), crossing(radius - stroke - 1, down)
        edge = bytes([alpha(x, down) for x in range(first, last + 1)])
        rows.append(bytes(first) + edge + edge[-1:] * (radius - last))
    return b"".join(rows)


@lru_cache(maxsize=200)
def corner(radius: int, stroke: int = 0) -> Patch:
    """A corner in pixels, filled or as an outline. Its last row and column are the straight part."""
    return Patch(radius + 1, radius + 1, partial(_cover, radius, stroke) if radius else lambda: b"\xff")
