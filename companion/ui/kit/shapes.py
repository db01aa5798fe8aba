"""Vertices with their place and colour left blank, so that one shape serves anywhere on the screen."""

from functools import lru_cache
from struct import Struct
from typing import Any

from companion.ui.kit.atlas import Page, Patch

# shader.py says what a vertex holds.
_QUAD, _FILLING = Struct("2f16s2f" * 4), Struct("4f")
QUAD_BYTES = _QUAD.size
# No number has these bytes.
_BLANK = b"\xff" * 16
_PICTURE = 256
# A page of the atlas, vertices, and the patches that they show, which keep their room while it lives.
Shape = tuple[Page, bytes, object]
# A shape in its place; or else None and one of Kivy's instructions.
Stamp = Shape | tuple[None, Any]
# Along one axis: from and to in the shape, and from and to in the atlas.
Span = tuple[float, float, float, float]


def quad(across: Span, up: Span) -> bytes:
    (left, right, u, to_u), (bottom, top, v, to_v) = across, up
    return _QUAD.pack(
        u, v, _BLANK, left, bottom,
        to_u, v, _BLANK, right, bottom,
        to_u, to_v, _BLANK, right, top,
        u, to_v, _BLANK, left, top,
    )  # fmt: skip


def patch_quad(patch: Patch, left: int = 0) -> bytes:
    """Pixel for pixel, standing on the bottom of its full height."""
    w, h, page, bottom = patch.w, patch.h, patch.page, patch.full - patch.above - patch.h
    across = left, left + w, patch.x / page.w, (patch.x + w) / page.w
    return quad(across, (bottom, bottom + h, (patch.y + h) / page.h, patch.y / page.h))


@lru_cache(maxsize=500)
def _ink(colour: str) -> tuple[int, int]:
    return (int(colour[1:5], 16), -int(colour[5:7], 16)) if colour else (0xFFFF, -_PICTURE)


def placed(shape: Shape, x: int, y: int, colour: str = "") -> Shape:
    """In the window's pixels. A colour picture is given no colour."""
    page, vertices, patches = shape
    return page, vertices.replace(_BLANK, _FILLING.pack(*_ink(colour), x, y)), patches
