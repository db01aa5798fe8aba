"""Keeps few fonts open. Each size of one takes up to 0.8 MB, and Kivy closes none until it has 64."""

import gc
from collections import OrderedDict
from functools import cache
from pathlib import Path
from typing import Any

from kivy.clock import Clock
from kivy.core.text import Label

FOLDER = Path(__file__).parents[1] / "fonts"
MOST_OPEN = 7


class _Key(str):
    """Unlike a plain string, it makes a dictionary that holds it known to the garbage collector."""


@cache
def _label(font: str, size: int) -> Any:
    label = Label(font_name=font, font_size=size)
    label.key = _Key(f"{size} {font}")
    # The provider would spell a key out again for each text.
    label._get_font_id = lambda: label.key
    return label


@cache
def _kivys_cache() -> tuple[dict[str, object], list[str]]:
    """Its open fonts by key, and the keys. Only a key leads to them: they have no names."""
    label = _label(str(FOLDER / "Pretendard-Bold.otf"), 17)
    label.get_extents("")
    # The app freezes what it has at its start, and that is not searched.
    gc.unfreeze()
    holders = gc.get_referrers(label.key)
    gc.freeze()
    fonts = [each for each in holders if type(each) is dict and label.key in each]
    keys = [each for each in holders if type(each) is list]
    # A Kivy that keeps them otherwise costs memory, not the game.
    return (fonts[0], keys[0]) if len(fonts) == len(keys) == 1 else ({}, [])


# The one last used comes last.
_used: OrderedDict[str, None] = OrderedDict()


def ruler_of(font: str, size: int) -> Any:
    """What measures and renders in this font. Use it at once: it counts as the font last used."""
    label = _label(font, size)
    _used[label.key] = None
    _used.move_to_end(label.key)
    # To find Kivy's fonts takes 4 ms, which the first frame does not wait for.
    if len(_used) > MOST_OPEN and Clock.frames_displayed:
        while len(_used) > MOST_OPEN:
            _used.popitem(last=False)
        fonts, keys = _kivys_cache()
        # A text field's go too, and open again when they are needed.
        for key in [key for key in keys if key not in _used]:
            keys.remove(key)
            del fonts[key]
    return label
