"""A finger that goes from one tile to another. It only watches, so taps reach their targets as ever."""

from collections.abc import Callable, Mapping
from typing import Any

from companion.ui.kit.box import Box
from companion.ui.kit.pen import Pen
from companion.ui.kit.region import Region
from companion.ui.theme import colours

_Point = tuple[float, float]


def _in_dp(touch: Any) -> _Point:
    return touch.x / Pen.scale, (Pen.height - touch.y) / Pen.scale


class Drag(Region):
    def __init__(self, on_drag: Callable[[int, int], None]) -> None:
        super().__init__()
        self._on_drag = on_drag
        self.places: Mapping[int, Box] = {}
        # The latest finger, with the tile and the point where it came down.
        self._begun: tuple[int, int, _Point] | None = None

    def _party_at(self, point: _Point) -> int | None:
        x, y = point
        return next((p for p, b in self.places.items() if b.x <= x <= b.right and b.y <= y <= b.bottom), None)

    def on_touch_down(self, touch: Any) -> bool:
        if (party := self._party_at(_in_dp(touch))) is not None:
            touch.grab(self)
            self._begun = touch.uid, party, _in_dp(touch)
        return False

    def on_touch_move(self, touch: Any) -> bool:
        if touch.grab_current is self and self._begun and self._begun[0] == touch.uid:
            _finger, payer, start = self._begun
            end = _in_dp(touch)
            if (party := self._party_at(end)) == payer:
                self.wipe()
            else:
                self.show(end, lambda pen: self._draw(pen, start, end, party))
        return False

    def _draw(self, pen: Pen, start: _Point, end: _Point, party: int | None) -> None:
        pen.line([start, end], colours.accent, 6)
        pen.disc(Box(*start, 0, 0).middle(20), colours.accent)
        if party is not None:
            pen.fill(self.places[party], colours.accent, stroke=3)

    def on_touch_up(self, touch: Any) -> bool:
        if touch.grab_current is self:
            touch.ungrab(self)
            if self._begun and self._begun[0] == touch.uid:
                payer, payee, self._begun = self._begun[1], self._party_at(_in_dp(touch)), None
                self.wipe()
                if payee is not None and payee != payer:
                    self._on_drag(payer, payee)
        return False
