"""Real pyjnius on a real JVM. Only Android's own classes are stood in for."""

import faulthandler

import pytest

from companion.ui.android import screen, system
from firmware_bridge.transports import android_usb
from tests.android.on_java import jvm
from tests.android.on_java.tablet import Tablet
from tests.rigs import library
from tests.ui import driver  # noqa: F401  Kivy must find out that this is Linux before it is told otherwise.


@pytest.fixture(scope="session")
def _jvm(tmp_path_factory):
    # The JVM has its own use for the signals of a crash.
    faulthandler.disable()
    library("jnius")
    jvm.start(tmp_path_factory.mktemp("java"))


@pytest.fixture
def tablet(_jvm, monkeypatch, tmp_path):
    tablet = Tablet(tmp_path)
    monkeypatch.setenv("P4A_BOOTSTRAP", "SDL2")
    monkeypatch.setenv("ANDROID_PRIVATE", str(tmp_path))
    monkeypatch.setenv("TMPDIR", "")
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.setattr(android_usb, "sys", Python)
    monkeypatch.setattr(android_usb, "_asked_for", {})
    monkeypatch.setattr("companion.devices.threads.failures", [])
    monkeypatch.setattr(system, "ON_ANDROID", True)
    monkeypatch.setattr(screen, "_edges", screen.Edges())
    system.prepare()
    yield tablet
    tablet.adapter.switch_off()
    assert not tablet.errors, tablet.errors[0]


class Python:
    """`sys` as Android has it. The real one must not change, as Kivy and the standard library read it."""

    getandroidapilevel = None
