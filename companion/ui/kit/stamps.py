"""Fills, icons, pictures and text in their places, ready to paint."""

from typing import NamedTuple

from companion.ui import theme
from companion.ui.kit import lettering, pictures
from companion.ui.kit.atlas import holds_patches
from companion.ui.kit.box import Box
from companion.ui.kit.corners import rounded
from companion.ui.kit.shapes import Stamp, placed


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
    right, bottom = round((x + w) * scale), height - round((y + h) * scale)
    return left, bottom if bottom < top else top, right if right > left else left, top


@holds_patches(400)
def fill(box: Box, colour: str, radius: float, stroke: float, scale: float, height: int) -> Stamp:
    left, bottom, right, top = edges(box, scale, height)
    shape = rounded(right - left, top - bottom, round(radius * scale), round(stroke * scale))
    return placed(shape, left, bottom, colour)


@holds_patches(400)
def icon(name: str, box: Box, size: float, colour: str, scale: float, height: int) -> Stamp:
    line = lettering.rendered(*lettering.glyph(name), lettering.font_size(size + 1, scale, theme.ICON_SIZES))
    x, y = box.centre
    return placed(
        line.shapes[0], round(x * scale - line.w / 2), round(height - y * scale - line.h / 2), colour
    )


def picture(name: str, box: Box, size: float, scale: float, height: int) -> Stamp:
    wide, (x, y) = max(1, round(size * scale)), box.centre
    return placed(
        pictures.shape(name, wide), round(x * scale - wide / 2), round(height - y * scale - wide / 2)
    )


@holds_patches(300)
def text(
    words: str,
    box: Box,
    font: str,
    sizes: tuple[int, ...],
    colour: str,
    share: float,
    lines: int,
    scale: float,
    height: int,
) -> tuple[list[Stamp], Written]:
    """`share` of the spare width goes to its left."""
    x, y, w, h = box
    fitted, size, cut = lettering.fit(words, font, sizes, round(w * scale), round(h * scale), lines)
    step = size * lettering.LEADING / scale
    tall = step * len(fitted)
    top, widest = y + (h - tall) / 2, 0.0
    stamps: list[Stamp] = []
    for n, line in enumerate(fitted):
        if line:
            wide, high, shapes = lettering.rendered(line, font, size)
            left, widest = round((x + w * share) * scale - wide * share), max(widest, wide / scale)
            bottom = round(height - (top + n * step + step / 2) * scale - high / 2)
            for shape in shapes:
                stamps.append(placed(shape, left, bottom, colour))
    return stamps, Written(words, Box(x + (w - widest) * share, top, widest, tall), size / scale, cut, colour)
