"""Text fitted to a box, and its lines as shapes.

Markup is never switched on, so whatever a user types stays text.
"""

import re
from functools import cache, lru_cache, partial
from typing import NamedTuple

from companion.ui import theme
from companion.ui.kit import letters
from companion.ui.kit.atlas import Patch, holds_patches
from companion.ui.kit.fonts import FOLDER, ruler_of
from companion.ui.kit.shapes import patch_quad

REGULAR, BOLD = str(FOLDER / "Pretendard-Regular.otf"), str(FOLDER / "Pretendard-Bold.otf")
ICONS, LINE_ICONS = str(FOLDER / "Phosphor-Fill.ttf"), str(FOLDER / "Phosphor-Bold.ttf")
LEADING = 1.22
# These read better as strokes than as filled shapes.
_STROKES = re.compile(
    r"arrows?-(?!fat).*|.*clockwise|caret-.*|x|plus|minus|check|list|circle|square|backspace"
)


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    # Whether an ellipsis stands for part of the text.
    cut: bool


@lru_cache(maxsize=500)
def font_size(size: float, scale: float, steps: tuple[int, ...] = theme.TYPE_SIZES) -> int:
    return max(1, round(next((step for step in steps if step <= size), steps[-1]) * scale))


def least_size(size: float, least: float | None) -> float:
    return min(size, max(11, size * 0.7) if least is None else least)


@lru_cache(maxsize=500)
def font_sizes(size: float, least: float | None, scale: float) -> tuple[int, ...]:
    """The sizes to try, in pixels, largest first."""
    least = least_size(size, least)
    sizes = tuple(round(step * scale) for step in theme.TYPE_SIZES if least - 1 < step <= size)
    return sizes or (font_size(size, scale),)


@lru_cache(maxsize=500)
def _extents(text: str, font: str, size: int) -> tuple[int, int]:
    width, height = ruler_of(font, size).get_extents(text)
    return width, height


@lru_cache(maxsize=2000)
def width_of(text: str, font: str, size: int) -> int:
    if letters.is_plain(text):
        return letters.width_of(text, font, size)
    return _extents(text, font, size)[0] if text else 0


def fits(text: str, font: str, size: int, width: float) -> bool:
    return width_of(text, font, size) <= width


def _cover(text: str, font: str, size: int, room: tuple[int, int]) -> bytes:
    """It calls the text provider itself, since a `Label` of its own would lay the text out twice more."""
    ruler, top = ruler_of(font, size), 0
    ruler._size = room
    ruler._render_begin()
    for line in text.split("\n"):
        ruler._render_text(line, 0, top)
        top += _extents(line, font, size)[1]
    return bytes(ruler._render_end().data[3::4])


@holds_patches(600)
def rendered(text: str, font: str, size: int) -> letters.Line:
    if letters.is_plain(text):
        return letters.line_of(text, font, size)
    wide, tall = 2, 0
    for line in text.split("\n"):
        w, h = _extents(line, font, size)
        wide, tall = max(wide, w), tall + h
    patch = Patch(wide, max(1, tall), partial(_cover, text, font, size, (wide, max(1, tall))))
    return letters.Line(wide, patch.full, [(patch.page, patch_quad(patch), patch)])


def _longest_start(text: str, font: str, size: int, width: int, tail: str = "") -> int:
    low, high = 1, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (
            (middle, high) if width_of(text[:middle] + tail, font, size) <= width else (low, middle - 1)
        )
    return low


def _wrap(text: str, font: str, size: int, width: int, break_words: bool) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        if paragraph[:1] != " " and fits(paragraph, font, size, width):
            lines.append(paragraph)
            continue
        line = ""
        for word in paragraph.split(" "):
            if line and fits(longer := f"{line} {word}", font, size, width):
                line = longer
                continue
            lines += [line] if line else []
            while break_words and len(word) > 2 and width_of(word, font, size) > width:
                hyphen = "-" if word[:2].isalpha() and word[0] < "\u1100" else ""
                keep = min(_longest_start(word, font, size, width, hyphen), len(word) - 2)
                lines.append(word[:keep] + hyphen)
                word = word[keep:]
            line = word
        lines.append(line)
    return lines


@lru_cache(maxsize=1000)
def _wrapped(text: str, font: str, size: int, width: int) -> tuple[tuple[str, ...], bool]:
    """Its lines, and whether all of them fit. A text is mostly measured first, and then drawn."""
    if "\n" not in text and text[:1] != " " and fits(text, font, size, width):
        return (text,), True
    lines = _wrap(text, font, size, width, break_words=False)
    return tuple(lines), all(" " in line or fits(line, font, size, width) for line in lines)


@lru_cache(maxsize=1000)
def fit(text: str, font: str, sizes: tuple[int, ...], width: int, height: int, most_lines: int) -> Fitted:
    """The largest size that fits; failing that the smallest, with words broken and then an ellipsis."""
    least = sizes[-1]
    for tried in sizes:
        room = max(1, min(most_lines, int(height / (tried * LEADING) + 0.15)))
        whole, all_fit = (
            _wrapped(text, font, tried, width) if room > 1 else ((text,), fits(text, font, tried, width))
        )
        if all_fit and len(whole) <= room:
            return Fitted(whole, tried, False)
    lines = _wrap(text, font, least, width, break_words=True) if room > 1 else [text]
    if 1 < len(lines) <= room:
        return Fitted(tuple(lines), least, False)
    if room == 2 and len(text) > 4:
        # A last try: fill the first line, even if that breaks a word.
        keep = _longest_start(text, font, least, width, "-")
        if width_of(text[keep:], font, least) <= width:
            return Fitted(
                (text[:keep] + "-" * text[keep - 1 : keep + 1].isalpha(), text[keep:].strip()), least, False
            )
    rest = " ".join(lines[room - 1 :])
    last = rest[: _longest_start(rest, font, least, width, "…")].rstrip() + "…"
    return Fitted((*lines[: room - 1], last), least, True)


@cache
def _code_points() -> dict[str, str]:
    names = (FOLDER / "Phosphor-names.txt").read_text(encoding="ascii").split()
    return dict(zip(names[::2], names[1::2], strict=True))


@cache
def glyph(name: str) -> tuple[str, str]:
    """A Phosphor icon's character and its font. fonts/Phosphor-names.txt lists their names."""
    return chr(int(_code_points()[name], 16)), LINE_ICONS if _STROKES.fullmatch(name) else ICONS
