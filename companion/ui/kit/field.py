"""A line of typed text. The widget outlives redraws, so that typing is never interrupted."""

from collections.abc import Callable
from typing import Any

from kivy.clock import Clock
from kivy.core.window import Window
from kivy.uix.textinput import TextInput

from companion.model.limits import MOST_NAME
from companion.text.typed import tidy
from companion.ui.kit.lettering import REGULAR


class TypingBox(TextInput):
    def __init__(
        self,
        name: str,
        text: str = "",
        *,
        hint: str = "",
        most: int = MOST_NAME,
        on_enter: Callable[[], object] | None = None,
        on_change: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(
            text=text,
            hint_text=hint,
            multiline=False,
            # Kivy's default gets only key events from Android's keyboard, and so no Korean.
            input_type="text",
            write_tab=False,
            font_name=REGULAR,
            size_hint=(None, None),
            background_color=(0, 0, 0, 0),
            # A blinking cursor would redraw an idle screen; bubbles and handles have Kivy's grey look.
            cursor_blink=False,
            use_bubble=False,
            use_handles=False,
            unfocus_on_touch=False,
            text_validate_unfocus=on_enter is None,
        )
        self.name, self._most = name, most
        self._awaits_keyboard = False
        # TextInput has no lines until the next frame; till then it would drop letters and fail at a touch.
        self._refresh_text(text)
        if on_enter:
            self.bind(on_text_validate=lambda field: on_enter())
        if on_change:
            self.bind(text=lambda field, typed: on_change())

    @property
    def value(self) -> str:
        return tidy(self.text)

    def _bind_keyboard(self) -> None:
        """Android is told once where the field is, and pans to it. So that waits until it is in its place."""
        if Window.softinput_mode == "below_target":
            self._awaits_keyboard = True
            self.on_parent()
        else:
            super()._bind_keyboard()

    def on_parent(self, *change: object) -> None:
        if self.focus and self._awaits_keyboard:
            # Twice deferred, to come after a redraw that is asked for later in the same tap.
            Clock.schedule_once(lambda elapsed: Clock.schedule_once(self._open_keyboard, -1), -1)

    def _open_keyboard(self, elapsed: float) -> None:
        if self.focus and self._awaits_keyboard and self.get_root_window():
            self._awaits_keyboard = False
            super()._bind_keyboard()

    def insert_text(self, substring: str, from_undo: bool = False) -> Any:
        return super().insert_text(substring[: max(0, self._most - len(self.text))], from_undo)
