"""Colour pictures, by the names of the icons that they stand in for. Each is read when it is first shown."""

from functools import cache, partial

from kivy.core.image._img_sdl2 import load_from_filename

from companion.ui.kit.atlas import Patch, holds_patches
from companion.ui.kit.picture_files import SIDES, picture_path
from companion.ui.kit.shapes import Shape, quad


@cache
def has_picture(name: str) -> bool:
    return picture_path(name, SIDES[0]).is_file()


def _pixels(name: str, side: int) -> bytes:
    return bytes(load_from_filename(str(picture_path(name, side)))[3])


@holds_patches(200, never="grey")
def _patch(name: str, side: int) -> Patch:
    return Patch(side, side, partial(_pixels, name, side), is_colour=True)


@holds_patches(200)
def shape(name: str, wide: int) -> Shape:
    """From the next size up, which the graphics chip shrinks."""
    patch = _patch(name, next((side for side in SIDES if side >= wide), SIDES[-1]))
    page = patch.page
    # Half a texel in, or its neighbours in the atlas would show at the edge.
    across = 0, wide, (patch.x + 0.5) / page.w, (patch.x + patch.w - 0.5) / page.w
    up = 0, wide, (patch.y + patch.h - 0.5) / page.h, (patch.y + 0.5) / page.h
    return page, quad(across, up), patch
