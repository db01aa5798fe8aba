import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.rigs import UNSEEN

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
os.environ["LANGUAGE"] = "en"
if sys.platform != "linux":
    # Only Linux draws off screen. Elsewhere the window is real, but hidden and unscaled.
    os.environ.update(SDL_VIDEODRIVER=UNSEEN, KCFG_GRAPHICS_WINDOW_STATE="hidden")
    os.environ.update(SDL_WINDOWS_DPI_SCALING="0", SDL_WINDOWS_DPI_AWARENESS="unaware")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BANKER_HOME", str(folder))
    return folder


@pytest.fixture
def bakery(monkeypatch, tmp_path):
    """Starts the toy game, from a board file."""
    from tests.toy.table import starter

    return starter(monkeypatch, tmp_path)
