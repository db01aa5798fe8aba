"""Scrolling that leaves taps instant: Kivy's ScrollView holds each one back for a fifth of a second."""

from typing import Any

from kivy.effects.scroll import ScrollEffect
from kivy.metrics import dp
from kivy.uix.stencilview import StencilView

_SLOP_DP = 10
_WHEEL_DP = 60


class Scroll:
    """How far a list is scrolled, in pixels. Whoever draws the list keeps this, so a redraw stays put."""

    offset = 0.0


class Scroller(StencilView):
    def __init__(self, sheet: Any, hidden: float, memory: Scroll, **place: Any) -> None:
        super().__init__(size_hint=(None, None), **place)
        self._sheet, self.hidden, self._memory = sheet, hidden, memory
        self._effect = ScrollEffect(min=0, max=hidden)
        self._effect.bind(scroll=self._follow)
        self.add_widget(sheet)
        self.scroll_to(memory.offset)

    def scroll_to(self, offset: float) -> None:
        self._effect.reset(min(self.hidden, max(0.0, offset)))
        self._follow()

    def _follow(self, *changed: object) -> None:
        if self.parent or not changed:
            self._memory.offset = self._sheet.y = round(self._effect.scroll)

    def on_touch_down(self, touch: Any) -> bool:
        if not self.collide_point(*touch.pos):
            return False
        if touch.is_mouse_scrolling:
            self.scroll_to(self._sheet.y + dp(_WHEEL_DP) * (1 if touch.button == "scrollup" else -1))
            return True
        # A touch that stops a fling is not a tap.
        touch.ud["scrolled"] = abs(self._effect.velocity) > dp(100)
        touch.grab(self)
        self._effect.start(touch.y)
        super().on_touch_down(touch)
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
