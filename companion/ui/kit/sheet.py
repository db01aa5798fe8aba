"""A widget that shows what a pen drew. It keeps its meshes and targets, and changes them in place."""

from array import array
from itertools import groupby
from operator import itemgetter
from typing import Any

from kivy.graphics import InstructionGroup, Mesh
from kivy.uix.widget import Widget

from companion.ui.kit.atlas import Page
from companion.ui.kit.shader import FORMAT
from companion.ui.kit.shapes import QUAD_BYTES, Stamp
from companion.ui.kit.stamps import Written
from companion.ui.kit.target import Target

_MOST_QUADS = 1024
_INDICES = array("H", [4 * quad + n for quad in range(_MOST_QUADS) for n in (0, 1, 2, 2, 3, 0)])
_MOST_BYTES = _MOST_QUADS * QUAD_BYTES
_page_of, _content_of = itemgetter(0), itemgetter(1)


def _pictures_last(stamps: list[Stamp]) -> list[Stamp]:
    """Among the others, each picture would cost two draws. None passes one of Kivy's instructions."""
    ordered: list[Stamp] = []
    pictures: list[Stamp] = []
    for page, run in groupby(stamps, _page_of):
        if page is None:
            ordered += pictures
            pictures = []
        (pictures if page and page.is_colour else ordered).extend(run)
    return ordered + pictures


class _Batch:
    """Stamps that are painted in one draw."""

    def __init__(self) -> None:
        self._mesh, self.group = Mesh(fmt=FORMAT, mode="triangles"), InstructionGroup()
        self.group.add(self._mesh)
        self._held: object = None

    def hold(self, page: Page, vertices: bytes) -> None:
        if self._held != (page, vertices):
            self._held, mesh = (page, vertices), self._mesh
            mesh.texture, mesh.vertices = page.texture, array("f", vertices)
            mesh.indices = _INDICES[: 6 * len(vertices) // QUAD_BYTES]


class Sheet(Widget):
    """A pen calls `begin`, adds to `stamps` and `written`, and calls `finish`."""

    children: list[Any]

    def __init__(self) -> None:
        super().__init__()
        self.stamps: list[Stamp] = []
        self.written: list[Written] = []
        self._batches: list[_Batch] = []
        self._inner: list[Sheet] = []
        self._inner_used = 0
        self._unused: list[Target] = []
        self._laid: list[Any] = []
        self._is_open = False

    def begin(self) -> None:
        self._unused = [child for child in self.children if isinstance(child, Target)]
        for child in self.children:
            if isinstance(child, Target):
                child.release()
            else:
                child.parent = None
        self.canvas.clear()
        self.stamps, self.written, self._laid, self._inner_used = [], [], [], 0
        self._is_open = True

    def next_target(self) -> Target:
        target = self._unused.pop() if self._unused else Target.spare()
        self._laid.append(target)
        return target

    def next_sheet(self) -> "Sheet":
        if self._inner_used == len(self._inner):
            self._inner.append(Sheet())
        self._inner_used += 1
        return self._inner[self._inner_used - 1]

    def add_widget(self, widget: Any) -> None:
        """While it is being drawn, the widget takes its place among the stamps."""
        if not self._is_open:
            super().add_widget(widget)
            return
        if widget.parent:
            widget.parent.remove_widget(widget)
        self._laid.append(widget)
        self.stamps.append((None, widget.canvas))

    def finish(self) -> None:
        self._is_open = False
        for target in self._unused:
            target.retire()
        for sheet in self._inner[self._inner_used :]:
            if sheet.stamps or sheet.children:
                sheet.begin()
                sheet.finish()
        # Not Kivy's `add_widget`, which costs more than all the drawing of a button.
        self.children = self._laid[::-1]
        for child in self._laid:
            child.parent = self
        self._paint()

    def _paint(self) -> None:
        canvas, used = self.canvas, 0
        for page, run in groupby(_pictures_last(self.stamps), _page_of):
            if page is None:
                for instruction in map(_content_of, run):
                    canvas.add(instruction)
                continue
            vertices = b"".join(map(_content_of, run))
            for start in range(0, len(vertices), _MOST_BYTES):
                if used == len(self._batches):
                    self._batches.append(_Batch())
                self._batches[used].hold(page, vertices[start : start + _MOST_BYTES])
                canvas.add(self._batches[used].group)
                used += 1

    def on_touch_down(self, touch: Any) -> bool:
        """Our own are asked directly, which is several times quicker than Kivy's events."""
        for child in self.children[:]:
            is_ours = isinstance(child, _OURS)
            if child.on_touch_down(touch) if is_ours else child.dispatch("on_touch_down", touch):
                return True
        return False

    def on_touch_move(self, touch: Any) -> bool:
        """Whatever a finger came down on has grabbed it, and is told directly."""
        return False

    on_touch_up = on_touch_move


_OURS = Target, Sheet
