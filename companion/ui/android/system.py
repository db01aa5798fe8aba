"""Starting up, the language, folders and permissions. Away from Android each of these does nothing."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

ON_ANDROID = "ANDROID_ARGUMENT" in os.environ
_ACTIVITY = "org.kivy.android.PythonActivity"
# usb4a asks for the service as it is imported.
_USED_ON_OTHER_THREADS = (_ACTIVITY, "org.kivy.android.PythonService", "org.jnius.NativeInvocationHandler")


def java(name: str) -> Any:
    from jnius import autoclass

    return autoclass(name)


def java_string(text: str, kind: str = "String") -> Any:
    """Where a method has overloads, pyjnius may take a `str` for an array of letters."""
    from jnius import cast

    return cast(f"java.lang.{kind}", java("java.lang.String")(text, signature="(Ljava/lang/String;)V"))


def activity() -> Any:
    return java(_ACTIVITY).mActivity


def prepare() -> None:
    """Call it first of all, on the main thread."""
    if not ON_ANDROID:
        return
    from jnius import JavaException

    # Beside the unpacked app, not in it: an update wipes that folder.
    os.environ["BANKER_HOME"] = str(Path(os.environ["ANDROID_PRIVATE"], "tabletop-banker"))
    # Android has no /tmp.
    os.environ["TMPDIR"] = str(activity().getCacheDir().getAbsolutePath())
    # Python's own threads cannot find the app's classes, but pyjnius remembers those that were found.
    for name in _USED_ON_OTHER_THREADS:
        # A class that is missing costs its device, not the game.
        with suppress(JavaException):
            java(name)


def language() -> str:
    """Android sets no locale variables, so Java is asked."""
    return str(java("java.util.Locale").getDefault().getLanguage()) if ON_ANDROID else ""


def shared_folder() -> str | None:
    """The app's folder that a computer can reach over USB, which needs no permission."""
    if not ON_ANDROID:
        return None
    # There is none while the storage is unmounted.
    folder = activity().getExternalFilesDir(None)
    return None if folder is None else str(folder.getAbsolutePath())


def ask_for_bluetooth(answered: Callable[[bool], None]) -> None:
    """Calls `answered`, on any thread, with whether scanning is allowed."""
    from firmware_bridge.transports import android_ble

    if not ON_ANDROID or android_ble.is_allowed():
        answered(True)
        return
    from android.permissions import request_permissions

    # An interrupted request comes back with no results at all.
    request_permissions(
        android_ble.permissions(), lambda names, granted: answered(bool(granted) and all(granted))
    )
