import os
import shutil

import pytest


def program(*names):
    """The path of a program that a test needs. Without it the test is skipped, but fails in CI."""
    for name in names:
        if path := shutil.which(name):
            return path
    if os.environ.get("CI"):
        pytest.fail(f"{names[0]} is not installed")
    pytest.skip(f"{names[0]} is not installed")
