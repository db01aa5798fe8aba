"""Scrolling that leaves taps instant: Kivy's ScrollView holds each one back for a fifth of a second."""

from typing import Any

from kivy.effects.scroll import ScrollEffect
from kivy.graphics import PopMatrix, PushMatrix, Translate
from kivy.metrics import dp
from kivy.uix.stencilview import StencilView

_SLOP_DP = 10
_WHEEL_DP = 60


class Scroller(StencilView):
    """A window on a sheet, which it moves up by `offset` pixels."""

    def __init__(self) -> None:
        super().__init__(size_hint=(None, None))
        self.offset, self.hidden, self._shift = 0, 0.0, Translate()
        # Moves a mark along the bar, by this share of the sheet's movement.
        self.thumb, self.thumb_share = Translate(), 0.0
        self.canvas.before.add(PushMatrix())
        self.canvas.before.add(self._shift)
        self.canvas.after.insert(0, PopMatrix())
        self._effect = ScrollEffect(min=0)
        self._effect.bind(scroll=self._follow)

    def show(self, sheet: Any, hidden: float) -> None:
        """Put in a newly drawn sheet. A drag or a fling goes on."""
        if sheet.parent is not self:
            if sheet.parent:
                sheet.parent.remove_widget(sheet)
            self.clear_widgets()
            self.add_widget(sheet)
        self.hidden = self._effect.max = hidden
        if self.offset > hidden:
            self._effect.value = hidden

    def scroll_to(self, offset: float) -> None:
        self._effect.reset(min(self.hidden, max(0.0, offset)))

    def _follow(self, effect: Any, scrolled: float) -> None:
        self.offset = self._shift.y = round(scrolled)
        self.thumb.y = -self.offset * self.thumb_share

    def to_local(self, x: float, y: float, **how: object) -> tuple[float, float]:
        return x, y - self.offset

    def to_parent(self, x: float, y: float, **how: object) -> tuple[float, float]:
        return x, y + self.offset

    def on_touch_down(self, touch: Any) -> bool:
        if not self.collide_point(*touch.pos):
            return False
        if touch.is_mouse_scrolling:
            self.scroll_to(self.offset + dp(_WHEEL_DP) * (1 if touch.button == "scrollup" else -1))
            return True
        # A touch that stops a fling is not a tap.
        touch.ud["scrolled"] = abs(self._effect.velocity) > dp(100)
        touch.grab(self)
        self._effect.start(touch.y)
        touch.push()
        touch.apply_transform_2d(self.to_local)
        super().on_touch_down(touch)
        touch.pop()
        return True

    def on_touch_move(self, touch: Any) -> bool:
        if touch.grab_current is self:
            touch.ud["scrolled"] |= abs(touch.y - touch.oy) > dp(_SLOP_DP)
            if touch.ud["scrolled"]:
                self._effect.update(touch.y)
        return False

    def on_touch_up(self, touch: Any) -> bool:
        if touch.grab_current is self:
            touch.ungrab(self)
            if touch.ud["scrolled"]:
                self._effect.stop(touch.y)
        return False


class Scroll:
    """Whoever draws a list keeps this, so that a redraw neither moves the list nor ends a drag."""

    scroller: Scroller | None = None
