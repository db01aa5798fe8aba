"""Android drops multicast packets unless the app holds a lock. Not yet tried on a device."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any


def android_lock() -> AbstractContextManager[None]:
    """Call it on the app's own thread: only there does Java find the app's classes."""
    if "ANDROID_ARGUMENT" not in os.environ:
        return nullcontext()
    from jnius import autoclass

    context = autoclass("org.kivy.android.PythonActivity").mActivity.getApplicationContext()
    wifi = context.getSystemService(autoclass("android.content.Context").WIFI_SERVICE)
    return _holding(wifi.createMulticastLock("tabletop-banker"))


@contextmanager
def _holding(lock: Any) -> Iterator[None]:
    lock.acquire()
    try:
        yield
    finally:
        lock.release()
