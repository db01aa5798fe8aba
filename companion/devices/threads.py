"""The thread that Bluetooth runs on."""

import logging
import threading
from collections.abc import Callable
from typing import Any

from firmware_bridge.transports.android_usb import on_android

log = logging.getLogger(__name__)
# Java does not keep a Python object alive, and crashes on one that was collected.
_runnables: list[Any] = []


class DeviceThread:
    """Start it from the main thread.

    On Android it is one of Java's: a thread that Python made cannot see the app's classes, and bleak's
    callbacks are looked up among them at every scan and connection.
    """

    def __init__(self, work: Callable[[], object]) -> None:
        self._work: Callable[[], object] | None = work
        self._ended = threading.Event()

    def start(self) -> None:
        if on_android():
            _start_in_java(self._run)
        else:
            threading.Thread(target=self._run, name="devices", daemon=True).start()

    def join(self, timeout: float) -> None:
        self._ended.wait(timeout)

    def _run(self) -> None:
        work, self._work = self._work, None
        assert work
        try:
            work()
        finally:
            self._ended.set()


def _start_in_java(work: Callable[[], None]) -> None:
    from jnius import PythonJavaClass, autoclass, java_method

    class Runnable(PythonJavaClass):  # type: ignore[misc]
        __javainterfaces__ = ("java/lang/Runnable",)

        @java_method("()V")  # type: ignore[untyped-decorator]
        def run(self) -> None:
            try:
                work()
            except Exception:
                log.exception("The devices' thread failed")

    _runnables.append(runnable := Runnable())
    thread = autoclass("java.lang.Thread")(runnable)
    thread.setDaemon(True)
    thread.start()
