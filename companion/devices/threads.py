"""The thread that Bluetooth runs on."""

import logging
import threading
from collections.abc import Callable
from typing import Any

from firmware_bridge.transports.android_usb import on_android

log = logging.getLogger(__name__)
# How each one has failed since the app was started, for "Check this device".
failures: list[str] = []
# Java does not keep a Python object alive, and crashes on one that was collected.
_runnables: list[Any] = []


class DeviceThread:
    """Start it from the main thread. `on_failure` is called, on any thread, if it does not start or dies.

    On Android it is one of Java's: a thread that Python made cannot see the app's classes, and bleak's
    callbacks are looked up among them at every scan and connection.
    """

    def __init__(self, work: Callable[[], object], on_failure: Callable[[], object]) -> None:
        self._work, self._on_failure = work, on_failure
        self._begun, self._ended = threading.Event(), threading.Event()

    def start(self) -> None:
        try:
            if on_android():
                _start_in_java(self._run, self._begun)
            else:
                threading.Thread(target=self._run, name="devices", daemon=True).start()
        except Exception as error:
            self._end(f"did not start ({type(error).__name__})")

    def join(self, timeout: float) -> None:
        self._ended.wait(timeout)

    def _run(self) -> None:
        self._begun.set()
        try:
            self._work()
        except BaseException as error:  # A cancelled task's is no `Exception`.
            self._end(f"died ({type(error).__name__})")
        else:
            self._end()

    def _end(self, failure: str = "") -> None:
        if failure:
            log.exception("The devices' thread %s", failure)
            failures.append(failure)
            self._on_failure()
        # On Android this object is kept for good, and must not keep the game.
        del self._work, self._on_failure
        self._ended.set()


def _start_in_java(work: Callable[[], None], begun: threading.Event) -> None:
    from jnius import PythonJavaClass, autoclass, java_method

    class Runnable(PythonJavaClass):  # type: ignore[misc]
        __javainterfaces__ = ("java/lang/Runnable",)

        @java_method("()V")  # type: ignore[untyped-decorator]
        def run(self) -> None:
            work()

    _runnables.append(runnable := Runnable())
    # Left to choose, pyjnius takes the Runnable for the thread's name.
    thread = autoclass("java.lang.Thread")(runnable, signature="(Ljava/lang/Runnable;)V")
    thread.setDaemon(True)
    thread.start()
    while thread.isAlive() and not begun.wait(0.01):
        pass
    if not begun.is_set():
        raise RuntimeError("Java's thread ended without doing its work")
