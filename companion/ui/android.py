"""What the app asks of Android. Elsewhere each of these does nothing. None has run on a real device."""

from collections.abc import Callable
from typing import Any

from companion.ui import launch

_ANDROID_12 = 31
_KEEP_SCREEN_ON = 128


def _java(name: str) -> Any:
    from jnius import autoclass

    return autoclass(name)


def language() -> str:
    """Android sets no locale variables, so Java is asked."""
    return str(_java("java.util.Locale").getDefault().getLanguage()) if launch.ON_ANDROID else ""


def keep_screen_on() -> None:
    if launch.ON_ANDROID:
        from android.runnable import run_on_ui_thread

        window = _java("org.kivy.android.PythonActivity").mActivity.getWindow()
        run_on_ui_thread(lambda: window.addFlags(_KEEP_SCREEN_ON))()


def shared_folder() -> str | None:
    """The app's folder that a computer can reach over USB, which needs no permission."""
    if not launch.ON_ANDROID:
        return None
    return str(_java("org.kivy.android.PythonActivity").mActivity.getExternalFilesDir(None).getAbsolutePath())


def ask_for_bluetooth(answered: Callable[[bool], None]) -> None:
    """Calls `answered`, on any thread, with whether scanning is allowed."""
    if not launch.ON_ANDROID:
        answered(True)
        return
    from android.permissions import request_permissions

    wanted = ["ACCESS_FINE_LOCATION", "ACCESS_COARSE_LOCATION"]
    if _java("android.os.Build$VERSION").SDK_INT >= _ANDROID_12:
        wanted += ["BLUETOOTH_SCAN", "BLUETOOTH_CONNECT"]
    # An interrupted request comes back with no results at all.
    request_permissions(
        [f"android.permission.{name}" for name in wanted],
        lambda names, granted: answered(bool(granted) and all(granted)),
    )
