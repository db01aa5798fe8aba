"""A place that can be tapped."""

from collections.abc import Callable
from math import dist
from typing import Any, ClassVar, NamedTuple

from kivy.graphics import Color, RoundedRectangle
from kivy.metrics import dp
from kivy.uix.widget import Widget

DOUBLE_TAP_SECONDS = 0.35
DOUBLE_TAP_DP = 32


class _Tap(NamedTuple):
    at: float
    place: tuple[float, float]
    repeats: bool


class Target(Widget):
    """It acts when the finger lifts, unless it was redrawn meanwhile: its meaning may then be new."""

    _last: ClassVar[_Tap] = _Tap(0.0, (0.0, 0.0), False)

    def __init__(
        self, name: str, on_tap: Callable[[], object], *, repeats: bool, key: str, radius: float, **place: Any
    ) -> None:
        super().__init__(size_hint=(None, None), **place)
        self.name, self.act, self.repeats, self.key, self._radius = name, on_tap, repeats, key, radius

    def on_touch_down(self, touch: Any) -> bool:
        if not self.collide_point(*touch.pos) or getattr(touch, "button", None) not in (None, "left"):
            return False
        if not self._is_echo(touch):
            touch.grab(self)
            with self.canvas:
                Color(0.5, 0.5, 0.5, 0.25)
                RoundedRectangle(pos=self.pos, size=self.size, radius=[self._radius])
        return True

    def _is_echo(self, touch: Any) -> bool:
        """The second half of a double tap must not answer whatever the first brought up."""
        last = Target._last
        soon = 0 <= touch.time_start - last.at < DOUBLE_TAP_SECONDS
        near = dist(self.to_window(*touch.pos), last.place) < dp(DOUBLE_TAP_DP)
        return soon and near and not (self.repeats and last.repeats)

    def on_touch_move(self, touch: Any) -> bool:
        if touch.grab_current is self and touch.ud.get("scrolled"):
            touch.ungrab(self)
            self.canvas.clear()
        return False

    def on_touch_up(self, touch: Any) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        self.canvas.clear()
        if self.get_root_window() and self.collide_point(*touch.pos) and not touch.ud.get("scrolled"):
            Target._last = _Tap(
                max(touch.time_start, touch.time_end), self.to_window(*touch.pos), self.repeats
            )
            self.act()
        return True
