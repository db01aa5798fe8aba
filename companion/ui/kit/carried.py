"""A region that is drawn once, around the window's top left, and then moved."""

from kivy.graphics import PopMatrix, PushMatrix, Translate

from companion.ui.kit.pen import Pen
from companion.ui.kit.region import Region

Point = tuple[float, float]


class Carried(Region):
    def __init__(self) -> None:
        super().__init__()
        self.point: Point = (0, 0)
        with self.canvas.before:
            PushMatrix()
            self._shift = Translate()
        with self.canvas.after:
            PopMatrix()

    def carry_to(self, point: Point) -> None:
        """In dp. It stays on whole pixels, and so stays sharp."""
        self.point, shift = point, (round(point[0] * Pen.scale), -round(point[1] * Pen.scale))
        if shift != self._shift.xy:
            self._shift.xy = shift


def hop(start: Point, goal: Point, share: float, height: float) -> Point:
    """A point on an arc between two others."""
    (x, y), (to_x, to_y) = start, goal
    return x + (to_x - x) * share, y + (to_y - y) * share - 4 * height * share * (1 - share)
