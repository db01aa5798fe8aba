"""Android drops multicast packets unless the app holds a lock. Not yet tried on a device."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


def android_lock() -> Any:
    """None on other systems. Call it on the app's own thread: only there does Java find the app's classes."""
    if "ANDROID_ARGUMENT" not in os.environ:
        return None
    from jnius import autoclass

    context = autoclass("org.kivy.android.PythonActivity").mActivity.getApplicationContext()
    wifi = context.getSystemService(autoclass("android.content.Context").WIFI_SERVICE)
    return wifi.createMulticastLock("tabletop-banker")


@contextmanager
def holding(lock: Any) -> Iterator[None]:
    if lock is None:
        yield
        return
    lock.acquire()
    try:
        yield
    finally:
        lock.release()
