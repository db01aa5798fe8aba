"""Shapes and text as vertices that are ready to paint. They are plain bytes, so thousands can be cached."""

from functools import lru_cache
from struct import Struct
from typing import Any, NamedTuple

from companion.present.palette import WHITE, channels
from companion.ui import theme
from companion.ui.kit import lettering, pictures
from companion.ui.kit.atlas import Page, Patch, holds_patches
from companion.ui.kit.box import Box
from companion.ui.kit.shapes import corner

rgb = lru_cache(maxsize=500)(channels)
_QUAD = Struct("32f")
QUAD_BYTES = _QUAD.size
# A page of the atlas, vertices, and the patch that they show; or else None and one of Kivy's instructions.
Stamp = tuple[Page, bytes, Patch] | tuple[None, Any]
# Along one axis: from and to on the screen, and from and to in the atlas.
_Span = tuple[float, float, float, float]


class Written(NamedTuple):
    """Text on the screen."""

    text: str
    box: Box
    size: float
    cut: bool
    colour: str


def edges(box: Box, scale: float, height: int) -> tuple[int, int, int, int]:
    """Its left, bottom, right and top in the window's pixels."""
    x, y, w, h = box
    left, top = round(x * scale), height - round(y * scale)
    return left, min(top, height - round((y + h) * scale)), max(left, round((x + w) * scale)), top


def _quad(across: _Span, up: _Span, colour: tuple[float, ...], kind: int = 0) -> bytes:
    (left, right, u, to_u), (bottom, top, v, to_v), (r, g, b) = across, up, colour
    return _QUAD.pack(
        left, bottom, r, g, u, v, b, kind,
        right, bottom, r, g, to_u, v, b, kind,
        right, top, r, g, to_u, to_v, b, kind,
        left, top, r, g, u, to_v, b, kind,
    )  # fmt: skip


def _placed(patch: Patch, left: int, middle: float, colour: str) -> Stamp:
    w, h, side = patch.w, patch.h, patch.page.side
    bottom = round(middle - patch.full / 2) + patch.full - patch.above - h
    across = left, left + w, patch.x / side, (patch.x + w) / side
    up = bottom, bottom + h, (patch.y + h) / side, patch.y / side
    return patch.page, _quad(across, up, rgb(colour)), patch


def _thirds(start: int, end: int, radius: int, at: int, side: int) -> tuple[_Span, _Span, _Span]:
    """A corner, the straight part, and the corner mirrored."""
    outer, inner, straight = at / side, (at + radius) / side, (at + radius + 0.5) / side
    return (
        (start, start + radius, outer, inner),
        (start + radius, end - radius, straight, straight),
        (end - radius, end, inner, outer),
    )


@holds_patches(1000)
def fill(box: Box, colour: str, radius: float, stroke: float, scale: float, height: int) -> Stamp:
    left, bottom, right, top = edges(box, scale, height)
    bend = max(0, min(round(radius * scale), (right - left) // 2, (top - bottom) // 2))
    thick, tint = round(stroke * scale), rgb(colour)
    patch = corner(bend, thick)
    columns = _thirds(left, right, bend, patch.x, patch.page.side)
    rows = _thirds(bottom, top, bend, patch.y, patch.page.side)
    quads = [
        _quad(across, up, tint)
        for across in columns
        if across[0] < across[1]
        for up in rows
        # Painting the inside of an outline would cost as much as filling it.
        if up[0] < up[1] and not (0 < thick < bend and across is columns[1] and up is rows[1])
    ]
    return patch.page, b"".join(quads), patch


@holds_patches(1000)
def icon(name: str, box: Box, size: float, colour: str, scale: float, height: int) -> Stamp:
    patch = lettering.rendered(*lettering.glyph(name), lettering.font_size(size + 1, scale, theme.ICON_SIZES))
    x, y = box.centre
    return _placed(patch, round(x * scale - patch.w / 2), height - y * scale, colour)


@holds_patches(1000)
def picture(name: str, box: Box, size: float, scale: float, height: int) -> Stamp:
    wide, (x, y) = max(1, round(size * scale)), box.centre
    patch = pictures.at_least(name, wide)
    left, bottom, side = round(x * scale - wide / 2), round(height - y * scale - wide / 2), patch.page.side
    # Half a texel in, or its neighbours in the atlas would show at the edge.
    across = left, left + wide, (patch.x + 0.5) / side, (patch.x + patch.w - 0.5) / side
    up = bottom, bottom + wide, (patch.y + patch.h - 0.5) / side, (patch.y + 0.5) / side
    return patch.page, _quad(across, up, rgb(WHITE), kind=-1), patch


@holds_patches(2000)
def text(
    words: str,
    box: Box,
    font: str,
    sizes: tuple[int, ...],
    colour: str,
    share: float,
    lines: int,
    by_letter: bool,
    scale: float,
    height: int,
) -> tuple[list[Stamp], Written]:
    """`share` of the spare width goes to its left."""
    x, y, w, h = box
    fitted, size, cut = lettering.fit(words, font, sizes, round(w * scale), round(h * scale), lines)
    step = size * lettering.LEADING / scale
    tall = step * len(fitted)
    top, widest, stamps = y + (h - tall) / 2, 0.0, []
    for n, line in enumerate(fitted):
        if not line:
            continue
        patches = [lettering.rendered(piece, font, size) for piece in (line if by_letter else (line,))]
        wide = sum([patch.w for patch in patches])
        left, widest = round((x + w * share) * scale - wide * share), max(widest, wide / scale)
        for patch in patches:
            stamps.append(_placed(patch, left, height - (top + n * step + step / 2) * scale, colour))
            left += patch.w
    return stamps, Written(words, Box(x + (w - widest) * share, top, widest, tall), size / scale, cut, colour)
