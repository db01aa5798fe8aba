"""Keys on a desktop, and Android's back button. A key does what a tap on its button would."""

from typing import Any

from kivy.core.window import Window

from companion.ui.kit.target import Target
from companion.ui.page import App

_BACK = 27
_NAMES = {13: "enter", 271: "enter", 8: "backspace", 32: "space"} | {256 + n: str(n) for n in range(10)}
_ASCII = 128


def _typing_in() -> Any:
    """The text field that has the keyboard, if any."""
    keyboard = Window._keyboards.get("system")
    return keyboard.target if keyboard and getattr(keyboard.target, "focus", False) else None


class Keyboard:
    def __init__(self, app: App) -> None:
        self._app = app
        # A throw is two digits: the first, with the revision that it was typed at.
        self._die: tuple[str, int | None] = ("", None)
        self._held: set[int] = set()

    def released(self, window: Any, code: int, *rest: object) -> None:
        self._held.discard(code)

    def went_back(self, window: Any, code: int, *rest: object) -> bool:
        if code != _BACK:
            return False
        self._app.page.back()
        return True

    def pressed(self, window: Any, code: int, scan: int, text: str | None, modifiers: list[str]) -> bool:
        repeated = code in self._held
        self._held.add(code)
        key = _NAMES.get(code) or (chr(code) if code < _ASCII else "")
        # A key that is held down must not answer one question after another.
        if _typing_in() or repeated or not key:
            return False
        # Keys may come faster than frames.
        self._app.catch_up()
        if {"ctrl", "meta"} & set(modifiers):
            key = f"ctrl+{key}"
        revision = self._app.table.revision if self._app.table else None
        die = self._die[0] if self._die[1] == revision else ""
        self._die = (key if key.isdigit() and not die else "", revision)
        wanted = {key, "".join(sorted(die + key))}
        for widget in self._app.page.walk(restrict=True):
            if isinstance(widget, Target) and wanted.intersection(widget.key.split()):
                self._die = ("", None)
                Target.on_tapped(widget)
                return True
        return False

    def drop_hidden_field(self) -> None:
        field = _typing_in()
        if field and not field.get_root_window():
            field.focus = False
