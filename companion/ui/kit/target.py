"""A place that can be tapped."""

from collections.abc import Callable
from math import dist
from typing import Any, ClassVar, NamedTuple

from kivy.graphics import Color, RoundedRectangle
from kivy.metrics import dp
from kivy.uix.widget import Widget

DOUBLE_TAP_SECONDS = 0.35
# A slow second tap is told from the next answer by its place: it falls on the same button's room.
SLOW_TAP_SECONDS = 0.75
# And a very slow one by a finger that has not moved.
RESTING_SECONDS = 1.5
DOUBLE_TAP_DP = 32
_MOST_SPARES = 200


class _Tap(NamedTuple):
    at: float
    place: tuple[float, float]
    repeats: bool
    name: str = ""
    # The button's left, bottom, right and top.
    room: tuple[float, ...] = (0, 0, 0, 0)


def _nothing() -> None:
    """What a spare target does."""


class Target(Widget):
    """It acts when the finger lifts, unless it was redrawn meanwhile: its meaning may then be new.

    Targets are used again, since discarded widgets make the garbage collector stall whole frames.
    """

    parent: Any
    _last: ClassVar[_Tap] = _Tap(0.0, (0.0, 0.0), False)
    # Every tap goes through this. The app sets it, to stop those made on a screen that is out of date.
    on_tapped: ClassVar[Callable[["Target"], object]]
    _spares: ClassVar[list["Target"]] = []

    def __init__(self) -> None:
        super().__init__(size_hint=(None, None))
        self.name = self.key = ""
        self.act: Callable[[], object] = _nothing
        self.repeats, self.radius = False, 0.0
        # Only the latest finger on it counts.
        self._finger: int | None = None
        self._edges = (0, 0, 0, 0)

    @classmethod
    def spare(cls) -> "Target":
        return cls._spares.pop() if cls._spares else cls()

    @classmethod
    def add_spare(cls) -> int:
        """How many there are now."""
        cls().retire()
        return len(cls._spares)

    @property
    def types(self) -> bool:
        """Whether it is a key of the keypad, which means the same whatever the game does."""
        return bool(getattr(self.parent, "types", False))

    def move_to(self, edges: tuple[int, int, int, int]) -> None:
        if edges != self._edges:
            self._edges = left, bottom, right, top = edges
            self.x, self.y, self.width, self.height = left, bottom, right - left, top - bottom

    def retire(self) -> None:
        self.parent, self.act = None, _nothing
        if len(self._spares) < _MOST_SPARES:
            self._spares.append(self)

    def release(self) -> None:
        """The finger that is on it no longer counts."""
        if self._finger is not None:
            self._finger = None
            self.parent.canvas.remove(self.canvas)

    def on_touch_down(self, touch: Any) -> bool:
        left, bottom, right, top = self._edges
        is_inside = left <= touch.x <= right and bottom <= touch.y <= top
        if not is_inside or getattr(touch, "button", None) not in (None, "left"):
            return False
        if not self._is_double_tap(touch):
            touch.grab(self)
            self.release()
            self._finger = touch.uid
            self.parent.canvas.add(self.canvas)
            self.canvas.clear()
            with self.canvas:
                Color(0.5, 0.5, 0.5, 0.25)
                RoundedRectangle(pos=self.pos, size=self.size, radius=[self.radius])
        return True

    def _is_double_tap(self, touch: Any) -> bool:
        """The second half of a double tap must not answer whatever the first brought up."""
        last, (x, y) = Target._last, self.to_window(*touch.pos)
        since, apart = touch.time_start - last.at, dist((x, y), last.place) / dp(DOUBLE_TAP_DP)
        both_repeat = self.repeats and last.repeats
        # The menu comes where a panel's X was, and opening it does no harm.
        if self.name != "menu" and last.room[0] <= x <= last.room[2] and last.room[1] <= y <= last.room[3]:
            if since < 0 or (both_repeat and self.name == last.name):
                return False
            if self.types:
                # A lost digit is as wrong as a stray one, so a finger that has moved at all is believed.
                return bool(since < SLOW_TAP_SECONDS and apart < 0.5)
            return bool((since < RESTING_SECONDS and apart < 1) or (since < SLOW_TAP_SECONDS and apart < 2))
        return 0 <= since < DOUBLE_TAP_SECONDS and apart < 1 and not both_repeat

    def _let_go(self, touch: Any) -> bool:
        """Whether this finger was still pressing it."""
        touch.ungrab(self)
        pressing = touch.uid == self._finger
        if pressing:
            self.release()
        return bool(pressing)

    def on_touch_move(self, touch: Any) -> bool:
        if touch.grab_current is self and touch.ud.get("scrolled"):
            self._let_go(touch)
        return False

    def on_touch_up(self, touch: Any) -> bool:
        if touch.grab_current is not self:
            return False
        pressed = self._let_go(touch) and not touch.ud.get("scrolled")
        if pressed and self.get_root_window() and self.collide_point(*touch.pos):
            at = max(touch.time_start, touch.time_end)
            room = (*self.to_window(*self.pos), *self.to_window(self.right, self.top))
            Target._last = _Tap(at, self.to_window(*touch.pos), self.repeats, self.name, room)
            Target.on_tapped(self)
        return True
