"""Smooth corners without multisampling, which costs half the frame time on a weak tablet."""

from functools import lru_cache
from math import hypot
from typing import Any

from kivy.graphics.texture import Texture


class _Corners:
    def __init__(self, radius: int, stroke: int) -> None:
        side = 2 * radius + 2

        def alpha(x: int, y: int) -> int:
            inside = radius - hypot(max(0.0, radius - x - 0.5), max(0.0, radius - y - 0.5))
            cover = min(1.0, max(0.0, inside + 0.5))
            return round(255 * (cover - (min(1.0, max(0.0, inside - stroke + 0.5)) if stroke else 0)))

        quarter = [[bytes((255, 255, 255, alpha(x, y))) for x in range(side // 2)] for y in range(side // 2)]
        rows = [b"".join(row + row[::-1]) for row in quarter]
        self._pixels = b"".join(rows + rows[::-1])
        self.texture = Texture.create(size=(side, side), colorfmt="rgba")
        self.texture.mag_filter = self.texture.min_filter = "nearest"
        self.texture.add_reload_observer(self.fill)
        self.fill(self.texture)

    def fill(self, texture: Any) -> None:
        texture.blit_buffer(self._pixels, colorfmt="rgba", bufferfmt="ubyte")


@lru_cache(maxsize=200)
def _corners(radius: int, stroke: int) -> _Corners:
    return _Corners(radius, stroke)


def rounded(radius: int, stroke: int = 0) -> Any:
    """A white nine-patch with this corner radius in pixels: filled, or an outline of `stroke` pixels."""
    return _corners(radius, stroke).texture
