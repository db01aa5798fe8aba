"""Rectangles in dp from the top left, and the ways to cut them up."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.ui.theme import GAP


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def is_wide(self) -> bool:
        return self.w > 1.35 * self.h

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return _box((self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down))

    def middle(self, w: float, h: float | None = None) -> "Box":
        """A box of this size, centred in this one."""
        return self.inset((self.w - w) / 2, (self.h - (w if h is None else h)) / 2)

    def cut_top(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        """The piece cut off, and the rest. So with the other three sides."""
        x, y, w, whole = self
        return _box((x, y, w, h)), _box((x, y + h + gap, w, whole - h - gap))

    def cut_bottom(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        x, y, w, whole = self
        return _box((x, y + whole - h, w, h)), _box((x, y, w, whole - h - gap))

    def cut_left(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return _box((x, y, w, h)), _box((x + w + gap, y, whole - w - gap, h))

    def cut_right(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return _box((x + whole - w, y, w, h)), _box((x, y, whole - w - gap, h))

    def columns(self, count: int, gap: float = GAP) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [_box((self.x + n * (w + gap), self.y, w, self.h)) for n in range(count)]

    def rows(self, count: int, gap: float = GAP) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [_box((self.x, self.y + n * (h + gap), self.w, h)) for n in range(count)]

    def grid(self, across: int, down: int, gap: float = GAP) -> list["Box"]:
        return [cell for row in self.rows(down, gap) for cell in row.columns(across, gap)]


# Twice as quick as calling the class, and a drawing makes hundreds.
_box: Callable[[tuple[float, float, float, float]], Box] = partial(tuple.__new__, Box)


class Stack:
    """Hands out boxes from the top down, for content whose height is not known beforehand."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self.y = self.end = box.y

    def take(self, h: float, gap: float = GAP) -> Box:
        box = _box((self.box.x, self.y, self.box.w, h))
        self.end, self.y = box.bottom, box.bottom + gap
        return box

    def cells(self, count: int, across: int, h: float, gap: float = GAP) -> list[Box]:
        rows = -(-count // across)
        return [cell for _row in range(rows) for cell in self.take(h, gap).columns(across, gap)][:count]

    @property
    def rest(self) -> Box:
        return _box((self.box.x, self.y, self.box.w, self.box.bottom - self.y))
