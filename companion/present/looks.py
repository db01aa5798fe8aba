"""A box's look: all the colours of a screen, from the box's accent and the name of its look."""

import colorsys
from functools import lru_cache
from typing import NamedTuple

from companion.model.layout import BoxLook, Layout
from companion.present.palette import GOLD, WHITE, channels, contrast, hex_of, ink_on, mix, readable
from companion.text.names import in_millions

# More than this many are a heap, and no longer counted.
MOST_COINS = 30
_LOOKS_BY_ACCENT: dict[str, BoxLook] = {"#c81e6e": "night", "#c8102e": "bold", "#1b60d1": "bright"}


class Scheme(NamedTuple):
    dark: bool
    ground: str
    card: str
    sunken: str
    line: str
    # These can all be read on the ground, on a card and on what is sunken.
    ink: str
    muted: str
    good: str
    bad: str
    amber: str
    accent: str
    on_accent: str
    # What the board, the players and the call lie on; and the ring round whoever is asked.
    mat: str
    on_mat: str
    ring: str
    # The call's card, its words, its lesser words and its arrow.
    call: str
    on_call: str
    call_muted: str
    arrow: str
    # The box's own colour at full strength, for its tile and its winner.
    cover: str
    on_cover: str

    def without_mat(self) -> "Scheme":
        """A phone has no board to lay on it, so there the call takes the mat's colour."""
        if self.mat == self.ground:
            return self
        call, ink = self.mat, self.on_mat
        plain = self._replace(mat=self.ground, on_mat=self.ink, ring=self.accent)
        return plain._replace(call=call, on_call=ink, call_muted=ink, arrow=ink)


def look_for(accent: str, named: BoxLook | None) -> BoxLook:
    """No box named its look before format 4."""
    return named or _LOOKS_BY_ACCENT.get(accent.lower(), "soft")


def _shade(accent: str, lightness: float, saturation: float, turn: float = 0) -> str:
    """Of the accent's hue. A grey accent gives greys."""
    hue, _own, strength = colorsys.rgb_to_hls(*channels(accent))
    rgb = colorsys.hls_to_rgb((hue + turn) % 1, lightness, saturation * min(1, strength / 0.6))
    return hex_of(rgb)


@lru_cache(maxsize=32)
def scheme(accent: str, named: BoxLook | None = None, theme: str = "box") -> Scheme:
    """`theme` is the user's setting: "light", "dark", or the box's own."""
    look = look_for(accent, named)
    dark = theme == "dark" or (theme != "light" and look == "night")
    if dark:
        depth = 0.1 if look == "night" else 0.22
        ground, card, sunken, line = (_shade(accent, light, depth) for light in (0.05, 0.125, 0.185, 0.25))
        ink, muted, hardest = _shade(accent, 0.975, 0.6), _shade(accent, 0.72, 0.1), sunken
        good, bad, amber = "#6fe0a4", "#ff9d8f", "#fbbf6a"
        own = _shade(accent, 0.78, 1) if look == "night" else _shade(accent, 0.7, 0.75)
    else:
        ground = {
            "bright": _shade(accent, 0.895, 1, -0.04),
            "bold": _shade(accent, 0.945, 0.35),
            "night": _shade(accent, 0.92, 1),
        }.get(look) or _shade(accent, 0.88, 0.32, -0.03)
        card, sunken, line = WHITE, mix(ground, WHITE, 0.55), mix(ground, _shade(accent, 0.3, 0.2), 0.16)
        if look == "bold":
            sunken = _shade(accent, 0.905, 0.5)
        ink, muted = _shade(accent, 0.11, 0.3), _shade(accent, 0.36, 0.1)
        hardest = min(ground, sunken, key=lambda each: contrast(each, ink))
        good, bad, amber, own = "#11733c", "#b91c2c", "#b45309", accent
    muted, good, bad, amber, own = (readable(each, hardest) for each in (muted, good, bad, amber, own))
    on_own = ground if dark else WHITE
    cover, on_cover = {
        "night": (_shade(accent, 0.06, 0.1), _shade(accent, 0.78, 1)),
        "bright": (_shade(accent, 0.74, 1, -0.04), _shade(accent, 0.11, 0.3)),
    }.get(look) or (readable(accent, GOLD, 4), WHITE)
    mat, on_mat, ring = ground, ink, own
    if look == "bold":
        mat = mix(cover, ground, 0.3) if dark else cover
        on_mat, ring = ink_on(mat), GOLD
    call, on_call, arrow = card, ink, own
    if look == "night":
        call, on_call = (own, ground) if dark else (cover, on_cover)
    elif look == "soft":
        call, on_call = mix(cover, ground, 0.25) if dark else cover, WHITE
    if call != card:
        arrow = on_call
    call_muted = readable(mix(on_call, call, 0.25), call) if call != card else muted
    return Scheme(
        dark, ground, card, sunken, line, ink, muted, good, bad, amber, own, on_own,
        mat, on_mat, ring, call, on_call, call_muted, arrow, cover, on_cover,
    )  # fmt: skip


@lru_cache(maxsize=16)
def by_theme(accent: str, named: BoxLook | None) -> dict[str, dict[str, object]]:
    """For a browser, where each viewer has a setting of their own."""
    return {theme: scheme(accent, named, theme)._asdict() for theme in ("box", "light", "dark")}


def counts_coins(layout: Layout) -> bool:
    """Whether its money is a handful of ones, which a child can count."""
    return layout.amounts.notes == (1,) and layout.amounts.start_cash <= MOST_COINS


def cash_sign(layout: Layout) -> str:
    """What stands small before a large amount, in a box that has no sign of its own to write everywhere."""
    return "" if layout.currency or in_millions(layout) or counts_coins(layout) else "M"
