"""Lines put together from letters that are each measured and rendered once, with the font's own kerning."""

from collections.abc import Iterator
from functools import cache, partial, reduce
from itertools import accumulate
from operator import add, or_
from typing import NamedTuple

from companion.ui.kit.atlas import Page, Patch, holds_patches
from companion.ui.kit.fonts import ruler_of
from companion.ui.kit.shapes import Shape, patch_quad

# Latin and common signs. In most other scripts a letter's shape may depend on its neighbours.
_PLAIN = (" ~", "\u00a1\u00ac", "\u00ae\u024f", "\u2010\u2027", "\u20a0\u20bf", "\u2100\u22ff")
# At this size a pixel is one of the font's units, so one measurement serves every size.
_UNITS = 2048
# A blank that is kerned with nothing. Beside it, ink that overhangs moves and widens nothing.
_BLANK = "\u2002"
_DEEPEST = "ȘÇĢ"


class Line(NamedTuple):
    """In pixels, from its bottom left. It has a shape for each page of the atlas that its letters are on."""

    w: int
    h: int
    shapes: list[Shape]


class _MeasuredAs(dict[int, str]):
    """Korean's syllables are all of one width, that of the first. A letter that is not plain has nothing."""

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        is_latin = any(first <= letter <= last for first, last in map(tuple, _PLAIN))
        return self.setdefault(code, letter if is_latin else "가" * ("가" <= letter <= "힣"))


_measured_as = _MeasuredAs()


def is_plain(text: str) -> bool:
    return 0 < len(text) == len(text.translate(_measured_as))


def _measure(text: str, font: str) -> int:
    return int(ruler_of(font, _UNITS).get_extents(f"{_BLANK}{text}{_BLANK}")[0])


class _Units(dict[str, int]):
    """A letter's advance, or the kerning of a pair."""

    def __init__(self, font: str) -> None:
        self._font, self._blanks = font, _measure("", font)
        self[_BLANK] = self._blanks // 2

    def __missing__(self, text: str) -> int:
        if "가" in text and text[1:]:
            return self.setdefault(text, 0)
        units = _measure(text, self._font) - self._blanks
        return self.setdefault(text, units - self[text[0]] - self[text[1]] if text[1:] else units)


class _Advances(dict[str, int]):
    """In whole pixels, as the font's hinting has them."""

    def __init__(self, font: str, size: int) -> None:
        self.units, self.scale = _units(font), size / _UNITS

    def __missing__(self, letter: str) -> int:
        return self.setdefault(
            letter, int(self.units[_measured_as[ord(letter)] or letter] * self.scale + 0.5)
        )


_units, _advances = cache(_Units), cache(_Advances)


def _kernings(text: str, units: _Units) -> Iterator[int]:
    text = text if text.isascii() else text.translate(_measured_as)
    return map(units.__getitem__, map(add, text, text[1:]))


def width_of(text: str, font: str, size: int) -> int:
    advances = _advances(font, size)
    return int(sum(map(advances.__getitem__, text)) + sum(_kernings(text, advances.units)) * advances.scale)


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


def _ink(letter: str, font: str, size: int) -> tuple[int, int, bytes]:
    """How far to the right of the pen it begins, its width, and how much of each pixel it covers."""
    advances = _advances(font, size)
    wide, ruler = 2 * advances[_BLANK] + advances[letter], ruler_of(font, size)
    ruler._size = wide, _height(font, size)
    ruler._render_begin()
    ruler._render_text(_BLANK + letter, 0, _margin(size) - _sinking(letter, font, size))
    pixels = ruler._render_end().data[3::4]
    rows = [pixels[start : start + wide] for start in range(0, len(pixels), wide)]
    shadow = reduce(or_, map(int.from_bytes, rows)).to_bytes(wide)
    left, width = wide - len(shadow.lstrip(b"\0")), len(shadow.strip(b"\0"))
    return left - advances[_BLANK], width, b"".join([row[left : left + width] for row in rows])


@holds_patches(5000, never="colour")
def _letter(letter: str, font: str, size: int) -> tuple[int, Patch | None]:
    """Where it begins, and its patch unless it is blank."""
    left, wide, inked = _ink(letter, font, size)
    again = partial(_cover, letter, font, size)
    return left, Patch(wide, _height(font, size), again, inked) if wide else None


def _cover(letter: str, font: str, size: int) -> bytes:
    return _ink(letter, font, size)[2]


def prepare(letters: str, font: str, size: int) -> None:
    for letter in letters:
        _letter(letter, font, size)


def line_of(text: str, font: str, size: int) -> Line:
    """Its width takes in any ink that overhangs its ends."""
    advances = _advances(font, size)
    pen = max(0, -_letter(text[0], font, size)[0])
    end, scale = pen, advances.scale
    pages: dict[Page, tuple[list[bytes], list[Patch]]] = {}
    for letter, kerning in zip(text, accumulate(_kernings(text, advances.units), initial=0), strict=True):
        left, patch = _letter(letter, font, size)
        if patch:
            left += int(pen + kerning * scale)
            quads, patches = pages.get(patch.page) or pages.setdefault(patch.page, ([], []))
            quads.append(patch_quad(patch, left))
            patches.append(patch)
            end = left + patch.w
        pen += advances[letter]
    shapes: list[Shape] = [(page, b"".join(quads), patches) for page, (quads, patches) in pages.items()]
    return Line(max(2, end, int(pen + kerning * scale)), _height(font, size), shapes)
