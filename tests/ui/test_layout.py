import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("size", "language"), [("1280x800", "en"), ("1024x600", "ro"), ("800x1280", "ko"), ("600x1024", "en")]
)
def test_nothing_is_clipped_overlapping_or_too_small(size, language):
    command = [sys.executable, "-m", "tests.ui.audit", language]
    audit = subprocess.run(
        command, env=os.environ | {"BANKER_TEST_SIZE": size}, capture_output=True, text=True
    )
    assert (audit.stdout, audit.returncode) == ("", 0), audit.stderr
