"""Many small regions kept as one picture, so that a frame costs a few draws instead of hundreds."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby, zip_longest
from operator import itemgetter
from typing import Any

from kivy.clock import Clock
from kivy.graphics import Color, Fbo, PopMatrix, PushMatrix, Rectangle, Translate
from kivy.uix.widget import Widget

from companion.present.palette import channels
from companion.ui.kit.box import Box
from companion.ui.kit.pen import Pen
from companion.ui.kit.region import Region
from companion.ui.kit.shader import SHADER
from companion.ui.kit.shapes import Stamp
from companion.ui.kit.sheet import Sheet
from companion.ui.theme import colours

# A part's box, and whatever else it is drawn from.
Part = tuple[Box, *tuple[Any, ...]]


class _Cell(Region):
    """It keeps its stamps for the picture's one brush, since each mesh holds 80 kB of the driver's."""

    def _paint(self) -> None:
        pass

    def runs(self) -> list[list[Stamp]]:
        return [list(run) for _page, run in groupby(self.stamps, itemgetter(0))]


class Picture(Widget):
    """Its parts must not overlap, and hold no targets. Each is drawn by `draw(pen, *part)`."""

    def __init__(self, count: int, draw: Callable[..., object]) -> None:
        super().__init__()
        self._draw = draw
        self._parts = [_Cell() for _part in range(count)]
        for part in self._parts:
            self.add_widget(part)
        # The parts stay in the widget tree, but are painted only into the buffer.
        self.canvas.clear()
        self._buffer: Any = None
        self._brush = Sheet()
        self._frame: object = None
        self._painted: Sequence[Part] = ()
        self._blank = True

    def frame(self, box: Box, windows: Sequence[Box], look: object) -> None:
        """The picture covers `box`, and shows on the screen through `windows`."""
        if self._frame == (box, look):
            return
        self._frame, place = (box, look), Pen.pixels(box)
        (left, bottom), size = place["pos"], tuple(max(1, side) for side in place["size"])
        if self._buffer is None:
            self._buffer = Fbo(size=size, **SHADER)
            self._buffer.add_reload_observer(self._lost)
            self._origin = Translate()
            for instruction in (PushMatrix(), self._origin, self._brush.canvas, PopMatrix()):
                self._buffer.add(instruction)
        self._buffer.size, self._origin.xy = size, (-left, -bottom)
        self._buffer.texture.mag_filter = self._buffer.texture.min_filter = "nearest"
        self._blank = True
        self.canvas.clear()
        self.canvas.add(Color(1, 1, 1))
        for window in map(Pen.pixels, windows):
            texture = self._buffer.texture.get_region(
                window["pos"][0] - left, window["pos"][1] - bottom, *window["size"]
            )
            self.canvas.add(Rectangle(texture=texture, **window))

    def on_touch_down(self, touch: Any) -> bool:
        return False

    def _lost(self, *buffer: object) -> None:
        """Android may drop the buffer during a pause."""
        self._blank = True
        Clock.schedule_once(lambda elapsed: self.paint(self._painted))

    def paint(self, parts: Sequence[Part]) -> None:
        before, self._painted = self._painted, parts
        if self._blank:
            self._buffer.clear_color = (*channels(colours.scheme.mat), 1)
            self._buffer.bind()
            self._buffer.clear_buffer()
            self._buffer.release()
        changed = []
        for n, (region, part) in enumerate(zip(self._parts, parts, strict=True)):
            if self._blank or part != before[n]:
                region.show((part, self._frame), partial(self._draw_over, part))
                changed.append(region.runs())
        self._blank = False
        if changed:
            # Layer by layer, so that the stamps of one page of the atlas come together.
            layers = zip_longest(*changed, fillvalue=list[Stamp]())
            self._brush.begin()
            self._brush.stamps += (stamp for layer in layers for run in layer for stamp in run)
            self._brush.finish()
            self._buffer.draw()
            self.canvas.ask_update()

    def _draw_over(self, part: Part, pen: Pen) -> None:
        pen.fill(part[0], colours.scheme.mat, 0)
        self._draw(pen, *part)
