"""A full device or a closed stream never gives a traceback."""

import subprocess
import sys
from pathlib import Path

import pytest

from companion.storage.reading import load
from tests.storage.disks import closed_save

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a POSIX shell and /dev/full")


@pytest.mark.parametrize(
    ("command", "code", "said"),
    [
        ("export $1 >/dev/full", 2, "No space left"),
        ("ledger $1 >/dev/full", 2, "No space left"),
        ("show $1 --json >/dev/full", 2, "No space left"),
        ("--help >/dev/full", 2, "No space left"),
        ("show $1 >&-", 2, "Bad file descriptor"),
        ("play $1 <&-", 0, ""),
        ("play $1 <&- >&- 2>&-", 0, ""),
        ("show missing 2>/dev/full", 2, ""),
        ("show missing 2>&-", 2, ""),
    ],
)
def test_one_message_and_no_traceback(tmp_path, monkeypatch, command, code, said):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    path = closed_save(tmp_path / "game.banker", 3)
    shell = ["sh", "-c", f'"$0" -m companion {command}', sys.executable, path]
    done = subprocess.run(shell, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (code, "", bool(said))
    assert said in done.stderr
    assert load(path).history.revision == 3
