"""Lines put together from letters that are each measured and rendered once, with the font's own kerning."""

import re
from functools import cache, lru_cache
from itertools import accumulate
from operator import add
from typing import NamedTuple

from companion.ui.kit.fonts import ruler_of

# Latin, common signs and Korean syllables. In other scripts a letter's shape may depend on its neighbours.
_PLAIN = " -~\u00a1-\u00ac\u00ae-\u024f\u2010-\u2027\u20a0-\u20bf\u2100-\u22ff가-힣"
is_plain = re.compile(f"[{_PLAIN}]+").fullmatch
# At this size a pixel is one of the font's units, so one measurement serves every size.
_UNITS = 2048
# A blank that is kerned with nothing. Beside it, ink that overhangs moves and widens nothing.
_BLANK = "\u2002"
_DEEPEST = "ȘÇĢ"


def _measure(text: str, font: str) -> int:
    return int(ruler_of(font, _UNITS).get_extents(f"{_BLANK}{text}{_BLANK}")[0])


class _Units(dict[str, int]):
    """A letter's advance, or the kerning of a pair."""

    def __init__(self, font: str) -> None:
        self._font, self._blanks = font, _measure("", font)
        self[_BLANK] = self._blanks // 2

    def __missing__(self, text: str) -> int:
        if max(text) >= "가" and text != "가":
            # Korean's thousands of syllables are all of one width, and are not kept.
            return self["가"] if len(text) == 1 else 0
        units = _measure(text, self._font) - self._blanks
        return self.setdefault(text, units - self[text[0]] - self[text[1]] if text[1:] else units)


class _Advances(dict[str, int]):
    """In whole pixels, as the font's hinting has them."""

    def __init__(self, font: str, size: int) -> None:
        self.units, self.scale = _units(font), size / _UNITS

    def __missing__(self, letter: str) -> int:
        return self.setdefault(letter, int(self.units[letter] * self.scale + 0.5))


_units, _advances = cache(_Units), cache(_Advances)


def width_of(text: str, font: str, size: int) -> int:
    advances = _advances(font, size)
    kerning = sum(map(advances.units.__getitem__, map(add, text, text[1:])))
    return int(sum(map(advances.__getitem__, text)) + kerning * advances.scale)


def _margin(size: int) -> int:
    """Above and below a line, for accents and commas that reach out of it."""
    return 1 + size // 32


@cache
def _height(font: str, size: int) -> int:
    return int(ruler_of(font, size).get_extents(_BLANK)[1]) + 2 * _margin(size)


def _sinking(letter: str, font: str, size: int) -> int:
    """The provider moves a text down until its highest accent fits."""
    if letter.isascii() or not letter.isupper():
        return 0
    extents = ruler_of(font, size).get_extents
    return int(extents(letter + _DEEPEST)[1] - extents(_DEEPEST)[1])


class _Ink(NamedTuple):
    # How far to the right of the pen it begins; and how much of each pixel it covers, column by column.
    left: int
    columns: bytes


@lru_cache(maxsize=3500)
def _ink(letter: str, font: str, size: int) -> _Ink:
    advances, tall = _advances(font, size), _height(font, size)
    wide, ruler = 2 * advances[_BLANK] + advances[letter], ruler_of(font, size)
    ruler._size = wide, tall
    ruler._render_begin()
    ruler._render_text(_BLANK + letter, 0, _margin(size) - _sinking(letter, font, size))
    rows = ruler._render_end().data[3::4]
    columns = b"".join([rows[x::wide] for x in range(wide)])
    first, end = (len(columns) - len(columns.lstrip(b"\0"))) // tall, -(-len(columns.rstrip(b"\0")) // tall)
    return _Ink(first - advances[_BLANK], columns[first * tall : end * tall])


def prepare(letters: str, font: str, size: int) -> None:
    for letter in letters:
        _ink(letter, font, size)


def room_for(text: str, font: str, size: int) -> tuple[int, int]:
    """Its width with any ink that overhangs its ends, and its height."""
    tall, (left, columns) = _height(font, size), _ink(text[-1], font, size)
    after = left + len(columns) // tall - _advances(font, size)[text[-1]] if columns else 0
    before = -_ink(text[0], font, size).left
    return max(2, width_of(text, font, size) + max(0, before) + max(0, after)), tall


def cover(text: str, font: str, size: int, room: tuple[int, int]) -> bytes:
    """How much of each pixel the line covers, top row first."""
    (wide, tall), advances = room, _advances(font, size)
    kernings = accumulate(map(advances.units.__getitem__, map(add, text, text[1:])), initial=0)
    line, pen, scale = bytearray(), max(0, -_ink(text[0], font, size).left), advances.scale
    for letter, kerning in zip(text, kernings, strict=True):
        if letter != " ":
            left, columns = _ink(letter, font, size)
            gap = max(0, int(pen + kerning * scale) + left) * tall - len(line)
            if gap >= 0:
                line += bytes(gap)
                line += columns
            else:
                both = int.from_bytes(line[gap:], "little") | int.from_bytes(columns, "little")
                line[gap:] = both.to_bytes(max(-gap, len(columns)), "little")
        pen += advances[letter]
    whole = bytes(line).ljust(wide * tall, b"\0")
    return b"".join([whole[y : wide * tall : tall] for y in range(tall)])
