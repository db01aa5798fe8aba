"""Text fitted to a box and rendered into the atlas, a line at a time.

Markup is never switched on, so whatever a user types stays text.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from kivy.core.text import Label

from companion.ui import theme
from companion.ui.kit.atlas import Patch, holds_patches

_FONTS = Path(__file__).parents[1] / "fonts"
REGULAR, BOLD = str(_FONTS / "Pretendard-Regular.otf"), str(_FONTS / "Pretendard-Bold.otf")
ICONS, LINE_ICONS = str(_FONTS / "Phosphor-Fill.ttf"), str(_FONTS / "Phosphor-Bold.ttf")
LEADING = 1.22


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


@cache
def _ruler(font: str, size: int) -> Any:
    ruler = Label(font_name=font, font_size=size)
    # The provider would spell this out again for each text.
    ruler._get_font_id = cache(ruler._get_font_id)
    return ruler


@lru_cache(maxsize=8000)
def _extents(text: str, font: str, size: int) -> tuple[int, int]:
    width, height = _ruler(font, size).get_extents(text)
    return width, height


def width_of(text: str, font: str, size: int) -> int:
    return _extents(text, font, size)[0] if text else 0


@cache
def _letter_width(font: str, size: int) -> Callable[[str], int]:
    return cache(lambda letter: width_of(letter, font, size))


def fits(text: str, font: str, size: int, width: float) -> bool:
    """Measuring is slow, so the letters' own widths settle all but the calls that kerning could turn."""
    guess = sum(map(_letter_width(font, size), text))
    is_close = abs(guess - width) <= len(text) * (0.5 + size / 25) + size / 4
    return (width_of(text, font, size) if is_close else guess) <= width


def _cover(line: str, font: str, size: int, room: tuple[int, int]) -> bytes:
    """It calls the text provider itself, since a `Label` of its own would lay the text out twice more."""
    ruler = _ruler(font, size)
    ruler._size = room
    ruler._render_begin()
    for n, part in enumerate(parts := line.split("\n")):
        ruler._render_text(part, 0, n * room[1] // len(parts))
    return bytes(ruler._render_end().data[3::4])


@holds_patches(2000)
def rendered(line: str, font: str, size: int) -> Patch:
    widths, heights = zip(*[_extents(part, font, size) for part in line.split("\n")], strict=True)
    room = max(2, *widths), sum(heights)
    return Patch(*room, partial(_cover, line, font, size, room))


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
            if line and fits(f"{line} {word}", font, size, width):
                line = f"{line} {word}"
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


@lru_cache(maxsize=4000)
def fit(text: str, font: str, sizes: tuple[int, ...], width: int, height: int, most_lines: int) -> Fitted:
    """The largest size that fits; failing that the smallest, with words broken and then an ellipsis."""
    least = sizes[-1]
    for tried in sizes:
        room = max(1, min(most_lines, int(height / (tried * LEADING) + 0.15)))
        lines = [text] if room == 1 else _wrap(text, font, tried, width, break_words=False)
        if len(lines) <= room and all(fits(line, font, tried, width) for line in lines):
            return Fitted(tuple(lines), tried, False)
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
