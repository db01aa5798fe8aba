"""Colour pictures, by the names of the icons that they stand in for. Each is read when it is first shown."""

from functools import cache, partial
from pathlib import Path

from PIL.Image import Resampling
from PIL.PngImagePlugin import PngImageFile

from companion.ui.kit.atlas import Patch, holds_patches

_FOLDER = Path(__file__).parents[1] / "pictures"


@cache
def has_picture(name: str) -> bool:
    return (_FOLDER / f"{name}.png").is_file()


def _pixels(name: str, side: int) -> bytes:
    with PngImageFile(_FOLDER / f"{name}.png") as file:
        return file.convert("RGBA").resize((side, side), Resampling.HAMMING).tobytes()


@holds_patches(300)
def rendered(name: str, side: int) -> Patch:
    return Patch(side, side, partial(_pixels, name, side), is_colour=True)
