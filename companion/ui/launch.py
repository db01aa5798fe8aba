"""Sets Kivy up, checks that there is a screen to draw on, and runs the app."""

import gc
import logging
import os
import sys
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import TYPE_CHECKING

from companion.errors import BankerError
from companion.storage.files import home
from companion.text.language import _
from companion.ui.android.system import ON_ANDROID
from companion.ui.fitting import fit_to_screen
from companion.ui.style import use_own_style

if TYPE_CHECKING:
    from companion.table import Table
    from companion.ui.app import BankerApp

WINDOW = (1280, 800)


def check_display() -> None:
    """Without this, SDL falls back to drawing off screen, and the app would run unseen."""
    if sys.platform != "linux" or ON_ANDROID or os.environ.get("SDL_VIDEODRIVER"):
        return
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise BankerError(
            _(
                "There is no display to open the app on. "
                "Start it from a desktop, or try “banker play” in this terminal."
            )
        )
    os.environ["SDL_VIDEODRIVER"] = "x11,wayland" if os.environ.get("DISPLAY") else "wayland"


def open_window(size: tuple[int, int] | None = None, *, fullscreen: bool = False) -> None:
    """Kivy reads all this once, at its first import."""
    check_display()
    os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON")
    os.environ.update(KIVY_WINDOW="sdl2", KIVY_TEXT="sdl2", KIVY_IMAGE="tex,sdl2", KIVY_AUDIO="sdl2")
    os.environ.setdefault("KIVY_CLIPBOARD", "android" if ON_ANDROID else "sdl2")
    # Kivy's own log is chatter; its faults reach us as exceptions.
    logging.getLogger("kivy").addHandler(logging.NullHandler())
    logging.getLogger("kivy").propagate = False

    from kivy.config import Config

    width, height = size or WINDOW
    graphics = {"width": width, "height": height, "multisamples": 0, "allow_screensaver": 0}
    Config.setall("graphics", graphics | {"fullscreen": "auto" if fullscreen else 0})
    Config.set("kivy", "exit_on_escape", 0)
    # This clock wakes for a "free" event, so what a phone or a die did is shown without waiting a frame.
    Config.set("kivy", "kivy_clock", "free_all")
    Config.set("kivy", "window_icon", str(Path(__file__).with_name("icon.png")))
    if not ON_ANDROID:
        Config.set("input", "mouse", "mouse,disable_multitouch")
        # SDL already turns touches into clicks; reading the device too would give each tap twice.
        for device in ("%(name)s", "wm_touch", "wm_pen"):
            Config.remove_option("input", device)

    use_own_style()
    from kivy.core.window import Window

    if Window is None:
        raise BankerError(
            _(
                "The window could not be opened. "
                "Check the display; Linux also needs the packages libgl1 and libegl1."
            )
        )
    if not (size or fullscreen or ON_ANDROID):
        fit_to_screen()


def _keep_log() -> None:
    try:
        home().mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            home() / "banker.log", maxBytes=500_000, backupCount=1, encoding="utf-8", delay=True
        )
    except OSError:
        # Faults then go to standard error.
        return
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s: %(message)s")


def run_app(
    table: "Table | None" = None,
    *,
    size: tuple[int, int] | None = None,
    fullscreen: bool = False,
    prepare: Callable[["BankerApp"], None] | None = None,
) -> int:
    """Run until the window closes, on `table` if one is given. `prepare` sees the app before it starts."""
    # Starting makes little garbage, so looking for it would only delay the first frame.
    gc.disable()
    try:
        open_window(size, fullscreen=fullscreen)
        _keep_log()
        from companion.ui.app import BankerApp

        app = BankerApp(table)
    except BankerError:
        if table:
            table.close()
        raise
    finally:
        gc.freeze()
        gc.enable()
    if prepare:
        prepare(app)
    app.run()
    return 0
