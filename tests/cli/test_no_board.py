"""What needs a board refuses Just the money."""

import pytest


@pytest.mark.parametrize("command", ["devices stickers money --out out.pdf", "layout export money out.csv"])
def test_nothing_is_written(banker, tmp_path, command):
    status, _out, error = banker(command)
    assert status and "Just the money has no board." in error
    assert not list(tmp_path.glob("out.*"))
