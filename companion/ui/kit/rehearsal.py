"""What a tap would otherwise be the first to need: the usual letters, their kerning, and spare targets."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase, ascii_uppercase, digits

from companion.text.language import catalogue_text
from companion.ui import theme
from companion.ui.kit import atlas, letters
from companion.ui.kit.lettering import BOLD, REGULAR, font_size
from companion.ui.kit.target import Target

_FIGURES, _SIGNS = f"{digits},+−M", ".:?!'·×…“”"
_LARGEST_WORDS = 48
# Of a language's own letters. In Korean these are four in five of all that is written.
_MOST_OWN = 170
_OWN_SIZES = (14, 16, 17, 20, 22, 26)
_TARGETS = 80
_AT_ONCE = 12


def _styles() -> Iterator[tuple[str, int]]:
    for size in sorted(theme.TYPE_SIZES, key=lambda size: abs(size - theme.BODY)):
        yield from ((font, size) for font in (BOLD, REGULAR)[: 1 + (size <= theme.HEADING)])


def _letters(text: str, font: str, size: int) -> Iterator[None]:
    for start in range(0, len(text), _AT_ONCE):
        letters.prepare(text[start : start + _AT_ONCE], font, size)
        yield


@cache
def _in_any_language(scale: float) -> Iterator[None]:
    for font, size in _styles():
        words = (ascii_lowercase + ascii_uppercase + _SIGNS) * (size <= _LARGEST_WORDS)
        yield from _letters(_FIGURES + words, font, font_size(size, scale))
    for font in (BOLD, REGULAR):
        for first in f" {ascii_lowercase}{ascii_uppercase}":
            letters.width_of(first + first.join(f" {ascii_lowercase}"), font, theme.BODY)
            yield
    while Target.add_spare() < _TARGETS:
        yield


@cache
def _in_language(language: str, scale: float) -> Iterator[None]:
    counts = Counter(catalogue_text(language))
    own = "".join(each for each, _n in counts.most_common() if each > "\xff" and letters.is_plain(each))
    for font, size in _styles():
        if size in _OWN_SIZES:
            yield from _letters(own[:_MOST_OWN], font, font_size(size, scale))


def rehearse(language: str, scale: float) -> bool:
    """Take one short step. False if none was left."""
    atlas.use_full_pages()
    steps = (_in_language(language, scale), _in_any_language(scale))
    return any(next(each, True) is None for each in steps)
