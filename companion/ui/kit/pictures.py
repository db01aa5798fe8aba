"""Colour pictures, by the names of the icons that they stand in for. Each is read when it is first shown."""

from functools import cache, partial

from kivy.core.image._img_sdl2 import load_from_filename

from companion.ui.kit.atlas import Patch, holds_patches
from companion.ui.kit.picture_files import FOLDER, PLACES


@cache
def has_picture(name: str) -> bool:
    return (FOLDER / f"{name}.png").is_file()


def _pixels(name: str, side: int) -> bytes:
    _w, _h, _format, pixels, row = load_from_filename(str(FOLDER / f"{name}.png"))
    x, y = PLACES[side]
    starts = range(y * row + 4 * x, (y + side) * row, row)
    return b"".join(pixels[start : start + 4 * side] for start in starts)


@holds_patches(200)
def _patch(name: str, side: int) -> Patch:
    return Patch(side, side, partial(_pixels, name, side), is_colour=True)


def at_least(name: str, pixels: int) -> Patch:
    """The next size up, which the graphics chip shrinks."""
    return _patch(name, next((side for side in PLACES if side >= pixels), max(PLACES)))
