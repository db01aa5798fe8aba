import os
import shutil
import sys
from importlib.util import find_spec

import pytest

# SDL's driver for a window that nobody sees.
UNSEEN = {"win32": "windows", "darwin": "cocoa"}.get(sys.platform, "offscreen")


def posix_only(why):
    return pytest.mark.skipif(os.name != "posix", reason=why)


needs_open_files_to_move = posix_only("Windows lets nobody move or delete an open file")


def program(*names):
    """The path of a program that a test needs. Without it the test is skipped, but fails in CI on Linux."""
    return next(filter(None, map(shutil.which, names)), None) or _lacks(names[0])


def library(name):
    """The same for a Python package, which is not imported."""
    if not find_spec(name):
        _lacks(name)


def _lacks(name):
    if os.environ.get("CI") and sys.platform == "linux":
        pytest.fail(f"{name} is not installed")
    pytest.skip(f"{name} is not installed")
