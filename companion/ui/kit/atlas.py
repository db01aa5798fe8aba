"""One texture for every letter, icon and corner, at a byte a pixel, and one for colour pictures.

A patch keeps its place while anything refers to it. When the texture is full, the room of the others is
used again.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, TypeVar, cast
from weakref import WeakSet

from kivy.core.window import Window
from kivy.graphics.texture import Texture

from companion.ui.kit.shader import use_shader

_SIDE = 2048
Make = TypeVar("Make", bound=Callable[..., object])
_pages: list["Page"] = []
# Each cache, and the kind of page that it has no patches of.
_caches: list[tuple[Any, str]] = []
# A full page takes as long to make as Home takes to draw, so the first frame has small ones.
_are_small = True


def holds_patches(most: int, never: Literal["", "grey", "colour"] = "") -> Callable[[Make], Make]:
    """An `lru_cache` that is emptied when the atlas needs the room."""

    def cached(make: Make) -> Make:
        _caches.append((lru_cache(maxsize=most)(make), never))
        return cast(Make, _caches[-1][0])

    return cached


def use_full_pages() -> None:
    """The small ones live on until all that was drawn from them is drawn again."""
    global _are_small
    if _are_small:
        _are_small = False
        _pages.clear()
        for cache, _never in _caches:
            cache.cache_clear()


class Patch:
    """`cover` gives its `pixels`, top row first. It is asked again when Android drops the GL context."""

    __slots__ = ("__weakref__", "above", "cover", "full", "h", "page", "w", "x", "y")

    def __init__(
        self, w: int, h: int, cover: Callable[[], bytes], pixels: bytes = b"", *, is_colour: bool = False
    ) -> None:
        pixels = pixels or cover()
        # Blank rows would take room, and time to paint. `h` is what is left of the `full` height.
        self.w, self.full, self.cover = w, h, cover
        self.above, self.h = 0, h
        if not is_colour:
            self.above = min(h - 1, (len(pixels) - len(pixels.lstrip(b"\0"))) // w)
            self.h = max(1, -(-len(pixels.rstrip(b"\0")) // w) - self.above)
        self.page, self.x, self.y = _room_for(w, _shelf_height(self.h), is_colour)
        self.page.patches.add(self)
        self.upload(pixels)

    def upload(self, pixels: bytes) -> None:
        texture, row = self.page.texture, len(pixels) // self.full
        rows = pixels[self.above * row : (self.above + self.h) * row]
        texture.blit_buffer(rows, size=(self.w, self.h), pos=(self.x, self.y), colorfmt=texture.colorfmt)


def _shelf_height(h: int) -> int:
    """A little more, so that patches of like heights share a shelf."""
    step = max(4, 1 << h.bit_length() >> 4)
    return -(-h // step) * step


class Page:
    """Patches stand side by side on shelves."""

    def __init__(self, w: int, h: int, is_colour: bool) -> None:
        self.w, self.h, self.is_colour = w, h, is_colour
        self.texture = Texture.create(size=(w, h), colorfmt="rgba" if is_colour else "luminance")
        # All but pictures is drawn pixel for pixel, and that sampling is the cheapest.
        self.texture.mag_filter = self.texture.min_filter = "linear" if is_colour else "nearest"
        self.texture.add_reload_observer(self._refill)
        self.patches: WeakSet[Patch] = WeakSet()
        self.sweep()

    def _refill(self, texture: object) -> None:
        for patch in self.patches:
            patch.upload(patch.cover())

    def sweep(self) -> None:
        """Find all the room between the patches that are left."""
        # For each height of shelf, its gaps as [left, right, y]; and the [top, bottom] of what has no shelf.
        self._gaps: dict[int, list[list[int]]] = defaultdict(list)
        self._bands: list[list[int]] = []
        shelves = defaultdict(list)
        for patch in self.patches:
            shelves[patch.y, _shelf_height(patch.h)].append((patch.x, patch.w))
        top = 0
        for (y, h), taken in sorted(shelves.items()):
            self._bands.append([top, y])
            top, left = y + h, 0
            for x, w in [*sorted(taken), (self.w, 0)]:
                if x - left >= h:
                    self._gaps[h].append([left, x, y])
                left = x + w
        self._bands.append([top, self.h])

    def take(self, w: int, h: int) -> tuple["Page", int, int] | None:
        gaps = self._gaps[h]
        for gap in reversed(gaps):
            left, right, y = gap
            if right - left >= w:
                gap[0] += w
                return self, left, y
        for band in self._bands if w <= self.w else ():
            y, bottom = band
            if bottom - y >= h:
                band[0] += h
                gaps.append([w, self.w, y])
                return self, 0, y
        return None


def _take(w: int, h: int, is_colour: bool) -> tuple[Page, int, int] | None:
    for page in _pages:
        if page.is_colour == is_colour and (room := page.take(w, h)):
            return room
    return None


def _room_for(w: int, h: int, is_colour: bool) -> tuple[Page, int, int]:
    if room := _take(w, h, is_colour):
        return room
    if any(page.is_colour == is_colour for page in _pages):
        use_full_pages()
        for cache, never in _caches:
            if never != ("colour" if is_colour else "grey"):
                cache.cache_clear()
        for page in _pages:
            page.sweep()
    while not (room := _take(w, h, is_colour)):
        # The first page, or more is on show than one can hold. Only our shader can paint from it.
        use_shader(Window.render_context)
        tall = (_SIDE if max(Window.size) <= _SIDE else 2 * _SIDE) // (2 if is_colour else 1)
        # For each pixel of the window. Some graphics chips take only sides that are powers of two.
        area = Window.width * Window.height * (0.5 if is_colour else 2) / (5 if _are_small else 1)
        wide, tall = max(w, min(tall, round(area / tall))), max(h, tall)
        _pages.append(Page(1 << (wide - 1).bit_length(), 1 << (tall - 1).bit_length(), is_colour))
    return room
