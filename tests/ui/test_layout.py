"""Each scene on one tablet and one phone. `python -m tests.ui.audit --all` tries every combination."""

import pytest

from tests.ui import audit
from tests.ui.screens import LANGUAGES, PHONES, TABLETS

SHARES = [
    (screen, f"{n}/{len(screens)}", LANGUAGES[(n + 2) % len(LANGUAGES)])
    for screens in (TABLETS, PHONES)
    for n, screen in enumerate(screens)
]


@pytest.mark.sweep
@pytest.mark.parametrize(("screen", "share", "language"), SHARES)
def test_nothing_is_clipped_overlapping_or_too_small(screen, share, language):
    run = audit.run_on(screen, "--share", share, "--language", language)
    assert (run.stdout, run.returncode) == ("", 0), run.stderr


@pytest.mark.sweep
def test_each_look_can_be_read_on_the_screen():
    run = audit.run_on(TABLETS[0], "table", "shop", "junior", "money", "--language", "ko", "--contrast")
    assert (run.stdout, run.returncode) == ("", 0), run.stderr


def test_targets_are_measured_as_a_finger_finds_them():
    """A screen that is too small for any layout, so that the app shrinks."""
    run = audit.run_on("560x1000@2", "table", "--language", "en")
    assert "en table: small: menu is 38x38" in run.stdout
    assert run.returncode == 1
