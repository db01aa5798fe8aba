import sys

import pytest

from companion.ui.android import documents, screen, system
from tests.android.java import Tablet, forget_bleaks_classes


@pytest.fixture
def tablet(monkeypatch, tmp_path):
    tablet = Tablet(tmp_path)
    for name, module in tablet.modules().items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setenv("P4A_BOOTSTRAP", "SDL2")
    monkeypatch.setenv("TMPDIR", str(tmp_path / "cache"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "cache"))
    monkeypatch.setattr("firmware_bridge.transports.android_usb.sys", Python)
    monkeypatch.setattr(system, "ON_ANDROID", True)
    monkeypatch.setattr(documents, "_listening", False)
    monkeypatch.setattr(screen, "_edges", screen.Edges())
    tablet.autoclass("java.util.Locale").getDefault().getLanguage.return_value = "en"
    yield tablet
    tablet.binder.shutdown()
    forget_bleaks_classes()


class Python:
    """`sys` as Android has it. The real one must not change, as Kivy and the standard library read it."""

    getandroidapilevel = None
