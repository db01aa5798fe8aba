"""The colours of players and groups, which the tablet and the phones share."""

import colorsys
import zlib
from functools import lru_cache
from typing import NamedTuple

from companion.model.layout import Space
from companion.model.state import PIECES, State

WHITE, BLACK = "#ffffff", "#000000"
# The crown, and Play again.
GOLD = "#ffd54a"


class Look(NamedTuple):
    colour: str
    piece: str


# White text is readable on each. Hues that colour blindness runs together differ in lightness.
_PIECE_COLOURS = ("#55259f", "#0b7d77", "#b45309", "#1d70dc", "#b3236f", "#3f7a12", "#8f1616", "#56606e")
LOOKS = tuple(map(Look, _PIECE_COLOURS, PIECES))
GROUPS = {
    "brown": "#8d5a3b", "light blue": "#97d2ee", "pink": "#e1579f", "orange": "#f5942e", "red": "#e84646",
    "yellow": "#f7d33c", "green": "#2fa463", "dark blue": "#2456b8",
}  # fmt: skip
_OTHER_NAMES = {
    "purple": "#7a4bb5", "violet": "#8a5bd0", "blue": "#2f6fde", "black": "#33323a", "white": "#e4e2e6",
    "grey": "#8f8c96", "gray": "#8f8c96", "teal": "#1c9c96", "cyan": "#5fd0e6", "magenta": "#d63fa6",
}  # fmt: skip


def look_of(state: State, seat: int) -> Look:
    return LOOKS[state.players[seat].look]


@lru_cache(maxsize=256)
def group_colour(space: Space) -> str:
    """A deed's or an item's colour. A group with a name of its own gets a colour made from that name."""
    if not space.group or space.kind in ("station", "utility"):
        return "#c9c7cd" if space.kind == "utility" else "#66636d"
    key = "".join(filter(str.isalnum, space.group.casefold()))
    for name, colour in (GROUPS | _OTHER_NAMES).items():
        if name.replace(" ", "") == key:
            return colour
    hue = zlib.crc32(key.encode()) % 360 / 360
    return hex_of(colorsys.hls_to_rgb(hue, 0.58, 0.6))


def channels(colour: str) -> tuple[float, float, float]:
    return int(colour[1:3], 16) / 255, int(colour[3:5], 16) / 255, int(colour[5:7], 16) / 255


def hex_of(rgb: tuple[float, ...]) -> str:
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in rgb)


def mix(colour: str, other: str, share: float) -> str:
    return hex_of(tuple(a + (b - a) * share for a, b in zip(channels(colour), channels(other), strict=True)))


@lru_cache(maxsize=256)
def _luminance(colour: str) -> float:
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour))
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(one: str, other: str) -> float:
    """The WCAG contrast ratio."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=256)
def ink_on(colour: str) -> str:
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, colour))


def readable(colour: str, ground: str, least: float = 4.5) -> str:
    """The colour, lightened or darkened just enough to be read on `ground`."""
    shades = (mix(colour, ink_on(ground), step / 20) for step in range(21))
    return next((shade for shade in shades if contrast(shade, ground) >= least), ink_on(ground))
